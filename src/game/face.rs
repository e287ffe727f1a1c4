use std::fmt;
use std::str::FromStr;

use super::SetupError;
use crate::rules::Colour;
use crate::serde_text::serde_as_text;

/// The animal that stands for a person. As text it is its [`Face::name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Face {
    Fox,
    Panda,
    Frog,
    Cat,
    Dog,
    Rabbit,
    Bear,
    Lion,
    Owl,
    Monkey,
    Penguin,
    Elephant,
}

impl Face {
    pub const ALL: &'static [Self] = &[
        Self::Fox,
        Self::Panda,
        Self::Frog,
        Self::Cat,
        Self::Dog,
        Self::Rabbit,
        Self::Bear,
        Self::Lion,
        Self::Owl,
        Self::Monkey,
        Self::Penguin,
        Self::Elephant,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Fox => "fox",
            Self::Panda => "panda",
            Self::Frog => "frog",
            Self::Cat => "cat",
            Self::Dog => "dog",
            Self::Rabbit => "rabbit",
            Self::Bear => "bear",
            Self::Lion => "lion",
            Self::Owl => "owl",
            Self::Monkey => "monkey",
            Self::Penguin => "penguin",
            Self::Elephant => "elephant",
        }
    }

    /// The face of someone who has chosen none.
    pub const fn default_for(colour: Colour) -> Self {
        match colour {
            Colour::Red => Self::Fox,
            Colour::Green => Self::Panda,
            Colour::Yellow => Self::Frog,
            Colour::Blue => Self::Penguin,
        }
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Face {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let face = Self::ALL.iter().copied().find(|face| face.name() == text);
        face.ok_or_else(|| SetupError::UnknownFace(text.to_owned()))
    }
}

serde_as_text!(Face);
