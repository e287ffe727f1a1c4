//! What a window knows of itself and asks of the others. It needs nothing but storage, so it works
//! on plain HTTP and on the desktop, and a window that was killed leaves no lock behind.
//!
//! A window that opens knocks. Each window with a game at its table answers by writing that game
//! again, and an entry that changes under a window's eyes is being played elsewhere.

use super::entry::new_stamp;
use super::{GameId, Store};

const KNOCK: &str = "knock";
const LAST_GAME: &str = "last-game";

pub struct Presence {
    shared: Store,
    /// This window's alone. It outlasts a reload.
    own: Store,
    last_knock: Option<Vec<u8>>,
    last_game: Option<(GameId, u32)>,
}

impl Presence {
    pub fn new(shared: Store, own: Store) -> Self {
        let read = |store: &Store, key| store.read(key).ok().flatten();
        let last_game = read(&own, LAST_GAME).and_then(|it| serde_json::from_slice(&it).ok());
        Self { last_knock: read(&shared, KNOCK), last_game, shared, own }
    }

    pub fn knock(&mut self) {
        let text = new_stamp().to_string();
        if self.shared.write(KNOCK, &text).is_ok() {
            self.last_knock = Some(text.into_bytes());
        }
    }

    /// Whether another window has knocked since this was last asked.
    pub fn has_been_asked(&mut self) -> bool {
        let Ok(Some(text)) = self.shared.read(KNOCK) else { return false };
        self.last_knock.replace(text) != self.last_knock
    }

    /// The game that this window played last, and the stamp that it left on it.
    pub fn last_game(&self) -> Option<(GameId, u32)> {
        self.last_game
    }

    pub fn note_last_game(&mut self, id: GameId, stamp: u32) {
        self.last_game = Some((id, stamp));
        let text = serde_json::to_string(&(id, stamp)).expect("it is a text and a number");
        _ = self.own.write(LAST_GAME, &text);
    }
}
