//! The last finished games. Each has a slot of its own, so that damage to one costs no other.

use std::cell::Cell;
use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Item, Notice, Notices, StorageError, Store};
use crate::game::{DiceKey, Game, SaveError};

const SLOTS: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct PastGame {
    /// When it was won, in seconds since 1970.
    pub ended: u64,
    pub game: Game,
}

/// As much of a slot as tells its age and its game, without replaying it.
#[derive(Deserialize)]
struct Label {
    ended: Option<u64>,
    game: KeyOnly,
}

#[derive(Deserialize)]
struct KeyOnly {
    key: DiceKey,
}

impl Label {
    fn of(bytes: &[u8]) -> Option<Self> {
        serde_json::from_str(str::from_utf8(bytes).ok()?.trim_start_matches('\u{feff}')).ok()
    }
}

pub(super) fn date(bytes: &[u8]) -> Option<u64> {
    Label::of(bytes)?.ended
}

/// The game's save, with one more field.
pub(super) fn dated(game: &Game, ended: u64) -> String {
    #[derive(Serialize, Deserialize)]
    struct Dated<'a> {
        #[serde(skip_deserializing)]
        ended: u64,
        version: u64,
        checksum: &'a str,
        #[serde(borrow)]
        game: &'a RawValue,
    }
    let text = game.to_save();
    let save = serde_json::from_str(&text).expect("a save has these fields");
    serde_json::to_string(&Dated { ended, ..save }).expect("a save holds only text and numbers")
}

pub(super) struct Past {
    store: Store,
    /// Where to look first, since a game that is played on is kept after every action.
    last_kept: Cell<usize>,
}

impl Past {
    pub fn new(store: Store) -> Self {
        Self { store, last_kept: Cell::new(0) }
    }

    /// The newest first. What does not open is set aside, unless it is from a newer release.
    pub fn all(&self, notices: &mut Notices) -> Vec<PastGame> {
        let mut games: Vec<_> = (0..SLOTS).filter_map(|it| self.open(it, notices).ok()?).collect();
        games.sort_by_key(|past| Reverse(past.ended));
        games
    }

    pub fn find(&self, game: &Game) -> Option<Game> {
        let (slot, _) = self.slot_of(game).ok()??;
        Game::from_save(&self.store.read(&key(slot)).ok()??).ok()
    }

    /// Updates the game's entry, which keeps its date, or makes one.
    pub fn keep(&self, game: &Game, won: u64) -> Result<(), StorageError> {
        let (slot, ended) = self.slot_of(game)?.map_or_else(|| self.make_room(won), Ok)?;
        self.last_kept.set(slot);
        self.store.write(&key(slot), &dated(game, ended))
    }

    pub fn remove(&self, game: &Game) -> Result<(), StorageError> {
        self.slot_of(game)?.map_or(Ok(()), |(slot, _)| self.store.remove(&key(slot)))
    }

    fn slot_of(&self, game: &Game) -> Result<Option<(usize, u64)>, StorageError> {
        for slot in (0..SLOTS).map(|step| (self.last_kept.get() + step) % SLOTS) {
            let label = self.store.read(&key(slot))?.and_then(|bytes| Label::of(&bytes));
            if let Some(label) = label.filter(|it| it.game.key.fingerprint() == game.fingerprint())
            {
                return Ok(Some((slot, label.ended.unwrap_or(0))));
            }
        }
        Ok(None)
    }

    /// A free slot or else the oldest game's, and the date for a game won at `won`.
    fn make_room(&self, won: u64) -> Result<(usize, u64), StorageError> {
        let mut dates = Vec::new();
        for slot in 0..SLOTS {
            dates.push((self.store.read(&key(slot))?.map(|bytes| date(&bytes).unwrap_or(0)), slot));
        }
        dates.sort_unstable();
        // The order of the games holds even if the clock is put back.
        let ended = dates[SLOTS - 1].0.map_or(won, |newest| won.max(newest.saturating_add(1)));
        let mut slots = dates.into_iter().map(|(_, slot)| slot);
        let slot = slots.find(|&slot| self.open(slot, &mut Notices::default()).is_ok());
        Ok((slot.ok_or(StorageError::Occupied)?, ended))
    }

    /// An error if the slot holds something that must not be overwritten.
    fn open(&self, slot: usize, notices: &mut Notices) -> Result<Option<PastGame>, StorageError> {
        let bytes = self.store.read(&key(slot)).inspect_err(|_| notices.add(Notice::Unreadable))?;
        let Some(bytes) = bytes else { return Ok(None) };
        match Game::from_save(&bytes) {
            Ok(game) if !game.winners().is_empty() => {
                Ok(Some(PastGame { ended: date(&bytes).unwrap_or(0), game }))
            }
            Err(SaveError::Newer(_)) => {
                notices.add(Notice::Newer);
                Err(StorageError::Occupied)
            }
            _ => self.store.set_aside(&key(slot), Item::PastGame, notices).map(|()| None),
        }
    }
}

fn key(slot: usize) -> String {
    format!("past-{}", slot + 1)
}
