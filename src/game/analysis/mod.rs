//! What can be said about a game: its dice, its luck, its choices and its story.
//!
//! This module is public for `ludo-lab` alone, and may change in any release.

mod coaching;
mod decision;
mod dice_report;
mod highlight;
mod history;
mod outlook;
mod puzzle;
mod reason;
mod review;
mod story;
mod threat;
mod turning_point;

pub use coaching::{Coaching, Grade};
pub use decision::{Decision, Weighing};
pub use dice_report::{DiceReport, Drought};
pub use highlight::{Highlight, Kind};
pub use history::{History, Play};
pub use puzzle::{Difficulty, PUZZLES_A_DAY, PuzzleSearch, puzzle_at};
pub use reason::Reason;
pub use review::{Review, Summary};
pub use story::Story;
#[cfg(any(feature = "ui", test))]
pub(crate) use threat::hunter;
pub use turning_point::TurningPoint;
