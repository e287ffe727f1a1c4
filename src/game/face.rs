use std::fmt;
use std::str::FromStr;

use super::SetupError;
use crate::rules::Colour;
use crate::serde_text::serde_as_text;

/// Makes [`Face`] from one list. A name is also that of the drawing in `assets/faces`.
macro_rules! faces {
    ($($face:ident $name:literal)+) => {
        /// The animal that stands for a person. As text it is its [`Face::name`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Face {
            $($face),+
        }

        impl Face {
            pub const ALL: &'static [Self] = &[$(Self::$face),+];

            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$face => $name),+
                }
            }

            /// An SVG with a group for each mood.
            #[cfg(feature = "ui")]
            pub(crate) const fn drawing(self) -> &'static str {
                match self {
                    $(Self::$face => include_str!(concat!("../../assets/faces/", $name, ".svg"))),+
                }
            }
        }
    };
}

faces! {
    Fox "fox"
    Panda "panda"
    Frog "frog"
    Cat "cat"
    Dog "dog"
    Rabbit "rabbit"
    Bear "bear"
    Lion "lion"
    Owl "owl"
    Monkey "monkey"
    Penguin "penguin"
    Elephant "elephant"
}

impl Face {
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
