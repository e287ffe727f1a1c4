//! The rules again, as plainly as they can be written: numbers, loops and no cleverness.
//! It shares no code with the engine, which is what makes it a check.

use std::collections::HashMap;
use std::fmt;

const YARD: i32 = -2;
const LAST_ON_TRACK: i32 = 50;
const GOAL: i32 = 56;
const STARTS: [i32; 4] = [0, 13, 26, 39];
const STARS: [i32; 8] = [0, 8, 13, 21, 26, 34, 39, 47];
const LETTERS: [&str; 4] = ["r", "g", "y", "b"];

/// House rules by name. One that is missing has its classic value.
pub type Rules = HashMap<&'static str, &'static str>;

#[derive(Clone, Debug)]
pub struct Model<'a> {
    rules: &'a Rules,
    /// Empty for an empty seat.
    pieces: [Vec<i32>; 4],
    turn: usize,
    sixes: i32,
    tries: i32,
    /// Whose home a capture has opened.
    opened: [bool; 4],
    helped: [bool; 4],
}

/// One die, played.
struct Step<'a> {
    from: i32,
    die: i32,
    next: Model<'a>,
    captures: bool,
    reaches_goal: bool,
}

/// The moves of a hand, each as a piece's place and a die, and where they lead.
pub type Ending<'a> = (Vec<(i32, i32)>, Model<'a>);

fn square(colour: usize, progress: i32) -> Option<i32> {
    (-1..=LAST_ON_TRACK).contains(&progress).then(|| (STARTS[colour] + progress).rem_euclid(52))
}

impl<'a> Model<'a> {
    /// `help` is 0 for none, 1 for a little and 2 for a lot.
    pub fn opening(seated: [bool; 4], help: [usize; 4], rules: &'a Rules) -> Self {
        let turn = seated.iter().position(|&seated| seated).unwrap();
        let (pieces, opened, helped) = Default::default();
        let mut model = Self { rules, pieces, turn, sixes: 0, tries: 0, opened, helped };
        for colour in (0..4).filter(|&colour| seated[colour]) {
            model.seat(colour, help[colour], model.number("head-start", 0));
        }
        model
    }

    pub fn seat(&mut self, colour: usize, help: usize, head_start: usize) {
        let arrived = (self.number("arrived", 0) + help).min(self.number("to-win", 4) - 1);
        let out = head_start.min(4 - arrived);
        self.pieces[colour] =
            [vec![YARD; 4 - out - arrived], vec![0; out], vec![GOAL; arrived]].concat();
        self.helped[colour] = help > 0;
    }

    fn number(&self, rule: &str, classic: usize) -> usize {
        self.rules.get(rule).map_or(classic, |count| count.parse().unwrap())
    }

    fn has(&self, rule: &str, value: &str) -> bool {
        self.rules.get(rule) == Some(&value)
    }

    fn is_finished(&self, colour: usize) -> bool {
        let needed: usize = self.number("to-win", 4);
        self.pieces[colour].iter().filter(|&&piece| piece == GOAL).count() >= needed
    }

    pub fn is_won(&self) -> bool {
        (0..4).any(|colour| self.is_finished(colour) && self.is_finished(self.partner(colour)))
    }

    /// Without teams, the colour itself.
    fn partner(&self, colour: usize) -> usize {
        if self.has("teams", "on") { (colour + 2) % 4 } else { colour }
    }

    fn opponents(&self, colour: usize) -> Vec<usize> {
        (0..4).filter(|&other| other != colour && other != self.partner(colour)).collect()
    }

    fn mover(&self) -> usize {
        if self.is_finished(self.turn) { self.partner(self.turn) } else { self.turn }
    }

    fn count_on(&self, colour: usize, at: i32) -> usize {
        self.pieces[colour].iter().filter(|&&piece| square(colour, piece) == Some(at)).count()
    }

    fn is_safe(&self, at: i32) -> bool {
        match self.rules.get("safe") {
            Some(&"all") => true,
            Some(&"none") => false,
            Some(&"starts") => STARTS.contains(&at),
            _ => STARS.contains(&at),
        }
    }

