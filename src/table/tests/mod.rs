mod announcements;
mod bots;
mod cards;
mod family;
mod hands;
mod holds;
mod life;
mod news;
mod turns;
mod undoing;
mod voice;
mod waiting;

use std::ops::{Deref, DerefMut};

use super::*;
use crate::bot::expert::Network;
use crate::game::{DiceKey, Player, PracticeLink, Setup};
use crate::rules::{ByColour, Move, Progress, Roll};

const BRISK: Options = Options {
    pace: Pace::Brisk,
    plays_forced_moves: true,
    rolls_itself: false,
    is_tabletop: false,
    speaks: false,
    reduces_motion: false,
};

/// A table with an owner, whose clock moves only when told to.
struct Sitting {
    table: Table,
    now: Duration,
    wake_at: Option<Duration>,
    cues: Vec<Cue>,
    explained: Vec<Tip>,
    /// With the time in milliseconds, and the number.
    said: Vec<(u128, u32, Speech)>,
    saved: Game,
}

/// `seats` and `dice` are as in a practice link, and more of one may follow the dice.
fn table(position: &str, seats: &str, dice: &str) -> Sitting {
    let link = format!("position={}&seats={seats}&dice={dice}", position.replace(' ', "_"));
    Sitting::at(link.parse::<PracticeLink>().unwrap().start(DiceKey([7; 32])))
}

/// Red and yellow, with a real die.
fn table_with_real_die(yellow: &str, rules: &str) -> Sitting {
    let seats = ["person", "", yellow, ""].map(|it| it.parse::<Player>().ok().map(Seat::from));
    let mut setup = Setup::new(ByColour(seats));
    (setup.real_die, setup.rules) = (true, rules.parse().unwrap());
    Sitting::at(Game::new(setup, DiceKey([7; 32])).unwrap())
}

fn pips(pips: u8) -> Roll {
    Roll::try_from(pips).unwrap()
}

impl Sitting {
    fn at(game: Game) -> Self {
        let mut table = Table::new(game.clone().into(), Purpose::Match, BRISK, Vec::new());
        table.handle(Input::Weights(Weights::Ready(Network::built_in())));
        let (now, cues) = (Duration::ZERO, Vec::new());
        let mut sitting = Self {
            table,
            now,
            wake_at: None,
            cues,
            explained: Vec::new(),
            said: Vec::new(),
            saved: game,
        };
        sitting.wait(0);
        sitting
    }

    fn wake(&mut self) {
        let requests = self.table.advance(self.now);
        self.wake_at = requests.wake_at;
        self.cues.extend(requests.cues);
        self.said.extend(requests.speech.map(|it| (self.now.as_millis(), it.0, it.1)));
        self.explained.extend(requests.explained);
        if requests.has_changed {
            self.saved = Game::clone(self.table.game());
        }
    }

    fn wait(&mut self, milliseconds: u64) {
        let end = self.now + Duration::from_millis(milliseconds);
        self.wake();
        while let Some(time) = self.wake_at.filter(|&time| time <= end) {
            self.now = time;
            self.wake();
        }
        self.now = end;
    }

    /// Waits an hour, and says what the table then wants.
    fn settle(&mut self) -> Phase {
        self.wait(3_600_000);
        assert_eq!((self.wake_at, &self.saved), (None, &**self.table.game()));
        self.phase()
    }

    fn tap_die(&mut self) {
        self.handle(Input::Roll);
    }

    fn tap_move(&mut self, step: Move) {
        let id = self.scene().board.find(step.colour, step.from).unwrap();
        self.handle(Input::Tap(Target::Piece(id)));
    }

    fn roll(&mut self) -> Phase {
        self.tap_die();
        self.settle()
    }

    fn type_roll(&mut self, roll: u8) -> Phase {
        self.handle(Input::Number(pips(roll)));
        self.settle()
    }

    fn tap(&mut self, colour: Colour, at: &str) {
        let id = self.scene().board.find(colour, at.parse().unwrap()).unwrap();
        self.handle(Input::Tap(Target::Piece(id)));
        self.wait(0);
    }

    fn pick(&mut self, from: &str) -> Phase {
        self.tap(self.game().position().mover(), from);
        self.settle()
    }

    /// As it is on show.
    fn position(&self) -> String {
        self.scene().board.position.to_string()
    }

    fn headline(&self) -> Line {
        self.scene().headline
    }

    fn entries(&self) -> usize {
        serde_json::to_value(&**self.game()).unwrap()["entries"].as_array().unwrap().len()
    }

    fn places(&self, colour: Colour) -> Vec<Progress> {
        let pieces = self.scene().board.pieces().iter();
        pieces.filter(|it| it.id.colour == colour).map(|it| it.at).collect()
    }
}

impl Deref for Sitting {
    type Target = Table;

    fn deref(&self) -> &Table {
        &self.table
    }
}

impl DerefMut for Sitting {
    fn deref_mut(&mut self) -> &mut Table {
        &mut self.table
    }
}
