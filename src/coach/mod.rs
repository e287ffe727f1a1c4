//! What would have been better: chances, reasons, moments, the grade and the puzzles.
//!
//! This module is public for `ludo-lab` alone, and may change in any release.

mod coaching;
mod decision;
mod outlook;
mod puzzle;
mod reason;
mod review;
mod threat;
mod trial;

pub use coaching::{Coaching, Grade};
pub use decision::{Decision, Weighing};
pub use puzzle::{Difficulty, PUZZLES_A_DAY, PuzzleSearch, puzzle_at};
pub use reason::Reason;
pub use review::{Review, Summary};
pub use trial::Trial;