    fn is_closed(&self, colour: usize) -> bool {
        self.has("home", "after-capture") && !self.has("safe", "all") && !self.opened[colour]
    }

    fn is_blocked(&self, colour: usize, progress: i32) -> bool {
        let Some(at) = square(colour, progress) else { return false };
        if self.has("blockades", "none") || self.has("blockades", "off-stars") && self.is_safe(at) {
            return false;
        }
        let stops = |&other: &usize| self.count_on(other, at) >= 2 && !self.is_finished(other);
        self.opponents(colour).iter().any(stops)
    }

    /// Where the die takes the piece, walked a square at a time.
    fn target(&self, colour: usize, from: i32, die: i32) -> Option<i32> {
        if from == GOAL {
            return None;
        } else if from == YARD {
            let enters = die == 6
                || die == 1 && self.has("enter", "one-or-six")
                || self.has("enter", "any")
                || self.helped[colour];
            return (enters && !self.is_blocked(colour, 0)).then_some(0);
        }
        let mut at = from;
        for left in (1..=die).rev() {
            at = match at {
                GOAL if self.has("finish", "any") || self.helped[colour] => return Some(GOAL),
                GOAL if self.has("finish", "bounce") => return Some(GOAL - left),
                GOAL => return None,
                LAST_ON_TRACK if self.is_closed(colour) => -1,
                _ => at + 1,
            };
            if self.is_blocked(colour, at) {
                return None;
            }
        }
        Some(at)
    }

    /// The legal moves with any of `dice`: by piece, and for each piece by die.
    fn steps(&self, dice: &[i32]) -> Vec<Step<'a>> {
        let (colour, mut steps) = (self.mover(), Vec::<Step<'a>>::new());
        for (index, &from) in self.pieces[colour].iter().enumerate() {
            for &die in dice {
                if steps.iter().any(|step| (step.from, step.die) == (from, die)) {
                    continue;
                }
                let Some(mut to) = self.target(colour, from, die) else { continue };
                let mut next = self.clone();
                let is_counted = self.has("capturer", "goal-counted");
                let counts_on =
                    is_counted && self.is_alone_to_go_on(index, to, &without(dice, die));
                let captures = !counts_on && next.capture(colour, to);
                if captures && (self.has("capturer", "goal") || is_counted) {
                    to = GOAL;
                }
                next.pieces[colour][index] = to;
                next.pieces.iter_mut().for_each(|pieces| pieces.sort());
                next.tries = 0;
                steps.push(Step { from, die, next, captures, reaches_goal: to == GOAL });
            }
        }
        if self.has("capture", "compulsory") && steps.iter().any(|step| step.captures) {
            steps.retain(|step| step.captures);
        }
        steps
    }

    /// Whether the mover's piece at `index` could go on from `landing` with one of `dice`, and no
    /// other could play any.
    fn is_alone_to_go_on(&self, index: usize, landing: i32, dice: &[i32]) -> bool {
        let can_play =
            |from| dice.iter().any(|&die| self.target(self.mover(), from, die).is_some());
        let pieces = &self.pieces[self.mover()];
        can_play(landing) && (0..4).all(|other| other == index || !can_play(pieces[other]))
    }

    fn capture(&mut self, colour: usize, progress: i32) -> bool {
        let Some(at) = square(colour, progress).filter(|&at| !self.is_safe(at)) else {
            return false;
        };
        let mut victims = self.opponents(colour);
        victims.retain(|&other| self.count_on(other, at) == 1);
        for &victim in &victims {
            for piece in &mut self.pieces[victim] {
                if square(victim, *piece) == Some(at) {
                    *piece = YARD;
                }
            }
        }
        if !victims.is_empty() && self.is_closed(colour) {
            self.opened[colour] = true;
            self.opened[self.partner(colour)] = true;
        }
        !victims.is_empty()
    }

