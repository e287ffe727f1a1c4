use crate::game::{Dice, DiceKey, Game, Origin};
use crate::rules::{Colour, Roll};

/// One colour's rolls in a game.
#[derive(Clone, Debug, PartialEq)]
pub struct DiceReport {
    pub colour: Colour,
    /// How often each face came, from 1 to 6.
    pub faces: [usize; 6],
    /// The rolls that the app made from the key, in order. The key covers no others.
    pub keyed: Vec<Roll>,
    pub from_real_die: usize,
    pub from_practice_link: usize,
    pub drought: Drought,
}

/// The longest run of rolls without a six.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drought {
    pub length: usize,
    /// How many rolls it was found among.
    pub among: usize,
}

/// The face whose count is furthest from one roll in six.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Oddity {
    pub face: Roll,
    pub count: usize,
    /// About how likely it is that fair dice leave some face at least as far off.
    pub chance: f64,
}

impl DiceReport {
    pub fn of(game: &Game, colour: Colour) -> Self {
        let rolls = game.rolls_made(colour);
        let from = |origin| rolls.iter().filter(move |made| made.1 == origin).map(|it| it.0);
        let length = rolls.split(|made| made.0 == Roll::SIX).map(<[_]>::len).max().unwrap_or(0);
        Self {
            colour,
            faces: Roll::ALL.map(|face| rolls.iter().filter(|made| made.0 == face).count()),
            keyed: from(Origin::Key).collect(),
            from_real_die: from(Origin::RealDie).count(),
            from_practice_link: from(Origin::PracticeLink).count(),
            drought: Drought { length, among: rolls.len() },
        }
    }

    pub fn rolls(&self) -> usize {
        self.faces.iter().sum()
    }

    /// `None` without any rolls.
    pub fn oddity(&self) -> Option<Oddity> {
        let rolls = Some(self.rolls()).filter(|&rolls| rolls > 0)?;
        let distance = |count: usize| (6 * count).abs_diff(rolls);
        let (face, count) =
            Roll::ALL.into_iter().zip(self.faces).max_by_key(|&(_, count)| distance(count))?;
        // The binomial distribution, in logarithms so that a long game does not underflow.
        let (mut log_chance, mut of_one_face) = (rolls as f64 * libm::log(5.0 / 6.0), 0.0);
        for other in 0..=rolls {
            if distance(other) >= distance(count) {
                of_one_face += libm::exp(log_chance);
            }
            log_chance += libm::log((rolls - other) as f64 / (5 * (other + 1)) as f64);
        }
        Some(Oddity { face, count, chance: 1.0 - (1.0 - of_one_face).powi(6) })
    }

    /// Rolls the colour's dice afresh from `key`, and compares.
    pub fn matches(&self, key: DiceKey) -> bool {
        let mut dice = Dice::new(key);
        self.keyed.iter().all(|&roll| dice.roll(self.colour) == roll)
    }
}

impl Drought {
    /// So many rolls in a row have no six one time in this many.
    pub fn one_time_in(self) -> f64 {
        (0..self.length).fold(1.0, |odds, _| odds * 6.0 / 5.0)
    }

    /// The chance that so long a run comes somewhere among so many rolls. Someone who looks back
    /// for the worst run finds a rare one far more often than its own odds suggest.
    pub fn chance_somewhere(self) -> f64 {
        // A run first ends at a roll if a six came just before it, and no such run before that.
        let run = 1.0 / self.one_time_in();
        let mut by_roll = vec![0.0; self.among + 1];
        for roll in self.length..=self.among {
            by_roll[roll] = match (roll - self.length).checked_sub(1) {
                None => run,
                Some(earlier) => by_roll[roll - 1] + (1.0 - by_roll[earlier]) * run / 6.0,
            };
        }
        by_roll[self.among]
    }
}
