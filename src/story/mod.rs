//! What happened in a game, and who did it: its history, its highlights and its dice.
//!
//! This module is public for `ludo-lab` alone, and may change in any release.

mod dice_report;
mod ending;
mod highlight;
mod history;
mod hunter;
mod summary;
mod turning_point;

pub use dice_report::{DiceReport, Drought, Oddity};
pub use ending::{Ending, Note, OtherBots};
pub use highlight::{Highlight, Kind};
pub use history::{History, Play};
pub use hunter::hunter;
pub use summary::Story;
pub use turning_point::TurningPoint;
