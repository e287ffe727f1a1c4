use serde::{Deserialize, Serialize};

use crate::game::Event;
use crate::rules::{Position, Refusal};

/// A rule that is explained in one line, the first time that it affects a person.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tip {
    Blockade,
    Star,
    ExactFinish,
}

impl Tip {
    pub const ALL: [Self; 3] = [Self::Blockade, Self::Star, Self::ExactFinish];

    /// Whether the rule stops one of the pieces after this roll, or a capture by this move.
    pub(super) fn applies(self, event: Event, before: &Position) -> bool {
        match (self, event) {
            (Self::Star, Event::Moved { step, .. }) => {
                let opponents = before
                    .seated()
                    .iter()
                    .filter(|&other| before.rules().are_opponents(step.colour, other));
                let mut squares = opponents.flat_map(|opponent| {
                    before.pieces(opponent).into_iter().flatten().map(move |at| at.square(opponent))
                });
                before.rules().shelters(step.to)
                    && squares.any(|square| square == step.to.square(step.colour))
            }
            (_, Event::Rolled { roll, .. }) => {
                let mut pieces = before.pieces(before.mover()).into_iter().flatten();
                pieces.any(|at| match before.roll(roll).map(|turn| turn.find(at)) {
                    Ok(Err(Refusal::Blocked { .. })) => self == Self::Blockade,
                    Ok(Err(Refusal::TooHigh { .. })) => self == Self::ExactFinish,
                    _ => false,
                })
            }
            _ => false,
        }
    }
}
