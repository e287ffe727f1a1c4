//! The one rule for fast fingers and held keys. A run of taps that began before a choice or another
//! person's turn appeared never answers it, however long it goes on.

use serde::Deserialize;

const LONGEST_GAP_MILLISECONDS: u64 = 800;
const FINGER_PIXELS: f64 = 44.0;

/// A tap, or the press of a key.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Press {
    pub source: Source,
    /// From any fixed moment.
    pub milliseconds: u64,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Source {
    /// Where on the screen, in pixels.
    Finger([f64; 2]),
    Key(String),
}

/// Taps within a finger's width, or presses of one key, each soon after the last.
pub(super) struct Run {
    latest: Press,
    pub is_first_press: bool,
    /// It began before what is being asked appeared.
    pub is_stale: bool,
}

impl Run {
    /// The run that `press` belongs to.
    pub fn with(run: Option<Self>, press: Press) -> Self {
        match run.filter(|run| run.goes_on_with(&press)) {
            Some(run) => Self { latest: press, is_first_press: false, ..run },
            None => Self { latest: press, is_first_press: true, is_stale: false },
        }
    }

    fn goes_on_with(&self, press: &Press) -> bool {
        let is_same_place = match (&self.latest.source, &press.source) {
            (Source::Finger([x, y]), Source::Finger([new_x, new_y])) => {
                (x - new_x).hypot(y - new_y) <= FINGER_PIXELS
            }
            (one, other) => one == other,
        };
        is_same_place
            && press.milliseconds.abs_diff(self.latest.milliseconds) <= LONGEST_GAP_MILLISECONDS
    }
}
