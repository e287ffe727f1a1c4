//! What can be said about a game: its dice, its luck and its choices.
//!
//! This module is public for `ludo-lab` alone, and may change in any release.

mod dice_report;
mod history;
mod reason;
mod review;

pub use dice_report::{DiceReport, Drought};
pub use history::{History, Play};
pub use reason::Reason;
pub use review::{Mistake, Review, Summary};
