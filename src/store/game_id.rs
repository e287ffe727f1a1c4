use std::fmt;
use std::str::FromStr;

use crate::game::Game;
use crate::serde_text::serde_as_text;

/// What a game is stored under: the start of its key's fingerprint, such as `3fa85f6457174562`. A
/// second record of one game, which went another way on another device, has `-2` after that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId {
    fingerprint: u64,
    record: u32,
}

#[derive(Debug, thiserror::Error)]
#[error("that is not a game's id")]
pub struct BadId;

impl GameId {
    pub(super) fn first_of(game: &Game) -> Self {
        game.fingerprint()[..16].parse().expect("a fingerprint is hex")
    }

    pub(super) fn next(self) -> Self {
        Self { record: self.record + 1, ..self }
    }

    pub(super) fn is_same_game(self, other: Self) -> bool {
        self.fingerprint == other.fingerprint
    }

    pub(super) fn key(self) -> String {
        format!("game-{self}")
    }

    pub(super) fn spare_key(self) -> String {
        format!("spare-{self}")
    }

    pub(super) fn in_key(key: &str) -> Option<Self> {
        key.strip_prefix("game-")?.parse().ok()
    }

    pub(super) fn in_spare_key(key: &str) -> Option<Self> {
        key.strip_prefix("spare-")?.parse().ok()
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.record {
            1 => write!(f, "{:016x}", self.fingerprint),
            record => write!(f, "{:016x}-{record}", self.fingerprint),
        }
    }
}

impl FromStr for GameId {
    type Err = BadId;

    fn from_str(text: &str) -> Result<Self, BadId> {
        let (hex, rest) = text.split_at_checked(16).ok_or(BadId)?;
        let fingerprint = u64::from_str_radix(hex, 16).map_err(|_| BadId)?;
        let record = if rest.is_empty() { Some("1") } else { rest.strip_prefix('-') };
        Ok(Self {
            fingerprint,
            record: record.and_then(|number| number.parse().ok()).ok_or(BadId)?,
        })
    }
}

serde_as_text!(GameId);
