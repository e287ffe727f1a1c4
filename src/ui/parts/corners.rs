use crate::game::Setup;
use crate::rules::Colour;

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

    pub fn is_at_top(self, colour: Colour) -> bool {
        self.number(colour) < 2
    }
}
