use serde::{Deserialize, Serialize};

use super::Draft;
use crate::rules::Rules;
use crate::table::Pace;
use crate::text::Language;

/// What the app remembers between games. A missing field takes its default, so that settings
/// stored by an earlier release still open.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the device.
    pub language: Option<Language>,
    pub pace: Pace,
    pub sound: bool,
    pub vibration: bool,
    pub plays_forced_moves: bool,
    pub tabletop: bool,
    pub family_rules: Option<Rules>,
    pub setup: Draft,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            pace: Pace::Brisk,
            sound: true,
            vibration: true,
            plays_forced_moves: true,
            tabletop: false,
            family_rules: None,
            setup: Draft::default(),
        }
    }
}
