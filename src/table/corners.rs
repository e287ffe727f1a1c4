use crate::game::Setup;
use crate::rules::{Cell, Colour, Progress};

/// Which colour sits in which corner: how many quarter turns clockwise the board is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corners(usize);

impl Corners {
    /// With this colour at the bottom left.
    pub const fn seen_by(colour: Colour) -> Self {
        Self(3 - colour as usize)
    }

    /// As the first person sees it, or the first bot if nobody else plays.
    pub fn of(setup: &Setup) -> Self {
        let people = setup.people();
        Self::seen_by(
            if people.is_empty() { setup.seated() } else { people }.next_after(Colour::Blue),
        )
    }

    pub fn quarter_turns(self) -> usize {
        self.0
    }

    /// From 0 at the top left, clockwise.
    pub fn number(self, colour: Colour) -> usize {
        colour.clockwise(self.0) as usize
    }

    pub fn class(self, colour: Colour) -> &'static str {
        ["at-top at-left", "at-top at-right", "at-bottom at-right", "at-bottom at-left"]
            [self.number(colour)]
    }

    /// A place's column and row on the screen, in half cells. That of a yard is its middle.
    pub fn on_screen(self, colour: Colour, at: Progress) -> (i32, i32) {
        let middle = |Cell { column, row }| (2 * i32::from(column) + 1, 2 * i32::from(row) + 1);
        let (spot, quarters) =
            at.cell(colour).map_or(((6, 6), self.number(colour)), |cell| (middle(cell), self.0));
        (0..quarters).fold(spot, |(x, y), _| (30 - y, x))
    }

    /// As someone at the far edge sees it.
    pub(super) fn upside_down(self) -> Self {
        Self((self.0 + 2) % 4)
    }

    pub fn is_at_top(self, colour: Colour) -> bool {
        self.number(colour) < 2
    }
}
