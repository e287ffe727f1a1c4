//! The bots: a position and a hand go in, a plan for it comes out. A bot never sees the dice to
//! come.

mod casual;
mod easy;
#[doc(hidden)]
pub mod expert;
mod normal;

use crate::rules::{Move, Plan, Position, Turn};

#[doc(hidden)]
pub use casual::Liking;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// For small children: overlooks danger, and captures only when it must, or to open its home.
    Easy,
    /// Captures or reaches the goal when it can, overlooks danger, and has a liking of its own at each
    /// colour.
    Casual,
    /// Captures or reaches the goal when it can, and otherwise weighs safety against progress.
    Normal,
    /// Has learned the game by playing itself, and looks a few rolls ahead.
    Expert,
}

impl Level {
    /// From the weakest to the strongest.
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Casual, Self::Normal, Self::Expert];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Casual => "casual",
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
            Self::Expert => {
                let mut search = expert::Search::new(turn);
                search.finish(&mut expert::Evaluator::new(expert::Network::built_in()));
                search.best_plan()
            }
            _ => self.plan_without_weights(turn),
        }
    }

    /// Expert then plays as Normal does. The web app calls this, since [`Level::plan`] would link
    /// the weights into it.
    pub(crate) fn plan_without_weights(self, turn: &Turn<'_>) -> (Plan, Position) {
        match self {
            Self::Easy => easy::plan(turn),
            Self::Casual => casual::plan(turn),
            Self::Normal | Self::Expert => normal::plan(turn),
        }
    }
}

/// The way to play the hand that `merit` rates highest. In a tie, the last one wins.
fn best_ending<M: Ord>(turn: &Turn<'_>, merit: impl Fn(Plan, &Position) -> M) -> (Plan, Position) {
    let endings = turn.endings();
    let best = endings.iter().max_by_key(|(plan, end)| merit(*plan, end));
    *best.expect("a turn has a move or a pass")
}
