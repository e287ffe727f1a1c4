//! The rules again, as plainly as they can be written: numbers, loops and no cleverness.
//! It shares no code with the engine, which is what makes it a check.

use std::collections::HashMap;
use std::fmt;

const YARD: i32 = -1;
const GOAL: i32 = 56;
const STARS: [i32; 8] = [0, 8, 13, 21, 26, 34, 39, 47];

/// House rules by name. One that is missing has its classic value.
pub type Rules = HashMap<&'static str, &'static str>;

#[derive(Clone, Debug)]
pub struct Model<'a> {
    rules: &'a Rules,
    /// Empty for an empty seat.
    pieces: [Vec<i32>; 4],
    turn: usize,
    sixes: i32,
}

fn square(colour: usize, progress: i32) -> Option<i32> {
    (0..=50).contains(&progress).then(|| (13 * colour as i32 + progress) % 52)
}

impl<'a> Model<'a> {
    pub fn opening(seated: [bool; 4], rules: &'a Rules) -> Self {
        let out: usize = rules.get("head-start").map_or(0, |count| count.parse().unwrap());
        let pieces = [vec![YARD; 4 - out], vec![0; out]].concat();
        let turn = seated.iter().position(|&seated| seated).unwrap();
        let pieces = seated.map(|seated| if seated { pieces.clone() } else { Vec::new() });
        Self { rules, pieces, turn, sixes: 0 }
    }

    fn has(&self, rule: &str, value: &str) -> bool {
        self.rules.get(rule) == Some(&value)
    }

    fn is_finished(&self, colour: usize) -> bool {
        let needed: usize = self.rules.get("to-win").map_or(4, |count| count.parse().unwrap());
        self.pieces[colour].iter().filter(|&&piece| piece == GOAL).count() >= needed
    }

    pub fn is_won(&self) -> bool {
        (0..4).any(|colour| {
            self.is_finished(colour)
                && (!self.has("teams", "on") || self.is_finished((colour + 2) % 4))
        })
    }

    fn opponents(&self, colour: usize) -> Vec<usize> {
        let partner = if self.has("teams", "on") { (colour + 2) % 4 } else { colour };
        (0..4).filter(|&other| other != colour && other != partner).collect()
    }

    fn count_on(&self, colour: usize, at: i32) -> usize {
        self.pieces[colour].iter().filter(|&&piece| square(colour, piece) == Some(at)).count()
    }

    fn is_blocked(&self, colour: usize, progress: i32) -> bool {
        let Some(at) = square(colour, progress) else { return false };
        if self.has("blockades", "none")
            || self.has("blockades", "off-stars") && STARS.contains(&at)
        {
            return false;
        }
        let stops = |&other: &usize| self.count_on(other, at) >= 2 && !self.is_finished(other);
        self.opponents(colour).iter().any(stops)
    }

    fn target(&self, colour: usize, from: i32, roll: i32) -> Option<i32> {
        let to = match from {
            GOAL => return None,
            YARD if roll == 6 || roll == 1 && self.has("enter", "one-or-six") => 0,
            YARD => return None,
            _ if from + roll <= GOAL => from + roll,
            _ if self.has("finish", "any") => GOAL,
            _ => return None,
        };
        (from + 1..=to).all(|step| !self.is_blocked(colour, step)).then_some(to)
    }

    fn ending_turn(mut self, roll: i32, again: bool) -> Self {
        let counted = again && roll == 6 && !self.has("third-six", "counts") && !self.is_won();
        self.sixes = if counted { self.sixes + 1 } else { 0 };
        if !again && !self.is_won() {
            let mut later = (1..4).map(|seats| (self.turn + seats) % 4);
            self.turn = later.find(|&colour| !self.pieces[colour].is_empty()).unwrap();
        }
        self
    }

    /// Each legal move with its result, or else `None` and the result of passing.
    pub fn outcomes(&self, roll: i32) -> Vec<(Option<i32>, Self)> {
        if roll == 6 && self.sixes == 2 {
            return vec![(None, self.clone().ending_turn(roll, false))];
        }
        let colour = if self.is_finished(self.turn) { (self.turn + 2) % 4 } else { self.turn };
        let mut outcomes = Vec::new();
        for (index, &from) in self.pieces[colour].iter().enumerate() {
            let Some(to) = self.target(colour, from, roll) else { continue };
            if self.pieces[colour][..index].contains(&from) {
                continue;
            }
            let mut next = self.clone();
            next.pieces[colour][index] = to;
            let captured = next.capture(colour, to);
            next.pieces.iter_mut().for_each(|pieces| pieces.sort());
            let again = roll == 6
                || captured && !self.has("capture-roll", "off")
                || to == GOAL && self.has("goal-roll", "on");
            outcomes.push((Some(from), next.ending_turn(roll, again)));
        }
        if outcomes.is_empty() {
            let again = roll == 6 && self.has("dead-six", "rolls-again");
            outcomes.push((None, self.clone().ending_turn(roll, again)));
        }
        outcomes
    }

    fn capture(&mut self, colour: usize, progress: i32) -> bool {
        let Some(at) = square(colour, progress).filter(|at| !STARS.contains(at)) else {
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
        !victims.is_empty()
    }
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
        write!(f, "{groups} {} {}", ["r", "g", "y", "b"][self.turn], self.sixes)
    }
}
