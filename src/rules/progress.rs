use std::fmt;
use std::str::FromStr;

use super::{Cell, Colour, Square};
use crate::serde_text::serde_as_text;

/// How far a piece has come, counted from its own start square. The yard sorts first.
///
/// 0 to 50 are on the track, 51 to 55 in the home column, and 56 is the goal. -1 is the track
/// square behind the start, which only a piece that goes round again steps on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Progress(
    /// Two more than the steps, which leaves 0 for the yard.
    u8,
);

impl Progress {
    pub const YARD: Self = Self(0);
    pub const BEHIND_START: Self = Self(1);
    pub const START: Self = Self(2);
    pub const LAST_ON_TRACK: Self = Self(52);
    pub(crate) const LAST_IN_HOME_COLUMN: Self = Self(57);
    pub const GOAL: Self = Self(58);

    /// The place `steps` squares after the start, if the goal does not come first.
    pub const fn new(steps: u8) -> Option<Self> {
        if steps <= Self::START.to_go() { Some(Self(Self::START.0 + steps)) } else { None }
    }

    /// Squares walked since the start square; `None` in the yard, and behind the start.
    pub const fn steps(self) -> Option<u8> {
        self.0.checked_sub(Self::START.0)
    }

    /// Squares still to walk, counting the step out of the yard as one.
    pub const fn to_go(self) -> u8 {
        Self::GOAL.0 - self.setting_off().0
    }

    /// The track square under a piece of `colour`, if it is on the track.
    pub const fn square(self, colour: Colour) -> Option<Square> {
        if self.0 == Self::YARD.0 || self.0 > Self::LAST_ON_TRACK.0 {
            return None;
        }
        Some(Square::start_of(colour).ahead(self.0 + Square::COUNT - Self::START.0))
    }

    /// Whether a piece here stands on one of the classic board's stars. They lie alike for every
    /// colour.
    pub fn is_star(self) -> bool {
        self.square(Colour::Red).is_some_and(Square::is_star)
    }

    /// The grid cell under a piece of `colour`; `None` in the yard.
    pub fn cell(self, colour: Colour) -> Option<Cell> {
        let in_column = || {
            let column = self.0.checked_sub(Self::LAST_ON_TRACK.0)?;
            Some(Cell { column, row: 7 }.turned_to(colour))
        };
        self.square(colour).map(Square::cell).or_else(in_column)
    }

    /// The place `steps` further on, stopping at the goal. The start is one step from the yard.
    #[inline]
    pub(crate) fn ahead(self, steps: u8) -> Self {
        Self((self.setting_off().0 + steps).min(Self::GOAL.0))
    }

    /// The place `steps` further on: round the track again, or else back from the goal.
    pub(crate) fn walked(self, steps: u8, goes_round: bool) -> Self {
        match self.setting_off().0 + steps {
            rank if goes_round && rank > Self::LAST_ON_TRACK.0 => Self(rank - Square::COUNT),
            rank => Self(rank.min(2 * Self::GOAL.0 - rank)),
        }
    }

    /// The yard is as far from the start as the square behind it is.
    const fn setting_off(self) -> Self {
        if self.0 == Self::YARD.0 { Self::BEHIND_START } else { self }
    }

    /// 0 for the yard up to 58 for the goal.
    pub(crate) const fn rank(self) -> u8 {
        self.0
    }

    pub(super) const fn from_rank(rank: u8) -> Self {
        Self(rank)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{0}' is not a place for a piece: use x or 0 to 56")]
pub struct BadProgress(pub(crate) String);

impl FromStr for Progress {
    type Err = BadProgress;

    fn from_str(text: &str) -> Result<Self, BadProgress> {
        if text.eq_ignore_ascii_case("x") {
            return Ok(Self::YARD);
        }
        if text == "-1" {
            return Ok(Self::BEHIND_START);
        }
        let steps = text.parse().ok().filter(|_| !text.starts_with('+'));
        steps.and_then(Self::new).ok_or_else(|| BadProgress(text.to_owned()))
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.steps() {
            Some(steps) => steps.fmt(f),
            None if *self == Self::YARD => f.write_str("x"),
            None => f.write_str("-1"),
        }
    }
}

serde_as_text!(Progress);
