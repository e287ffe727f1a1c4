use std::cell::RefCell;
use std::io::{self, ErrorKind};
use std::rc::Rc;

use super::{Item, Notice};
use crate::game::Game;

/// Named texts that outlast the app.
pub trait Storage {
    fn keys(&self) -> io::Result<Vec<String>>;

    /// May stop reading once it has more than `limit` bytes.
    fn read(&self, key: &str, limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the whole text, or fails and leaves the old one.
    fn write(&self, key: &str, text: &str) -> io::Result<()>;

    fn rename(&self, key: &str, new_key: &str) -> io::Result<()>;

    /// Succeeds if there is no such text.
    fn remove(&self, key: &str) -> io::Result<()>;
}

/// Why something could not be stored.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StorageError {
    Full,
    Denied,
    /// What is stored cannot be read, so writing could destroy it.
    Unreadable,
    /// Another window has written there since this one last looked.
    Occupied,
    TooLarge,
}

impl From<io::Error> for StorageError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            _ => Self::Denied,
        }
    }
}

/// A storage with a size limit. It records every failure as a notice, so the player hears of it
/// even if the caller carries on.
#[derive(Clone)]
pub struct Store {
    storage: Rc<dyn Storage>,
    notices: Rc<RefCell<Vec<Notice>>>,
}

impl Store {
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self { storage, notices: Rc::default() }
    }

    /// Each notice once, in the order in which they came.
    pub fn notices(&self) -> Vec<Notice> {
        self.notices.borrow().clone()
    }

    pub fn notify(&self, notice: Notice) {
        self.dismiss(|old| match (old, notice) {
            (Notice::Damaged(old_item, _), Notice::Damaged(item, _)) => {
                old_item == item && old != notice
            }
            _ => false,
        });
        if !self.notices.borrow().contains(&notice) {
            self.notices.borrow_mut().push(notice);
        }
    }

    pub fn dismiss(&self, is_over: impl Fn(Notice) -> bool) {
        self.notices.borrow_mut().retain(|&notice| !is_over(notice));
    }

    pub(super) fn keys(&self) -> Result<Vec<String>, StorageError> {
        self.reading(self.storage.keys())
    }

    pub(super) fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StorageError> {
        self.reading(self.storage.read(key, Game::MAX_SAVE_BYTES))
    }

    pub(super) fn write(&self, key: &str, text: &str) -> Result<(), StorageError> {
        self.writing(match text.len() {
            ..=Game::MAX_SAVE_BYTES => self.storage.write(key, text).map_err(StorageError::from),
            _ => Err(StorageError::TooLarge),
        })
    }

    pub(super) fn remove(&self, key: &str) -> Result<(), StorageError> {
        self.writing(self.storage.remove(key).map_err(StorageError::from))
    }

    /// Moves what is damaged to a key of its own, and tells the player whether that worked.
    pub(super) fn set_aside(&self, key: &str, item: Item) -> Result<(), StorageError> {
        let outcome =
            self.free_key_for(key).and_then(|free| Ok(self.storage.rename(key, &free)?));
        self.notify(Notice::Damaged(item, outcome));
        outcome
    }

    fn free_key_for(&self, key: &str) -> Result<String, StorageError> {
        let mut number = 1;
        while self.read(&format!("{key}-damaged-{number}"))?.is_some() {
            number += 1;
        }
        Ok(format!("{key}-damaged-{number}"))
    }

    fn reading<T>(&self, outcome: io::Result<T>) -> Result<T, StorageError> {
        outcome
            .map_err(|_| StorageError::Unreadable)
            .inspect_err(|_| self.notify(Notice::Unreadable))
    }

    fn writing(&self, outcome: Result<(), StorageError>) -> Result<(), StorageError> {
        outcome.inspect_err(|&error| self.notify(Notice::WriteFailed(error)))
    }
}
