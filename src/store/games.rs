//! The family's one saved game. From its win on it is among the past games too.

use super::past::{self, Past, PastGame};
use super::{Item, Notice, Notices, StorageError, Store};
use crate::game::{Due, Game, SaveError};

/// The second is used only while the first holds a save from a newer release.
const SLOTS: [&str; 2] = ["game", "game-v1"];

/// What would be lost if another game took the saved one's place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loss {
    Unfinished,
    NotArchived(StorageError),
}

pub struct Games {
    store: Store,
    past: Past,
    /// Where the game is saved, or why writing there could destroy something.
    slot: Result<&'static str, StorageError>,
    game: Option<Game>,
    /// When the game was won, until the past games have it as it now stands.
    unarchived_since: Option<u64>,
    error: Option<StorageError>,
}

/// What a slot and its spare hold.
struct Found {
    slot: Result<&'static str, StorageError>,
    game: Option<Game>,
    unarchived_since: Option<u64>,
}

impl Games {
    pub fn new(store: Store) -> Self {
        let (past, slot) = (Past::new(store.clone()), Err(StorageError::Unreadable));
        Self { store, past, slot, game: None, unarchived_since: None, error: None }
    }

    /// Reads the saved game afresh. `now` is in seconds since 1970, here and below.
    pub fn load(&mut self, now: u64, notices: &mut Notices) {
        let Found { slot, game, unarchived_since } = self.find(notices);
        // Format 1 archived a game only once nobody could play on.
        let is_open = game.as_ref().is_some_and(|it| has_winner(it) && !it.is_closed());
        self.unarchived_since = unarchived_since.or(is_open.then_some(now));
        (self.slot, self.game, self.error) = (slot, game, None);
        if self.unarchived_since.is_some() || notices.0.contains(&Notice::Recovered) {
            self.write().ok();
        }
    }

    pub fn saved(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// The saved game, if a roll or a move is due in it.
    pub fn in_progress(&self) -> Option<&Game> {
        self.saved().filter(|game| game.due() != Due::Nothing)
    }

    /// Why the last save failed.
    pub fn error(&self) -> Option<StorageError> {
        self.error
    }

    /// What saving `next` would cost. It first tries again whatever failed before.
    pub fn loss_by(&mut self, next: &Game, now: u64, notices: &mut Notices) -> Option<Loss> {
        if self.slot.is_err() && self.game.is_none() {
            self.load(now, notices);
        }
        if !has_winner(self.saved()?) {
            return Some(Loss::Unfinished);
        }
        let goes_on = self.saved().is_some_and(|game| is_same(game, next));
        self.archive().err().filter(|_| !goes_on).map(Loss::NotArchived)
    }

    /// Makes `game` the saved game, in memory even if it cannot be stored.
    pub fn save(&mut self, game: &Game, now: u64) {
        let before = self.game.replace(game.clone()).filter(|before| is_same(before, game));
        let since = self.unarchived_since.filter(|_| before.is_some());
        self.unarchived_since = has_winner(game).then(|| since.unwrap_or(now));
        if before.as_ref().is_some_and(has_winner) && !has_winner(game) {
            // The win was taken back.
            self.past.remove(game).ok();
        }
        self.error = self.write().err();
    }

    /// The newest first.
    pub fn past(&self, notices: &mut Notices) -> Vec<PastGame> {
        let mut games = self.past.all(notices);
        if let Some((game, ended)) = self.saved().zip(self.unarchived_since) {
            // It is listed all the same, to be reviewed and shared while it lasts.
            let stale = games.iter().position(|past| is_same(&past.game, game));
            let ended = stale.map_or(ended, |index| games.remove(index).ended);
            games.insert(0, PastGame { ended, game: game.clone() });
        }
        games
    }

    /// A finished game as it now stands: another window may have played on.
    pub fn latest(&self, game: &Game) -> Option<Game> {
        let saved = self.saved().filter(|saved| is_same(saved, game));
        saved.cloned().or_else(|| self.past.find(game))
    }

    /// Stores a change to a finished game, and leaves any other game in progress alone.
    pub fn update(&mut self, game: &Game, now: u64) {
        if self.saved().is_some_and(|saved| is_same(saved, game)) {
            self.save(game, now);
        } else {
            self.past.keep(game, now).ok();
        }
    }

    /// Deletes every copy of a finished game.
    pub fn delete(&mut self, game: &Game) -> Result<(), StorageError> {
        if self.saved().is_some_and(|saved| is_same(saved, game)) {
            if let Ok(slot) = self.slot {
                self.store.remove(&spare(slot))?;
                self.store.remove(slot)?;
            }
            (self.game, self.unarchived_since) = (None, None);
        }
        self.past.remove(game)
    }

    fn write(&mut self) -> Result<(), StorageError> {
        if self.slot.is_err() {
            self.slot = self.reclaim_slot();
        }
        let archived = self.archive();
        let (slot, Some(game)) = (self.slot?, self.saved()) else { return Ok(()) };
        // The date in the save says that it is still to be archived.
        let text = self.unarchived_since.map_or_else(|| game.to_save(), |it| past::dated(game, it));
        self.making_room(|| self.store.write(slot, &text))?;
        if self.store.write(&spare(slot), &text).is_err() {
            // An older spare could be another game.
            self.store.remove(&spare(slot)).ok();
        }
        archived
    }

    fn archive(&mut self) -> Result<(), StorageError> {
        if let Some((game, since)) = self.saved().zip(self.unarchived_since) {
            self.making_room(|| self.past.keep(game, since))?;
        }
        self.unarchived_since = None;
        Ok(())
    }

    /// In full storage the spare gives way, as long as the save itself is sound.
    fn making_room(
        &self,
        write: impl Fn() -> Result<(), StorageError>,
    ) -> Result<(), StorageError> {
        match (write(), self.slot) {
            (Err(StorageError::Full), Ok(slot)) if self.store.read(slot)?.is_some() => {
                self.store.remove(&spare(slot)).and_then(|()| write())
            }
            (outcome, _) => outcome,
        }
    }

    /// Storage may have become readable, or had space freed, since the game was loaded.
    fn reclaim_slot(&self) -> Result<&'static str, StorageError> {
        let found = self.find(&mut Notices::default());
        let is_ours = |game: &Game| self.saved().is_some_and(|ours| is_same(ours, game));
        match found.game {
            Some(other) if !is_ours(&other) && self.past.find(&other).is_none() => {
                Err(StorageError::Occupied)
            }
            _ => found.slot,
        }
    }

