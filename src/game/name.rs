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

    /// Whether it is the same as `other` but for capitals, in any script.
    #[doc(hidden)]
    pub fn reads_as(&self, other: &str) -> bool {
        // Upper case first, which makes "ß" and "ss", or "ς" and "σ", the same.
        self.as_str().to_uppercase().to_lowercase() == other.to_uppercase().to_lowercase()
    }

    /// As much of `text` as fits, cut between graphemes.
    pub fn clipped(text: &str) -> Self {
        let mut name = String::new();
        for grapheme in one_line(text).graphemes(true).take(Self::MAX_GRAPHEMES) {
            if name.len() + grapheme.len() > Self::MAX_BYTES {
                break;
            }
            name.push_str(grapheme);
        }
        Self(one_line(&name))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Trims the text, and makes one space of each run of spaces, line breaks and control characters.
/// A text that shows nothing becomes empty.
fn one_line(text: &str) -> String {
    if text.chars().all(is_blank) {
        return String::new();
    }
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Whether a character shows nothing by itself: a space, a control, one of Unicode's
/// `Default_Ignorable_Code_Point`s, or one of the few others that fonts leave empty.
pub(super) fn is_blank(c: char) -> bool {
    let is_ignorable = matches!(c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}'..='\u{1160}' | '\u{17b4}'..='\u{17b5}'
        | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}'
        | '\u{fff0}'..='\u{fff8}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}'
        | '\u{e0000}'..='\u{e0fff}'
    );
    let is_left_empty = matches!(c, '\u{2800}' | '\u{fff9}'..='\u{fffc}' | '\u{1d159}');
    c.is_whitespace() || c.is_control() || is_ignorable || is_left_empty
}

/// Whether a character says which way the text around it runs.
pub(super) fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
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
