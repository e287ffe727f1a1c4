//! The saved game: its record as JSON, with a version and a checksum. See `docs/saves.md`.

use serde::Deserialize;
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

use super::Game;

const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    #[error("the save is larger than 1 MB")]
    TooLarge,
    #[error("the save has format {0}, from a newer version of Ludo")]
    Newer(u64),
    #[error("the save is damaged: {0}")]
    Damaged(String),
}

/// Only `version` is sure to be there in every format.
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
        let game = serde_json::to_string(self).expect("a record holds only text and numbers");
        format!(r#"{{"version":{VERSION},"checksum":{},"game":{game}}}"#, checksum(&game))
    }

    pub fn from_save(bytes: &[u8]) -> Result<Self, SaveError> {
        if bytes.len() > Self::MAX_SAVE_BYTES {
            return Err(SaveError::TooLarge);
        }
        let damaged = |cause: &dyn ToString| SaveError::Damaged(cause.to_string());
        let text = str::from_utf8(bytes).map_err(|_| damaged(&"it is not UTF-8 text"))?;
        let envelope = serde_json::from_str(text.trim_start_matches('\u{feff}'));
        match envelope.map_err(|error| damaged(&error))? {
            Envelope { version, .. } if version > VERSION => Err(SaveError::Newer(version)),
            Envelope { version: VERSION, checksum: Some(stated), game: Some(game) } => {
                let game = without_layout(game.get());
                if stated.get() != checksum(&game) {
                    return Err(damaged(&"its checksum does not match"));
                }
                serde_json::from_str(&game).map_err(|error| damaged(&error))
            }
            Envelope { .. } => Err(damaged(&"it lacks its version, checksum or game")),
        }
    }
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
