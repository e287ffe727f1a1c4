use std::cell::Cell;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};

use super::Memory;
use crate::store::Storage;

/// Storage as a browser has it: with a quota, and able to refuse.
#[derive(Default)]
pub struct Disk {
    texts: Memory,
    quota: Cell<Option<usize>>,
    pub is_unreadable: Cell<bool>,
    /// After so many more changes the power is cut, and no other gets through.
    pub changes_left: Cell<Option<usize>>,
    pub reads: Cell<usize>,
    pub bytes_written: Cell<usize>,
}

impl Disk {
    pub fn all(&self) -> BTreeMap<String, String> {
        self.texts.0.borrow().clone()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.texts.0.borrow().get(key).cloned()
    }

    pub fn put(&self, key: &str, text: &str) {
        self.texts.write(key, text).unwrap();
    }

    pub fn size(&self) -> usize {
        self.texts.0.borrow().iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    pub fn leave_room_for(&self, characters: usize) {
        self.quota.set(Some(self.size() + characters));
    }

    /// Nothing at all can be written, as when other sites have taken more than the room.
    pub fn overfill(&self) {
        self.quota.set(Some(0));
    }

    fn check_readable(&self) -> io::Result<()> {
        if self.is_unreadable.get() { Err(ErrorKind::PermissionDenied.into()) } else { Ok(()) }
    }

    fn count_a_change(&self) -> io::Result<()> {
        let left = self.changes_left.get();
        self.changes_left.set(left.map(|left| left.saturating_sub(1)));
        if left == Some(0) {
            Err(ErrorKind::PermissionDenied.into())
        } else {
            self.check_readable()
        }
    }
}

impl Storage for Disk {
    fn keys(&self) -> io::Result<Vec<String>> {
        self.check_readable().and_then(|()| self.texts.keys())
    }

    fn read(&self, key: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.reads.update(|reads| reads + 1);
        self.check_readable().and_then(|()| self.texts.read(key, limit))
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        self.count_a_change()?;
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        if self
            .quota
            .get()
            .is_some_and(|quota| self.size() - freed + key.len() + text.len() > quota)
        {
            return Err(ErrorKind::StorageFull.into());
        }
        self.bytes_written.update(|bytes| bytes + text.len());
        self.texts.write(key, text)
    }

    fn rename(&self, key: &str, new_key: &str) -> io::Result<()> {
        self.write(new_key, &self.get(key).unwrap()).and_then(|()| self.remove(key))
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.count_a_change().and_then(|()| self.texts.remove(key))
    }
}
