//! The bots: a position and a hand go in, a plan for it comes out. A bot never sees the dice to
//! come.

mod easy;
#[doc(hidden)]
pub mod expert;
mod normal;

use crate::rules::{Move, Plan, Position, Turn};

// The web app calls these two by name: `Level::choose` would link Expert's weights into it.
#[cfg_attr(not(feature = "ui"), allow(unused_imports))]
pub(crate) use easy::choose as easy_move;
pub(crate) use normal::choose as normal_move;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// For small children: overlooks danger, and captures only when it must, or to open its home.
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

    /// The first move of the bot's plan, or `None` when it must pass. The same turn always gets the
    /// same move.
    pub fn choose(self, turn: &Turn<'_>) -> Option<Move> {
        self.plan(turn).0.first()
    }

    /// How the bot plays the whole hand, and where that leads: one of [`Turn::endings`].
    pub fn plan(self, turn: &Turn<'_>) -> (Plan, Position) {
        match self {
            Self::Easy => easy::plan(turn),
            Self::Normal => normal::plan(turn),
            Self::Expert => {
                let mut search = expert::Search::new(turn);
                search.finish(&mut expert::Evaluator::new(expert::Network::built_in()));
                search.best_plan()
            }
        }
    }
}

/// The ending of the greatest merit, and of equals the last.
fn best_ending<M: Ord>(turn: &Turn<'_>, merit: impl Fn(Plan, &Position) -> M) -> (Plan, Position) {
    let endings = turn.endings();
    let best = endings.iter().max_by_key(|(plan, end)| merit(*plan, end));
    *best.expect("a turn has a move or a pass")
}