    /// Every way to play a whole throw. One that moves nothing has a single way, with no moves.
    pub fn endings(&self, throw: &[i32]) -> Vec<Ending<'a>> {
        let is_six = throw.iter().all(|&die| die == 6);
        let is_third = if self.has("dice", "gathered") { is_six } else { self.sixes == 2 };
        if is_six && is_third && !self.has("third-six", "counts") {
            return vec![(Vec::new(), self.clone().next_colour())];
        }
        let endings = self.play(throw, is_six, is_six);
        if endings.is_empty() { vec![(Vec::new(), self.clone().pass(is_six))] } else { endings }
    }

    /// [`Model::endings`] for a single die: the piece that moves, or `None` for a pass.
    pub fn outcomes(&self, roll: i32) -> Vec<(Option<i32>, Self)> {
        let endings = self.endings(&[roll]).into_iter();
        endings.map(|(moves, next)| (moves.first().map(|&(from, _)| from), next)).collect()
    }

    /// Nothing if no die can be played. `again` is whether the hand has earned a throw so far.
    fn play(&self, dice: &[i32], is_six: bool, again: bool) -> Vec<Ending<'a>> {
        let mut endings = Vec::new();
        for Step { from, die, next, captures, reaches_goal } in self.steps(dice) {
            let again = again
                || captures && !self.has("capture-roll", "off")
                || reaches_goal && self.has("goal-roll", "on");
            let rest = without(dice, die);
            let mut tails =
                if next.is_won() { Vec::new() } else { next.play(&rest, is_six, again) };
            if tails.is_empty() {
                tails.push((Vec::new(), next.end_hand(is_six, again)));
            }
            for (mut moves, end) in tails {
                moves.insert(0, (from, die));
                endings.push((moves, end));
            }
        }
        endings
    }

    fn pass(self, is_six: bool) -> Self {
        let is_waiting = self.pieces[self.mover()].iter().all(|&it| it == YARD || it == GOAL);
        if is_six && self.has("dead-six", "rolls-again") {
            self.end_hand(true, true)
        } else if self.has("tries", "three") && is_waiting && self.tries < 2 {
            Self { tries: self.tries + 1, sixes: 0, ..self }
        } else {
            self.next_colour()
        }
    }

    fn end_hand(self, is_six: bool, again: bool) -> Self {
        let is_counted = is_six && !self.has("third-six", "counts") && !self.is_won();
        if again || self.is_won() {
            Self { sixes: if is_counted { self.sixes + 1 } else { 0 }, ..self }
        } else {
            self.next_colour()
        }
    }

    fn next_colour(self) -> Self {
        let mut later = (1..4).map(|seats| (self.turn + seats) % 4);
        let turn = later.find(|&colour| !self.pieces[colour].is_empty()).unwrap();
        Self { turn, sixes: 0, tries: 0, ..self }
    }
}

fn without(dice: &[i32], die: i32) -> Vec<i32> {
    let mut rest = dice.to_vec();
    rest.remove(dice.iter().position(|&it| it == die).unwrap());
    rest
}

pub fn place_name(progress: i32) -> String {
    if progress == YARD { "x".to_owned() } else { progress.to_string() }
}

impl fmt::Display for Model<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups = self.pieces.iter().map(|pieces| match pieces.as_slice() {
            [] => "-".to_owned(),
            pieces => pieces.iter().copied().map(place_name).collect::<Vec<_>>().join(","),
        });
        let groups = groups.collect::<Vec<_>>().join("/");
        write!(f, "{groups} {} {}", LETTERS[self.turn], self.sixes)?;
        if self.tries > 0 {
            write!(f, " tries:{}", self.tries)?;
        }
        for (name, marked) in [("captured", self.opened), ("helped", self.helped)] {
            let letters: String = (0..4).filter(|&it| marked[it]).map(|it| LETTERS[it]).collect();
            if !letters.is_empty() {
                write!(f, " {name}:{letters}")?;
            }
        }
        Ok(())
    }
}
