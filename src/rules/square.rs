use super::Colour;

/// One of the 52 squares of the shared track, numbered clockwise from red's start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    pub(crate) const COUNT: u8 = 52;
    const PER_COLOUR: u8 = Self::COUNT / 4;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    pub const fn start_of(colour: Colour) -> Self {
        Self(colour as u8 * Self::PER_COLOUR)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// Whether the square carries a star in classic play. [`super::Rules::is_safe`] knows the rest.
    pub const fn is_star(self) -> bool {
        matches!(self.0 % Self::PER_COLOUR, 0 | 8)
    }

    pub(super) const fn ahead(self, steps: u8) -> Self {
        Self((self.0 + steps) % Self::COUNT)
    }

    pub fn cell(self) -> Cell {
        let (column, row) = match self.0 % Self::PER_COLOUR {
            step @ 0..=4 => (step + 1, 6),
            step @ 5..=10 => (6, 10 - step),
            step => (step - 4, 0),
        };
        Cell { column, row }.turned_to(Colour::Red.clockwise((self.0 / Self::PER_COLOUR).into()))
    }
}

/// A place on the board's 15 by 15 grid, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub column: u8,
    pub row: u8,
}

impl Cell {
    /// Turns a cell on red's way into the matching cell on the way of `colour`.
    pub(super) fn turned_to(self, colour: Colour) -> Self {
        (0..colour as u8).fold(self, |cell, _| Self { column: 14 - cell.row, row: cell.column })
    }
}
