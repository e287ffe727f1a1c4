//! In a First game, a hand points at what to tap.

use super::{PieceId, Prompt, Purpose, Table};
use crate::bot::easy_move;
use crate::rules::Rules;

/// For so many of a person's rolls the hand comes at once.
const FIRST_ROLLS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    /// `None` is the die.
    pub piece: Option<PieceId>,
    /// Otherwise it comes after a pause.
    pub is_at_once: bool,
}

impl Table {
    pub fn pointer(&self) -> Option<Pointer> {
        let position = self.game.position();
        (position.rules() == Rules::FIRST_GAME && self.purpose != Purpose::Example).then_some(())?;
        let (piece, rolls) = match self.prompt()? {
            Prompt::Roll => (None, self.game.roll_count(position.turn()) + 1),
            Prompt::Pick { .. } => {
                let step = easy_move(&self.game.turn()?)?;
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
