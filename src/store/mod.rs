//! The saved game and the settings, kept so that nothing a player stored is ever lost.

mod draft;
mod past;
mod presence;
mod preset;
mod settings;
#[cfg(all(test, feature = "native"))]
mod tests;

use std::io;

pub use draft::Draft;
pub use past::PastGame;
use presence::Presence;
pub use preset::Preset;
pub use settings::Settings;

use crate::game::{Game, SaveError};
use crate::platform::Storage;

const SETTINGS: &str = "settings";
/// The second is used only while the first holds a save from a newer release.
const GAME_SLOTS: [&str; 2] = ["game", "game-v1"];
const LIMIT: usize = Game::MAX_SAVE_BYTES;

/// Something about the stored data that the player should be told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    Damaged,
    TooLarge,
    Recovered,
    Newer,
    SettingsDamaged,
    PastGameDamaged,
    NoRandomness,
}

impl Notice {
    pub fn message_id(self) -> &'static str {
        match self {
            Self::Damaged => "notice-damaged",
            Self::TooLarge => "notice-too-large",
            Self::Recovered => "notice-recovered",
            Self::Newer => "notice-newer",
            Self::SettingsDamaged => "notice-settings",
            Self::PastGameDamaged => "notice-past-game",
            Self::NoRandomness => "notice-no-randomness",
        }
    }
}

pub struct Store {
    storage: Box<dyn Storage>,
    presence: Presence,
    /// Where the game is saved. `None` if writing could destroy something.
    slot: Option<&'static str>,
    may_write_settings: bool,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { presence: Presence::new(&*storage), storage, slot: None, may_write_settings: true }
    }

    pub fn load_settings(&mut self, notices: &mut Vec<Notice>) -> Settings {
        let Ok(Some(bytes)) = self.storage.read(SETTINGS, LIMIT) else {
            return Settings::default();
        };
        let text = str::from_utf8(&bytes).unwrap_or_default().trim_start_matches('\u{feff}');
        let settings = serde_json::from_str::<Settings>(text).ok();
        settings.filter(|settings| settings.setup.is_sound()).unwrap_or_else(|| {
            notices.push(Notice::SettingsDamaged);
            self.may_write_settings = self.set_aside(SETTINGS).is_ok();
            Settings::default()
        })
    }

    /// Settings that cannot be stored still hold until the app closes.
    pub fn save_settings(&self, settings: &Settings) {
        if let (Ok(text), true) = (serde_json::to_string(settings), self.may_write_settings) {
            self.storage.write(SETTINGS, &text).ok();
        }
    }

    pub fn load_game(&mut self, notices: &mut Vec<Notice>) -> Option<Game> {
        self.slot = None;
        for slot in GAME_SLOTS {
            let copies = [slot.to_owned(), spare(slot)].map(|key| (self.read_game(&key), key));
            if copies.iter().any(|(copy, _)| matches!(copy, Ok(Some(Err(SaveError::Newer(_)))))) {
                notices.push(Notice::Newer);
                continue;
            }
            let (mut game, mut is_writable) = (None, true);
            let told_before = notices.len();
            for (copy, key) in copies {
                match copy {
                    Ok(None) => {}
                    Ok(Some(Ok(good))) => game = game.or(Some(good)),
                    Ok(Some(Err(error))) => {
                        is_writable &= self.set_aside(&key).is_ok();
                        notices.truncate(told_before);
                        let too_large = error == SaveError::TooLarge;
                        notices.push(if too_large { Notice::TooLarge } else { Notice::Damaged });
                    }
                    Err(_) => is_writable = false,
                }
            }
            self.slot = is_writable.then_some(slot);
            if let Some(game) = game.as_ref().filter(|_| notices.len() > told_before) {
                notices.push(Notice::Recovered);
                self.write_game(game).ok();
            }
            return game;
        }
        None
    }

    /// A game that has closed joins the past games, as of `now`.
    pub fn save_game(&self, game: &Game, now: u64) -> io::Result<()> {
        let remembered = if game.is_closed() { self.remember(game, now) } else { Ok(()) };
        self.write_game(game).and(remembered)
    }

    /// Writes the save and then a spare copy, which stands in if the save is ever damaged.
    fn write_game(&self, game: &Game) -> io::Result<()> {
        let slot = self.slot.ok_or(io::ErrorKind::PermissionDenied)?;
        let text = game.to_save();
        if text.len() > LIMIT {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.storage.write(slot, &text)?;
        self.storage.write(&spare(slot), &text).ok();
        Ok(())
    }

    /// Makes this the window that plays.
    pub fn claim(&mut self) {
        self.presence.claim(&*self.storage);
    }

    /// Asks a window that is playing to say so.
    pub fn knock(&mut self) {
        self.presence.knock(&*self.storage);
    }

    /// Whether another window has said that it plays since this was last asked.
    pub fn is_claimed_elsewhere(&mut self, is_playing: bool) -> bool {
        self.presence.listen(&*self.storage, is_playing)
    }

    fn read_game(&self, key: &str) -> io::Result<Option<Result<Game, SaveError>>> {
        Ok(self.storage.read(key, LIMIT)?.map(|bytes| Game::from_save(&bytes)))
    }

    fn set_aside(&self, key: &str) -> io::Result<()> {
        let mut number = 1;
        loop {
            let new_key = format!("{key}-damaged-{number}");
            if self.storage.read(&new_key, 0)?.is_none() {
                return self.storage.rename(key, &new_key);
            }
            number += 1;
        }
    }
}

fn spare(slot: &str) -> String {
    format!("{slot}-spare")
}
