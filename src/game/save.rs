//! The saved game: its record as JSON, with a version and a checksum. See `docs/saves.md`.

use serde::Deserialize;
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

use super::Game;
use super::migration::FORMAT;
use super::record::Record;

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

impl Game {
    pub const MAX_SAVE_BYTES: usize = 1_000_000;

    pub fn to_save(&self) -> String {
        let game =
            serde_json::to_string(self.record()).expect("a record holds only text and numbers");
        let format = self.record().format();
        format!(r#"{{"version":{format},"checksum":{},"game":{game}}}"#, checksum(&game))
    }

    pub fn from_save(bytes: &[u8]) -> Result<Self, SaveError> {
        if bytes.len() > Self::MAX_SAVE_BYTES {
            return Err(SaveError::TooLarge);
        }
        let damaged = |cause: &dyn ToString| SaveError::Damaged(cause.to_string());
        let text = str::from_utf8(bytes).map_err(|_| damaged(&"it is not UTF-8 text"))?;
        let envelope = serde_json::from_str(text.trim_start_matches('\u{feff}'));
        match envelope.map_err(|error| damaged(&error))? {
            Envelope { version, .. } if version > u64::from(FORMAT) => {
                Err(SaveError::Newer(version))
            }
            Envelope { version: version @ 1.., checksum: Some(stated), game: Some(game) } => {
                let game = without_layout(game.get());
                if stated.get() != checksum(&game) {
                    return Err(damaged(&"its checksum does not match"));
                }
                // The checksum holds, so some release wrote this just as it is.
                let record = fully_known(&game).filter(|it| it.seats_fit(version as u32));
                let record = record.ok_or(SaveError::Newer(version))?;
                record.replay(version as u32).map_err(|error| damaged(&error))
            }
            Envelope { .. } => Err(damaged(&"it lacks its version, checksum or game")),
        }
    }
}

/// The record, if this release knows every field and value in it.
fn fully_known(json: &str) -> Option<Record> {
    let mut has_unknown_field = false;
    let mut parser = serde_json::Deserializer::from_str(json);
    let record = serde_ignored::deserialize(&mut parser, |_| has_unknown_field = true);
    record.ok().filter(|_| !has_unknown_field)
}

/// As a JSON string.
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
