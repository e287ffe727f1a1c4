mod advance;
mod distance;
mod validity;

pub(super) use validity::Marks;
pub use validity::PositionError;

use super::pieces::Pieces;
use super::sets::{Places, Squares};
use super::{
    ByColour, Colour, Colours, Hand, Help, Progress, Roll, Rules, Square, ThrowError, Turn,
};

/// Where the pieces stand and who is to roll, under a set of rules.
///
/// A position is validated when it is made, so an impossible one cannot exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    seated: Colours,
    turn: Colour,
    sixes: u8,
    tries: u8,
    /// The colours whose home waits for a capture.
    closed: Colours,
    /// The colours that have a helping hand.
    helped: Colours,
    /// Each colour's pieces. Those of an empty seat are all in the yard.
    pieces: ByColour<Pieces>,
    // The remaining fields are derived from `pieces`, and `place` keeps them up to date.
    finished: Colours,
    blockades: ByColour<Squares>,
    exposed: ByColour<Squares>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game is already won")]
pub struct GameOver;

impl Position {
    /// `pieces` is `None` for an empty seat, and `sixes` counts those that `turn` has just rolled.
    pub fn new(
        pieces: ByColour<Option<[Progress; 4]>>,
        turn: Colour,
        sixes: u8,
        rules: Rules,
    ) -> Result<Self, PositionError> {
        let seated = Colours::such_that(|colour| pieces[colour].is_some());
        let mut position = Self {
            rules,
            seated,
            turn,
            sixes,
            tries: 0,
            closed: if rules.closes_homes() { seated } else { Colours::default() },
            helped: Colours::default(),
            pieces: ByColour([Pieces::IN_THE_YARD; 4]),
            finished: Colours::default(),
            blockades: ByColour::default(),
            exposed: ByColour::default(),
        };
        for colour in Colour::ALL {
            position.place(colour, pieces[colour].map_or(Pieces::IN_THE_YARD, Pieces::at));
        }
        position.validate().map(|()| position)
    }

    /// The position before the first roll.
    pub fn opening(seated: Colours, first: Colour, rules: Rules) -> Result<Self, PositionError> {
        Self::opening_with_help(seated, ByColour::default(), first, rules)
    }

    /// The same, with a helping hand for some of the seated colours.
    pub fn opening_with_help(
        seated: Colours,
        help: ByColour<Option<Help>>,
        first: Colour,
        rules: Rules,
    ) -> Result<Self, PositionError> {
        let places =
            |colour| seated.contains(colour).then(|| rules.first_places(help[colour], false));
        let helped = Colours::such_that(|colour| help[colour].is_some());
        Self::new(ByColour::from_fn(places), first, 0, rules)?
            .marked(Marks { helped, ..Marks::default() })
    }

    /// With a latecomer at an empty colour. `None` if it is not empty, or the game is won.
    pub fn joined_by(&self, colour: Colour, help: Option<Help>) -> Option<Self> {
        (!self.seated.contains(colour) && !self.is_won()).then_some(())?;
        let (mut pieces, mut marks) = (self.all_pieces(), self.marks());
        pieces[colour] = Some(self.rules.first_places(help, true));
        if help.is_some() {
            marks.helped = marks.helped.with(colour);
        }
        Self::new(pieces, self.turn, self.sixes, self.rules).and_then(|it| it.marked(marks)).ok()
    }

    /// The same board, with a fresh turn for `colour`. It may be one from the middle of a hand.
    pub(crate) fn with_turn(&self, colour: Colour) -> Self {
        Self { turn: colour, sixes: 0, tries: 0, ..*self }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn seated(&self) -> Colours {
        self.seated
    }

    /// The colour to roll.
    pub fn turn(&self) -> Colour {
        self.turn
    }

    /// The colour whose pieces the next roll moves: the partner's, once a team player is finished.
    pub fn mover(&self) -> Colour {
        if self.finished.contains(self.turn) && self.rules.has_teams() {
            self.turn.opposite()
        } else {
            self.turn
        }
    }

    /// How many sixes in a row the colour to roll has just rolled.
    pub fn sixes(&self) -> u8 {
        self.sixes
    }

    /// How many tries the colour to roll has used.
    pub fn tries(&self) -> u8 {
        self.tries
    }

    /// Whether the pieces of `colour` must go round again, for want of a capture.
    #[inline]
    pub fn is_home_closed(&self, colour: Colour) -> bool {
        self.closed.contains(colour)
    }

    /// The colours that have a helping hand.
    pub fn helped(&self) -> Colours {
        self.helped
    }

    /// The rules by which the pieces of `colour` move, which a helping hand eases.
    #[inline(always)]
    pub(crate) fn rules_for(&self, colour: Colour) -> Rules {
        if self.helped.contains(colour) { self.rules.eased() } else { self.rules }
    }

    /// The colours whose home a capture has opened.
    pub(crate) fn captured(&self) -> Colours {
        Colours::such_that(|colour| {
            self.rules.closes_homes()
                && self.seated.contains(colour)
                && !self.is_home_closed(colour)
        })
    }

    /// A colour's pieces in rising order; `None` for an empty seat.
    pub fn pieces(&self, colour: Colour) -> Option<[Progress; 4]> {
        self.seated.contains(colour).then(|| self.pieces[colour].in_rising_order())
    }

    /// Whether `colour` has a pair on `square` that stops its opponents.
    pub fn has_blockade(&self, colour: Colour, square: Square) -> bool {
        self.blockades[colour].contains(square)
    }

    /// The winning colour or team. Empty while the game goes on.
    pub fn winners(&self) -> Colours {
        if self.finished.is_empty() || !self.rules.has_teams() {
            return self.finished;
        }
        Colours::such_that(|colour| {
            self.finished.contains(colour) && self.finished.contains(colour.opposite())
        })
    }

    #[inline]
    pub fn is_won(&self) -> bool {
        !self.finished.is_empty() && !self.winners().is_empty()
    }

    /// The choices that `roll` gives the colour to roll. It is a hand of one, whatever the rules
    /// say of dice.
    #[inline(always)]
    pub fn roll(&self, roll: Roll) -> Result<Turn<'_>, GameOver> {
        if self.is_won() { Err(GameOver) } else { Ok(Turn::new(self, Hand::of(roll))) }
    }

