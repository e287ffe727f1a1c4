//! The robots' remarks. They follow from the log alone, so they take no time of their own.

use super::{Effect, Line};
use crate::game::{Actor, Actors};
use crate::rules::{ByColour, Colour, Refusal};

/// So many lines of the log lie between two remarks at least.
const QUIET_LINES: usize = 30;
/// A remark that no tap has cleared goes after so many lines.
const SHOWN_LINES: usize = 6;
/// How many turns without a six count as a long wait.
const LONG_WAIT: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quip {
    pub robot: Colour,
    pub occasion: Occasion,
    /// A robot has two remarks for an occasion, and takes them in turn.
    pub is_second: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occasion {
    Captures,
    IsCaptured,
    SixAtLast,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Quips {
    /// With the number of the line that it is about.
    latest: Option<(usize, Quip)>,
    is_cleared: bool,
    made: ByColour<usize>,
    waits: ByColour<usize>,
}

impl Quips {
    pub fn shown(&self, lines: usize) -> Option<Quip> {
        let (since, quip) = self.latest?;
        (!self.is_cleared && lines <= since + SHOWN_LINES).then_some(quip)
    }

    pub fn clear(&mut self) {
        self.is_cleared = true;
    }

    pub fn note(&mut self, number: usize, line: Line, actors: Actors) {
        let mut occasions = Vec::new();
        match line {
            Line::Passed(colour, _, Refusal::NeedsSix) => self.waits[colour] += 1,
            Line::Moved(colour, choice) => {
                let (waited, victims) =
                    (std::mem::take(&mut self.waits[colour]), choice.step.captures);
                if choice.effect == Effect::Out && waited >= LONG_WAIT {
                    occasions.push((colour, Occasion::SixAtLast));
                }
                occasions.extend(victims.iter().map(|victim| (victim, Occasion::IsCaptured)));
                occasions.extend(victims.iter().map(|_| (colour, Occasion::Captures)));
            }
            _ => {}
        }
        // A bot that plays for a person does not speak in their name.
        occasions.retain(|&(colour, _)| matches!(actors[colour], Some(Actor::Bot(_))));
        let is_due = self.latest.is_none_or(|(since, _)| number >= since + QUIET_LINES);
        if let Some(&(robot, occasion)) = occasions.first().filter(|_| is_due) {
            let quip = Quip { robot, occasion, is_second: self.made[robot] % 2 == 1 };
            self.made[robot] += 1;
            (self.latest, self.is_cleared) = (Some((number, quip)), false);
        }
    }
}
