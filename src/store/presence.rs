//! Which window plays. It needs nothing but the storage, so it works on plain HTTP and on the
//! desktop, and a window that was killed leaves no lock behind.
//!
//! The window that plays writes a new token as its claim. A window that opens writes one as a
//! question, and the one that plays answers with a new claim. Any window that sees a claim that it
//! has not seen before knows that the game is being played elsewhere.

use super::Store;

pub struct Presence {
    claims: Token,
    questions: Token,
}

impl Presence {
    pub fn new(store: &Store) -> Self {
        Self { claims: Token::new(store, "playing"), questions: Token::new(store, "knock") }
    }

    /// Makes this the window that plays.
    pub fn claim(&mut self) {
        self.claims.renew();
    }

    pub fn ask_who_plays(&mut self) {
        self.claims.has_changed();
        self.questions.renew();
    }

    /// Whether another window has claimed the game since this was last asked. A window that plays
    /// also answers here.
    pub fn is_claimed_elsewhere(&mut self, is_playing: bool) -> bool {
        let is_claimed = self.claims.has_changed();
        if self.questions.has_changed() && is_playing && !is_claimed {
            self.claim();
        }
        is_claimed
    }
}

struct Token {
    store: Store,
    key: &'static str,
    last_seen: Option<Vec<u8>>,
}

impl Token {
    fn new(store: &Store, key: &'static str) -> Self {
        let mut token = Self { store: store.clone(), key, last_seen: None };
        token.has_changed();
        token
    }

    fn renew(&mut self) {
        let text = getrandom::u32().unwrap_or_default().to_string();
        if self.store.write(self.key, &text).is_ok() {
            self.last_seen = Some(text.into_bytes());
        }
    }

    fn has_changed(&mut self) -> bool {
        let Ok(Some(text)) = self.store.read(self.key) else { return false };
        self.last_seen.replace(text) != self.last_seen
    }
}
