//! The saved game: its record as JSON, with a version and a checksum. See `docs/saves.md`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

use super::migration::FORMAT;
use super::record::{Practice, Record};
use super::share::letters::{self, TurnsPart};
use super::{DiceKey, Game, Setup};

/// The first format in which a save has letters. Before it, each entry was written out.
const FORMAT_WITH_LETTERS: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    #[error("the save is larger than 1 MB")]
    TooLarge,
    /// Its format is newer, or it holds something that this release does not know. The number is
    /// the format that it states.
    #[error("the save is from a newer version of Ludo")]
    Newer(u64),
    #[error("the save is damaged: {0}")]
    Damaged(String),
}

/// Only `version` is sure to be there in every format. Other fields beside these are ignored.
#[derive(Deserialize)]
struct Envelope<'a> {
    version: u64,
    #[serde(borrow)]
    checksum: Option<&'a RawValue>,
    #[serde(borrow)]
    game: Option<&'a RawValue>,
}

/// A record with one letter for each entry, which takes a tenth of the room.
#[derive(Serialize, Deserialize)]
struct Compact {
    setup: Setup,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    practice: Option<Practice>,
    key: DiceKey,
    turns: Vec<TurnsPart>,
}

impl Game {
    pub const MAX_SAVE_BYTES: usize = 1_000_000;

    pub fn to_save(&self) -> String {
        let Record { setup, practice, key, .. } = self.record();
        let (setup, practice, turns) = (setup.clone(), practice.clone(), letters::written(self));
        let game = serde_json::to_string(&Compact { setup, practice, key: *key, turns })
            .expect("a record holds only text and numbers");
        format!(r#"{{"version":{FORMAT},"checksum":{},"game":{game}}}"#, checksum(&game))
    }

    pub fn from_save(bytes: &[u8]) -> Result<Self, SaveError> {
        let (format, json) = unwrapped(bytes)?;
        replay(format, &json)
    }

    /// Whether a save is as some release wrote it. This does not play it through.
    #[cfg_attr(not(feature = "ui"), allow(dead_code))]
    pub(crate) fn is_intact_save(bytes: &[u8]) -> bool {
        matches!(unwrapped(bytes), Ok(_) | Err(SaveError::Newer(_)))
    }
}

/// A save's format and its game, if its checksum holds.
fn unwrapped(bytes: &[u8]) -> Result<(u32, String), SaveError> {
    if bytes.len() > Game::MAX_SAVE_BYTES {
        return Err(SaveError::TooLarge);
    }
    let text = str::from_utf8(bytes).map_err(|_| damaged(&"it is not UTF-8 text"))?;
    let envelope = serde_json::from_str(text.trim_start_matches('\u{feff}'));
    match envelope.map_err(|error| damaged(&error))? {
        Envelope { version, .. } if version > u64::from(FORMAT) => Err(SaveError::Newer(version)),
        Envelope { version: version @ 1.., checksum: Some(stated), game: Some(game) } => {
            let game = without_layout(game.get());
            let holds = |json: &str| stated.get() == checksum(json);
            if !holds(&game) && !as_we_write_it(&game).is_some_and(|it| holds(&it)) {
                return Err(damaged(&"its checksum does not match"));
            }
            Ok((version as u32, game))
        }
        Envelope { .. } => Err(damaged(&"it lacks its version, checksum or game")),
    }
}

/// A tool may have reordered the keys or escaped the letters, which changes no meaning.
fn as_we_write_it(json: &str) -> Option<String> {
    serde_json::to_string(&fully_known::<Compact>(json)?).ok()
}

fn damaged(cause: &dyn ToString) -> SaveError {
    SaveError::Damaged(cause.to_string())
}

/// The checksum of `json` holds, so some release wrote it just as it is.
fn replay(format: u32, json: &str) -> Result<Game, SaveError> {
    let newer = SaveError::Newer(format.into());
    if format < FORMAT_WITH_LETTERS {
        let record = fully_known(json).filter(|it: &Record| it.seats_fit(format)).ok_or(newer)?;
        return record.replay(format).map_err(|error| damaged(&error));
    }
    let Compact { setup, practice, key, turns } = fully_known(json).ok_or(newer)?;
    let begun = Game::begin(Record { setup, practice, key, entries: Vec::new() });
    letters::replay(format, begun.map_err(|error| damaged(&error))?, turns)
}

/// The record, if this release knows every field and value in it.
fn fully_known<R: DeserializeOwned>(json: &str) -> Option<R> {
    let mut has_unknown_field = false;
    let mut parser = serde_json::Deserializer::from_str(json);
    let record = serde_ignored::deserialize(&mut parser, |_| has_unknown_field = true);
    record.ok().filter(|_| !has_unknown_field)
}

/// The checksum of a game's JSON, in quotes, as it stands in a save.
fn checksum(game: &str) -> String {
    format!("\"{:x}\"", Sha256::digest(game))
}

/// Drops the white space outside strings, so that an editor's indenting is no damage.
fn without_layout(json: &str) -> String {
    let (mut in_string, mut escaped) = (false, false);
    let keep = |&c: &char| {
        in_string ^= c == '"' && !escaped;
        escaped = c == '\\' && !escaped;
        in_string || !c.is_ascii_whitespace()
    };
    json.chars().filter(keep).collect()
}
