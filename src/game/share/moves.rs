//! A move in the words of a shared text: `12 to 18, captures green`.

use super::setting::compact;
use crate::rules::{Colour, Move, Progress, Roll, Turn};

/// The die is named only if the other one would take the piece to the same place.
pub(super) fn written(turn: &Turn<'_>, step: Move) -> String {
    let alike =
        turn.moves().filter(|other| (other.from, other.landing) == (step.from, step.landing));
    let mut text = format!("{} to {}", place(step.from), place(step.landing));
    if alike.count() > 1 {
        text += &format!(" with {}", step.roll);
    }
    for victim in step.captures.iter() {
        text += &format!(", captures {victim}");
    }
    if step.to != step.landing {
        text += ", goes to goal";
    }
    text
}

fn place(at: Progress) -> String {
    match at {
        Progress::YARD => "yard".to_owned(),
        Progress::GOAL => "goal".to_owned(),
        _ => at.to_string(),
    }
}

/// A line without its spaces and punctuation, in lower case. An editor may have made a dash of the
/// minus in -1.
pub(super) fn letters(line: &str) -> String {
    compact(line).replace([':', ',', '.'], "").replace(['–', '−'], "-")
}

/// A move as a text says it, which may leave out the die and what follows from the move.
pub(super) struct Said<'a> {
    from: &'a str,
    landing: &'a str,
    roll: Option<Roll>,
    victims: Vec<Colour>,
    goes_to_goal: bool,
}

impl<'a> Said<'a> {
    /// `None` unless the [`letters`] have the form of a move.
    pub fn read(letters: &'a str) -> Option<Self> {
        let without_flight = letters.strip_suffix("goestogoal");
        let mut clauses = without_flight.unwrap_or(letters).split("captures");
        let walk = clauses.next()?;
        let (walk, roll) = match walk.split_once("with") {
            Some((walk, die)) => (walk, Some(die.parse().ok()?)),
            None => (walk, None),
        };
        let (from, landing) = walk.split_once("to")?;
        let victims = clauses.map(|victim| victim.parse().ok()).collect::<Option<_>>()?;
        let is_place = |at: &str| ["yard", "goal", "-1"].contains(&at) || at.parse::<u8>().is_ok();
        let goes_to_goal = without_flight.is_some();
        let said = Self { from, landing, roll, victims, goes_to_goal };
        (is_place(from) && is_place(landing)).then_some(said)
    }

    pub fn fits(&self, step: &Move) -> bool {
        (self.from == place(step.from) && self.landing == place(step.landing))
            && self.roll.is_none_or(|roll| roll == step.roll)
            && self.victims.iter().all(|&victim| step.captures.contains(victim))
            && (!self.goes_to_goal || step.to != step.landing)
    }
}
