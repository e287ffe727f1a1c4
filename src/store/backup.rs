//! One file with all that a family has stored. Restoring it merges, and never deletes.

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::settings_file::{readable, to_json};
use super::{Library, StorageError};
use crate::family::Settings;
use crate::game::{FORMAT, Game};

/// Every backup begins with this, which tells one that was cut short from some other file.
const HEAD: &str = r#"{"ludo":"backup""#;

pub struct Backup {
    settings: Settings,
    unreadable_people: usize,
    unreadable_sets: usize,
    /// Each is checked as it comes in, so that a damaged one costs no other.
    games: Vec<Box<RawValue>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BackupError {
    TooLarge,
    NotABackup,
    CutShort,
    Damaged,
    Newer,
}

/// What came in, and what did not.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Restored {
    /// New ones, and those that had been played further.
    pub games: usize,
    pub people: usize,
    pub sets: usize,
    pub has_settings: bool,
    /// How many games could not be stored, and why.
    pub left_out: Option<(usize, StorageError)>,
    /// Why the people, rule sets and settings could not be stored.
    pub settings_error: Option<StorageError>,
    pub unreadable_games: usize,
    pub newer_games: usize,
    pub unreadable_people: usize,
    pub unreadable_sets: usize,
}

/// The outside of a backup. Only the first two fields are sure to exist in every format.
#[derive(Deserialize)]
struct Envelope<'a> {
    ludo: String,
    version: u64,
    #[serde(borrow)]
    settings: Option<&'a RawValue>,
    #[serde(borrow)]
    games: Option<&'a RawValue>,
}

impl Backup {
    pub const MAX_BYTES: usize = 20_000_000;

    /// Fails only if the file would be too large to restore.
    pub fn write(library: &mut Library, settings: &Settings) -> Result<String, BackupError> {
        let (settings, games) = (to_json(settings), library.export().join(",\n"));
        let text = format!(
            "{HEAD},\"version\":{FORMAT},\"settings\":{settings},\"games\":[\n{games}\n]}}"
        );
        // A name may hold U+FFFD. It is escaped, or the reader would take it for damage to the
        // file.
        let text = text.replace(char::REPLACEMENT_CHARACTER, "\\ufffd");
        if text.len() > Self::MAX_BYTES { Err(BackupError::TooLarge) } else { Ok(text) }
    }

    /// Bytes that were no text have become U+FFFD.
    pub fn read(text: &str) -> Result<Self, BackupError> {
        if text.len() > Self::MAX_BYTES {
            return Err(BackupError::TooLarge);
        }
        let is_malformed = text.contains(char::REPLACEMENT_CHARACTER);
        // A file that was cut short may end in half a character.
        let text = text.trim_end_matches(char::REPLACEMENT_CHARACTER);
        match serde_json::from_str(text) {
            Ok(Envelope { ludo, .. }) if ludo != "backup" => Err(BackupError::NotABackup),
            Ok(Envelope { version, .. }) if version > u64::from(FORMAT) => Err(BackupError::Newer),
            Ok(Envelope { settings: Some(settings), games: Some(games), .. }) if !is_malformed => {
                Self::from_parts(settings.get(), games.get()).ok_or(BackupError::Damaged)
            }
            Err(_) if !begins_like_a_backup(text) => Err(BackupError::NotABackup),
            Err(error) if error.is_eof() => Err(BackupError::CutShort),
            _ => Err(BackupError::Damaged),
        }
    }

    /// `keep` stores the merged settings. They go first, so that games cannot take their room.
    pub fn restore(
        self,
        library: &mut Library,
        mut settings: Settings,
        keep: impl FnOnce(Settings) -> Result<(), StorageError>,
    ) -> Restored {
        let mut restored = Restored {
            people: settings.add_people(&self.settings.people),
            sets: settings.add_sets(&self.settings.own_sets),
            has_settings: replace_defaults(&mut settings, &self.settings),
            ..Restored::default()
        };
        if restored != Restored::default()
            && let Err(error) = keep(settings)
        {
            restored = Restored { settings_error: Some(error), ..Restored::default() };
        }
        (restored.unreadable_people, restored.unreadable_sets) =
            (self.unreadable_people, self.unreadable_sets);
        library.import(self.games.iter().map(|game| game.get()), &mut restored);
        restored
    }

    fn from_parts(settings: &str, games: &str) -> Option<Self> {
        let settings = Some(settings).filter(|text| text.len() <= Game::MAX_SAVE_BYTES)?;
        let stored: Value = serde_json::from_str(settings).ok()?;
        let settings = readable(&stored);
        let listed = |field: &str| match &stored[field] {
            Value::Null => 0,
            Value::Array(items) => items.len(),
            _ => 1,
        };
        Some(Self {
            unreadable_people: listed("people").saturating_sub(settings.people.len()),
            unreadable_sets: listed("own_sets").saturating_sub(settings.own_sets.len()),
            settings,
            games: serde_json::from_str(games).ok()?,
        })
    }
}

fn begins_like_a_backup(text: &str) -> bool {
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(HEAD.len()).collect();
    !start.is_empty() && HEAD.starts_with(&start)
}

/// Copies each setting from the backup that this device has left at its default, and says whether
/// any changed.
fn replace_defaults(own: &mut Settings, theirs: &Settings) -> bool {
    let (mut merged, defaults) = (to_json(own), to_json(&Settings::default()));
    for (name, value) in to_json(theirs).as_object().into_iter().flatten() {
        if merged[name] == defaults[name] {
            merged[name] = value.clone();
        }
    }
    std::mem::replace(own, readable(&merged)) != *own
}
