use crate::game::Game;
use crate::game::record::Entry;
use crate::rules::{Colour, Move, Position, Roll, Turn};

/// The rolls and moves that stand, up to the first win. What was taken back is left out.
#[derive(Clone, Debug, PartialEq)]
pub struct History {
    pub plays: Vec<Play>,
    pub end: Position,
}

/// One roll, and what was done with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Play {
    pub before: Position,
    pub roll: Roll,
    /// `None` for a pass.
    pub step: Option<Move>,
}

impl Play {
    pub fn turn(&self) -> Turn<'_> {
        self.before.roll(self.roll).expect("nobody rolls in a won position")
    }

    fn after(&self) -> Position {
        let moved = self.step.map(|step| self.turn().after(step));
        moved.or_else(|| self.turn().pass()).unwrap_or(self.before)
    }
}

impl History {
    pub fn of(game: &Game) -> Self {
        let mut plays: Vec<Play> = Vec::new();
        game.retrace(|then, entry| {
            if !then.placed().is_empty() {
                return;
            }
            // After a take-back or a correction, fewer rolls have been made than are listed.
            plays.truncate(Colour::ALL.map(|colour| then.rolls_made(colour).len()).iter().sum());
            match (entry, plays.last_mut()) {
                (&(Entry::Roll(roll) | Entry::RealRoll(roll)), _) => {
                    plays.push(Play { before: *then.position(), roll, step: None });
                }
                (&Entry::Move(from), Some(play)) => play.step = play.turn().find(from).ok(),
                _ => {}
            }
        });
        Self { end: plays.last().map_or(*game.position(), Play::after), plays }
    }

    /// The position before roll number `moment`, from 0. One past the last roll is the end.
    pub fn position(&self, moment: usize) -> &Position {
        self.plays.get(moment).map_or(&self.end, |play| &play.before)
    }
}