    fn find(&self, notices: &mut Notices) -> Found {
        let found = SLOTS.into_iter().find_map(|slot| self.open(slot, notices));
        found.unwrap_or(Found {
            slot: Err(StorageError::Occupied),
            game: None,
            unarchived_since: None,
        })
    }

    /// `None` if the slot belongs to a newer release.
    fn open(&self, slot: &'static str, notices: &mut Notices) -> Option<Found> {
        let [save, spare_copy] = [slot.to_owned(), spare(slot)].map(|key| {
            let open = |bytes: Vec<u8>| Game::from_save(&bytes).map(|it| (it, past::date(&bytes)));
            self.store.read(&key).map(|bytes| bytes.map(open))
        });
        if [&save, &spare_copy].iter().any(|it| matches!(it, Ok(Some(Err(SaveError::Newer(_)))))) {
            notices.add(Notice::Newer);
            return None;
        }
        let is_save_damaged = matches!(save, Ok(Some(Err(_))));
        let mut found = Found { slot: Ok(slot), game: None, unarchived_since: None };
        for (copy, key) in [(save, slot.to_owned()), (spare_copy, spare(slot))] {
            let cleared = match copy {
                Ok(Some(Ok((game, date)))) if found.game.is_none() => {
                    (found.game, found.unarchived_since) = (Some(game), date);
                    Ok(())
                }
                Ok(Some(Err(error))) => {
                    let item = match error {
                        _ if key != slot => Item::Spare,
                        SaveError::TooLarge => Item::OversizedGame,
                        _ => Item::Game,
                    };
                    self.store.set_aside(&key, item, notices)
                }
                Ok(_) => Ok(()),
                Err(error) => {
                    notices.add(Notice::Unreadable);
                    Err(error)
                }
            };
            found.slot = cleared.and(found.slot);
        }
        if is_save_damaged && found.game.is_some() {
            notices.add(Notice::Recovered);
        }
        Some(found)
    }
}

fn spare(slot: &str) -> String {
    format!("{slot}-spare")
}

fn has_winner(game: &Game) -> bool {
    !game.winners().is_empty()
}

/// Whether the two are one game, perhaps at different moments.
fn is_same(one: &Game, other: &Game) -> bool {
    one.fingerprint() == other.fingerprint()
}
