use std::io;
use std::rc::Rc;

use super::{Item, Notice, Notices, StorageError};
use crate::game::Game;

/// Named texts that outlast the app.
pub trait Storage {
    /// May stop reading once it has more than `limit` bytes.
    fn read(&self, key: &str, limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the whole text, or fails and leaves the old one.
    fn write(&self, key: &str, text: &str) -> io::Result<()>;

    fn rename(&self, key: &str, new_key: &str) -> io::Result<()>;

    /// Succeeds if there is no such text.
    fn remove(&self, key: &str) -> io::Result<()>;
}

/// The storage as the rest of this module uses it: with a size limit, and causes for errors.
#[derive(Clone)]
pub struct Store(pub Rc<dyn Storage>);

impl Store {
    pub(super) fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StorageError> {
        self.0.read(key, Game::MAX_SAVE_BYTES).map_err(|_| StorageError::Unreadable)
    }

    pub(super) fn write(&self, key: &str, text: &str) -> Result<(), StorageError> {
        if text.len() > Game::MAX_SAVE_BYTES {
            return Err(StorageError::TooLarge);
        }
        Ok(self.0.write(key, text)?)
    }

    pub(super) fn remove(&self, key: &str) -> Result<(), StorageError> {
        Ok(self.0.remove(key)?)
    }

    /// Moves what is damaged to a key of its own, and tells the player whether that worked.
    pub(super) fn set_aside(
        &self,
        key: &str,
        item: Item,
        notices: &mut Notices,
    ) -> Result<(), StorageError> {
        let outcome = self.free_key_for(key).and_then(|free| Ok(self.0.rename(key, &free)?));
        notices.add(Notice::Damaged(item, outcome));
        outcome
    }

    fn free_key_for(&self, key: &str) -> Result<String, StorageError> {
        let mut number = 1;
        while self.read(&format!("{key}-damaged-{number}"))?.is_some() {
            number += 1;
        }
        Ok(format!("{key}-damaged-{number}"))
    }
}
