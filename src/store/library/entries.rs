//! Reads and writes single entries, and never writes over one that this window has not seen.

use std::collections::BTreeMap;

use super::Lost;
use crate::game::SaveError;
use crate::store::entry::{Head, clear_away};
use crate::store::index;
use crate::store::{Entry, GameId, StorageError, Store};

pub(super) struct Entries {
    store: Store,
    /// Each entry's text as it was last read or written. One that was read comes with its game, which
    /// spares playing it through again.
    seen: BTreeMap<GameId, (Vec<u8>, Option<Entry>)>,
}

impl Entries {
    pub fn new(store: Store) -> Self {
        Self { store, seen: BTreeMap::new() }
    }

    pub fn last_seen(&self, id: GameId) -> Option<Head> {
        self.seen.get(&id).map(|(bytes, _)| Head::of(bytes))
    }

    /// Frees the memory of a game that is not going to be shown.
    pub fn forget(&mut self, id: GameId) {
        self.seen.remove(&id);
    }

    pub fn read(&mut self, id: GameId) -> Result<Option<Entry>, StorageError> {
        let Some(bytes) = self.store.read(&id.key())? else { return Ok(None) };
        if let Some((_, Some(entry))) = self.seen.get(&id).filter(|(seen, _)| *seen == bytes) {
            return Ok(Some(entry.clone()));
        }
        let Some(entry) = self.parse(&id.key(), &bytes) else { return Ok(None) };
        self.seen.insert(id, (bytes, Some(entry.clone())));
        Ok(Some(entry))
    }

    pub fn read_spare(&self, id: GameId) -> Result<Option<Entry>, StorageError> {
        let key = id.spare_key();
        Ok(self.store.read(&key)?.and_then(|bytes| self.parse(&key, &bytes)))
    }

    /// What another window has done to the entry since this one last saw it.
    pub fn lost(&self, id: GameId) -> Option<Lost> {
        let Some(bytes) = self.store.read(&id.key()).ok()? else {
            // If the index is gone too, all storage was cleared, and the game is simply saved
            // again.
            let is_there = |key: &str| self.store.read(key).is_ok_and(|bytes| bytes.is_some());
            let is_deleted =
                self.seen.contains_key(&id) && !is_there(&id.spare_key()) && is_there(index::KEY);
            return is_deleted.then_some(Lost::Deleted);
        };
        let is_anothers = !self.is_seen(id, &bytes)
            && matches!(Entry::parse(&bytes), Ok(_) | Err(SaveError::Newer(_)));
        is_anothers.then_some(Lost::TakenOver)
    }

    /// Writes the entry and removes its spare copy, which would be out of date.
    pub fn write(&mut self, id: GameId, entry: &Entry) -> Result<(), StorageError> {
        self.write_text(id, &entry.to_text())?;
        _ = self.store.remove(&id.spare_key());
        Ok(())
    }

    pub fn write_with_spare(&mut self, id: GameId, entry: &Entry) -> Result<(), StorageError> {
        let text = entry.to_text();
        self.write_text(id, &text)?;
        // The game is safe without its spare copy, and the store records the failure.
        if self.store.write(&id.spare_key(), &text).is_err() {
            _ = self.store.remove(&id.spare_key());
        }
        Ok(())
    }

    /// Removes the spare copy first, or it could bring the game back.
    pub fn remove(&mut self, id: GameId) -> Result<(), StorageError> {
        self.store.remove(&id.spare_key())?;
        self.store.remove(&id.key()).inspect(|()| self.forget(id))
    }

    fn write_text(&mut self, id: GameId, text: &str) -> Result<(), StorageError> {
        let key = id.key();
        let is_sound = match self.store.read(&key)? {
            None => false,
            Some(bytes) if self.is_seen(id, &bytes) => true,
            Some(bytes) => match Entry::parse(&bytes) {
                Ok(_) => return Err(StorageError::Occupied),
                Err(error) => clear_away(&self.store, &key, &error).map(|()| false)?,
            },
        };
        match self.store.write(&key, text) {
            // Removing the spare copy makes room, which is safe only while the entry itself is
            // sound.
            Err(StorageError::Full) if is_sound => {
                self.store.remove(&id.spare_key()).and_then(|()| self.store.write(&key, text))
            }
            outcome => outcome,
        }?;
        self.seen.insert(id, (text.into(), None));
        Ok(())
    }

    fn is_seen(&self, id: GameId, bytes: &[u8]) -> bool {
        self.seen.get(&id).is_some_and(|(seen, _)| seen == bytes)
    }

    fn parse(&self, key: &str, bytes: &[u8]) -> Option<Entry> {
        Entry::parse(bytes).inspect_err(|error| _ = clear_away(&self.store, key, error)).ok()
    }
}
