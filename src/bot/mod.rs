//! The bots: a position and a roll go in, a move comes out. A bot never sees the dice to come.

mod easy;
mod normal;

use crate::rules::{Move, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// For small children: overlooks danger, and captures only when it has no other move.
    Easy,
    /// Captures or reaches the goal when it can, and otherwise weighs safety against progress.
    Normal,
}

impl Level {
    /// From the weakest to the strongest.
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Normal];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
        }
    }

    /// The bot's move, or `None` when it must pass. The same turn always gets the same move.
    pub fn choose(self, turn: &Turn<'_>) -> Option<Move> {
        match self {
            Self::Easy => easy::choose(turn),
            Self::Normal => normal::choose(turn),
        }
    }
}
