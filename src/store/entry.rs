//! One game as the library stores it: its save, with three more fields at the front.

use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};

use super::{Item, Notice, StorageError, Store};
use crate::game::{Due, Game, SaveError};

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub game: Rc<Game>,
    /// When it was last played, in seconds since 1970.
    pub played: u64,
    /// New with every write, so that a window can tell its own last write from another's.
    pub stamp: u32,
}

/// The fields beside the save. They can be read without playing the game through, and one
/// that cannot be read costs no other.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Head {
    #[serde(alias = "ended", deserialize_with = "or_default")]
    pub played: u64,
    #[serde(deserialize_with = "or_default")]
    pub finished: bool,
    #[serde(deserialize_with = "or_default")]
    pub stamp: u32,
}

fn or_default<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(
    field: D,
) -> Result<T, D::Error> {
    Ok(serde_json::from_value(Deserialize::deserialize(field)?).unwrap_or_default())
}

impl Head {
    pub fn of(bytes: &[u8]) -> Self {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        serde_json::from_slice(bytes).unwrap_or_default()
    }
}

impl Entry {
    pub(super) fn new(game: Rc<Game>, played: u64) -> Self {
        Self { game, played, stamp: new_stamp() }
    }

    pub fn is_finished(&self) -> bool {
        self.game.due() == Due::Nothing
    }

    pub(super) fn parse(bytes: &[u8]) -> Result<Self, SaveError> {
        let Head { played, stamp, .. } = Head::of(bytes);
        Ok(Self { game: Game::from_save(bytes)?.into(), played, stamp })
    }

    pub(super) fn to_text(&self) -> String {
        let (Self { played, stamp, .. }, finished) = (self, self.is_finished());
        let save = self.game.to_save();
        format!(r#"{{"played":{played},"finished":{finished},"stamp":{stamp},{}"#, &save[1..])
    }
}

/// A stamp always has ten digits, so that changing it never needs more room.
fn new_stamp() -> u32 {
    getrandom::u32().unwrap_or_default() | 1 << 30
}

/// Sets a damaged entry aside, and says whether its key is now free. An entry from a newer release
/// is left alone.
pub(super) fn clear_away(store: &Store, key: &str, error: &SaveError) -> Result<(), StorageError> {
    let item = match error {
        SaveError::Newer(_) => {
            store.notify(Notice::Newer);
            return Err(StorageError::Occupied);
        }
        _ if key.contains("spare") => Item::Spare,
        SaveError::TooLarge => Item::OversizedGame,
        SaveError::Damaged(_) => Item::Game,
    };
    store.set_aside(key, item)
}
