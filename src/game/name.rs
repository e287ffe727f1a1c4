use std::fmt;
use std::str::FromStr;

use unicode_segmentation::UnicodeSegmentation;

use crate::serde_text::serde_as_text;

/// What a player is called, in any script. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    #[error("a name has at most {} letters and {} bytes", Name::MAX_GRAPHEMES, Name::MAX_BYTES)]
    TooLong,
}

impl Name {
    pub const MAX_GRAPHEMES: usize = 24;
    pub const MAX_BYTES: usize = 256;

    /// As much of `text` as fits, cut between graphemes.
    pub fn clipped(text: &str) -> Self {
        let mut name = String::new();
        for grapheme in one_line(text).graphemes(true).take(Self::MAX_GRAPHEMES) {
            if name.len() + grapheme.len() > Self::MAX_BYTES {
                break;
            }
            name.push_str(grapheme);
        }
        Self(name.trim_end().to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Trims the text, and makes one space of each run of spaces, line breaks and control characters.
fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        let name = Self::clipped(text);
        if name.0 == one_line(text) { Ok(name) } else { Err(NameError::TooLong) }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

serde_as_text!(Name);
