use std::fmt;
use std::str::FromStr;

use crate::serde_text::serde_as_text;

// `THEMES`: the name of each file in `assets/styles/tables`. See `build/main.rs`.
include!(concat!(env!("OUT_DIR"), "/themes.rs"));

/// What players call a table: the colours of the cloth, the wood and the cards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme(usize);

#[derive(Debug, thiserror::Error)]
#[error("that is not a table")]
pub struct UnknownTheme;

impl Theme {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..THEMES.len()).map(Self)
    }

    pub fn name(self) -> &'static str {
        THEMES[self.0]
    }
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Theme {
    type Err = UnknownTheme;

    fn from_str(name: &str) -> Result<Self, UnknownTheme> {
        Self::all().find(|theme| theme.name() == name).ok_or(UnknownTheme)
    }
}

serde_as_text!(Theme);
