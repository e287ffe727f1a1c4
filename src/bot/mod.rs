//! The bots: a position and a roll go in, a move comes out. A bot never sees the dice to come.

mod easy;
#[doc(hidden)]
pub mod expert;
mod normal;

use crate::rules::{Move, Turn};

// The web app calls these two by name: `Level::choose` would link Expert's weights into it.
pub(crate) use easy::choose as easy_move;
pub(crate) use normal::choose as normal_move;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// For small children: overlooks danger, and captures only when it has no other move.
    Easy,
    /// Captures or reaches the goal when it can, and otherwise weighs safety against progress.
    Normal,
    /// Has learned the game by playing itself, and looks a few rolls ahead.
    Expert,
}

impl Level {
    /// From the weakest to the strongest.
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Normal, Self::Expert];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Expert => "expert",
        }
    }

    /// The bot's move, or `None` when it must pass. The same turn always gets the same move.
    pub fn choose(self, turn: &Turn<'_>) -> Option<Move> {
        match self {
            Self::Easy => easy_move(turn),
            Self::Normal => normal_move(turn),
            Self::Expert => {
                let mut evaluator = expert::Evaluator::new(expert::Network::built_in());
                expert::Search::new(turn).finish(&mut evaluator)
            }
        }
    }
}
