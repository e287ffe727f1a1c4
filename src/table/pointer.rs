//! In a First game, a hand points at what to tap.

use std::task::Poll;

use super::{PieceId, Prompt, Purpose, Table};
use crate::bot::Level;
use crate::rules::Rules;

/// For so many of a person's rolls the hand comes at once.
const FIRST_ROLLS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    /// `None` is the die.
    pub piece: Option<PieceId>,
    /// Whether the hand appears at once, and not after a pause.
    pub is_at_once: bool,
}

impl Table {
    pub(super) fn has_pointer(&self) -> bool {
        self.game.setup().rules == Rules::FIRST_GAME && self.purpose != Purpose::Example
    }

    pub fn pointer(&self) -> Option<Pointer> {
        let position = self.game.position();
        self.has_pointer().then_some(())?;
        let (piece, rolls) = match self.prompt()? {
            Prompt::Roll => (None, self.game.roll_count(position.turn()) + 1),
            Prompt::Pick { .. } => {
                // It is the move that a hint would give. Without the weights there are no hints.
                let step = match self.expert.answer() {
                    Poll::Ready(Some(step)) => step,
                    _ if self.expert.is_searching() => return None,
                    _ => Level::Normal.plan_without_weights(&self.game.turn()?).0.first()?,
                };
                (
                    self.scene.board.find(step.colour, step.from),
                    self.game.roll_count(position.turn()),
                )
            }
            Prompt::Number => return None,
        };
        Some(Pointer { piece, is_at_once: rolls <= FIRST_ROLLS })
    }
}
