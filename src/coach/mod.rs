//! What would have been better: chances, reasons, moments, the grade and the puzzles.
//!
//! This module is public for `ludo-lab` alone, and may change in any release.

mod book;
mod coaching;
mod consequences;
mod decision;
mod exercise;
mod reason;
mod review;
mod threat;
mod throw_to_try;

pub use book::{Book, BookError, PUZZLES_A_DAY};
pub use coaching::{Coaching, Grade};
pub use decision::{ChoiceAnalysis, Decision};
pub use exercise::{Comment, Exercise, Label, Outcome, Row, Verdict};
pub use reason::{Mistake, Reason};
pub use review::{Review, Summary};
pub use threat::Odds;
pub use throw_to_try::ThrowToTry;
