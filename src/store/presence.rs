//! Which window plays. It needs nothing but the storage, so it works on plain HTTP and on the
//! desktop, and a window that was killed leaves no lock behind.
//!
//! The window that plays writes a new token to `playing`. A window that opens writes one to
//! `knock`, and the one that plays answers by writing to `playing` again. Any window that sees a
//! token in `playing` that it has not seen before knows that the game is being played elsewhere.

use crate::platform::Storage;

pub struct Presence {
    playing: Mailbox,
    knock: Mailbox,
}

impl Presence {
    pub fn new(storage: &dyn Storage) -> Self {
        Self { playing: Mailbox::new(storage, "playing"), knock: Mailbox::new(storage, "knock") }
    }

    pub fn claim(&mut self, storage: &dyn Storage) {
        self.playing.post(storage);
    }

    pub fn knock(&mut self, storage: &dyn Storage) {
        self.knock.post(storage);
    }

    /// Answers a knock if this window plays, and says whether another has claimed the game.
    pub fn listen(&mut self, storage: &dyn Storage, is_playing: bool) -> bool {
        let is_claimed = self.playing.has_news(storage);
        if self.knock.has_news(storage) && is_playing && !is_claimed {
            self.claim(storage);
        }
        is_claimed
    }
}

struct Mailbox {
    key: &'static str,
    last_seen: Option<Vec<u8>>,
}

impl Mailbox {
    fn new(storage: &dyn Storage, key: &'static str) -> Self {
        let mut mailbox = Self { key, last_seen: None };
        mailbox.has_news(storage);
        mailbox
    }

    fn post(&mut self, storage: &dyn Storage) {
        let token = getrandom::u32().unwrap_or_default().to_string();
        if storage.write(self.key, &token).is_ok() {
            self.last_seen = Some(token.into_bytes());
        }
    }

    fn has_news(&mut self, storage: &dyn Storage) -> bool {
        let Ok(Some(token)) = storage.read(self.key, 16) else { return false };
        self.last_seen.replace(token) != self.last_seen
    }
}
