use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use crate::serde_text::serde_as_text;

/// A seat at the board, in clockwise order from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    Red,
    Green,
    Yellow,
    Blue,
}

impl Colour {
    pub const ALL: [Self; 4] = [Self::Red, Self::Green, Self::Yellow, Self::Blue];

    /// The colour `seats` places further clockwise.
    #[inline]
    pub const fn clockwise(self, seats: usize) -> Self {
        // This compiles to arithmetic, where an index into `ALL` is a read from memory.
        match (self as usize + seats % 4) % 4 {
            0 => Self::Red,
            1 => Self::Green,
            2 => Self::Yellow,
            _ => Self::Blue,
        }
    }

    /// The colour across the board, which is the partner in a game of teams.
    pub const fn opposite(self) -> Self {
        self.clockwise(2)
    }

    pub const fn name(self) -> &'static str {
        ["red", "green", "yellow", "blue"][self as usize]
    }

    /// The colour's letter in the notation.
    pub const fn letter(self) -> &'static str {
        ["r", "g", "y", "b"][self as usize]
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{0}' is not a colour: use red, green, yellow or blue")]
pub struct UnknownColour(String);

impl FromStr for Colour {
    type Err = UnknownColour;

    fn from_str(text: &str) -> Result<Self, UnknownColour> {
        Self::ALL
            .into_iter()
            .find(|colour| colour.name().eq_ignore_ascii_case(text))
            .ok_or_else(|| UnknownColour(text.to_owned()))
    }
}

serde_as_text!(Colour);

/// One value for each colour.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct ByColour<T>(pub [T; 4]);

impl<T> ByColour<T> {
    pub fn from_fn(value_of: impl FnMut(Colour) -> T) -> Self {
        Self(Colour::ALL.map(value_of))
    }
}

impl<T> Index<Colour> for ByColour<T> {
    type Output = T;

    fn index(&self, colour: Colour) -> &T {
        &self.0[colour as usize]
    }
}

impl<T> IndexMut<Colour> for ByColour<T> {
    fn index_mut(&mut self, colour: Colour) -> &mut T {
        &mut self.0[colour as usize]
    }
}

/// A set of colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Colours(u8);

impl Colours {
    /// The colours that pass `test`.
    pub fn such_that(mut test: impl FnMut(Colour) -> bool) -> Self {
        let bit = |colour: Colour| u8::from(test(colour)) << colour as u8;
        Self(Colour::ALL.into_iter().map(bit).sum())
    }

    pub const fn contains(self, colour: Colour) -> bool {
        self.0 >> colour as u8 & 1 == 1
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Colour> {
        Colour::ALL.into_iter().filter(move |&colour| self.contains(colour))
    }

    /// The first member clockwise after `colour`, which itself need not be one.
    pub const fn next_after(self, colour: Colour) -> Colour {
        let twice_round = (self.0 | self.0 << 4) >> (colour as u8 + 1);
        colour.clockwise(1 + twice_round.trailing_zeros() as usize)
    }

    pub(crate) const fn with(self, colour: Colour) -> Self {
        Self(self.0 | 1 << colour as u8)
    }

    pub(crate) const fn without(self, colour: Colour) -> Self {
        Self(self.0 & !(1 << colour as u8))
    }
}