    /// The choices that a throw, or what is left of one, gives the colour to roll.
    pub fn throw(&self, hand: Hand) -> Result<Turn<'_>, ThrowError> {
        self.rules.check_throw(hand)?;
        if self.is_won() { Err(GameOver.into()) } else { Ok(Turn::new(self, hand)) }
    }

    /// The game for the remaining places, if this one is won and two colours are left to play it.
    pub fn without_winners(&self) -> Option<Self> {
        let left = Colours::such_that(|colour| {
            self.seated.contains(colour) && !self.finished.contains(colour)
        });
        let pieces =
            ByColour::from_fn(|colour| self.pieces(colour).filter(|_| left.contains(colour)));
        let rest = Self::new(pieces, left.next_after(self.turn), 0, self.rules);
        let still = |colours: Colours| {
            Colours::such_that(|colour| left.contains(colour) && colours.contains(colour))
        };
        let marks =
            Marks { tries: 0, captured: still(self.captured()), helped: still(self.helped) };
        rest.and_then(|it| it.marked(marks)).ok().filter(|_| self.is_won())
    }

    pub(super) fn marks(&self) -> Marks {
        Marks { tries: self.tries, captured: self.captured(), helped: self.helped }
    }

    fn all_pieces(&self) -> ByColour<Option<[Progress; 4]>> {
        ByColour::from_fn(|colour| self.pieces(colour))
    }

    /// The places with two or more pieces of `colour`.
    pub(super) fn doubled(&self, colour: Colour) -> Places {
        self.pieces[colour].at_least(2)
    }

    pub(crate) fn occupied(&self, colour: Colour) -> Places {
        self.pieces[colour].at_least(1)
    }

    /// The squares on which a piece of `colour` can be captured.
    pub(crate) fn exposed(&self, colour: Colour) -> Squares {
        self.exposed[colour]
    }

    /// The opposing blockades on the way of `colour`.
    #[inline]
    pub(crate) fn barriers(&self, colour: Colour) -> Places {
        self.of_opponents(colour, &self.blockades).seen_by(colour)
    }

    /// The opponents that `colour` captures by ending a move at `place`.
    #[inline]
    pub(super) fn victims(&self, colour: Colour, place: Progress) -> Colours {
        let landing = Places::only(place).squares(colour);
        if self.of_opponents(colour, &self.exposed) & landing == Squares::NONE {
            return Colours::default();
        }
        Colours::such_that(|other| {
            self.rules.are_opponents(colour, other) && self.exposed[other] & landing == landing
        })
    }

    fn of_opponents(&self, colour: Colour, squares: &ByColour<Squares>) -> Squares {
        let across =
            if self.rules.has_teams() { Squares::NONE } else { squares[colour.opposite()] };
        squares[colour.clockwise(1)] | across | squares[colour.clockwise(3)]
    }

    /// Moves one of the pieces that `colour` has at `from`.
    #[inline]
    fn shift(&mut self, colour: Colour, from: Progress, to: Progress) {
        self.place(colour, self.pieces[colour].without(from).with(to));
    }

    #[inline]
    fn place(&mut self, colour: Colour, pieces: Pieces) {
        let pairs = pieces.at_least(2).squares(colour);
        self.pieces[colour] = pieces;
        self.exposed[colour] =
            pieces.at_least(1).squares(colour) - pairs - self.rules.safe_squares();
        self.blockades[colour] = pairs & self.rules.blockade_squares();
        if self.pieces[colour].at_least(self.rules.pieces_to_win()).contains(Progress::GOAL) {
            self.finished = self.finished.with(colour);
            // A finished colour's pieces move no more, so a pair would stop others for ever.
            self.blockades[colour] = Squares::NONE;
        }
    }
}
