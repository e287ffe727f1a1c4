//! Which positions can exist.

use super::Position;
use crate::rules::{BadProgress, Colour, Colours, Progress, Square, Squares};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    #[error("a position is three fields: the pieces, the colour to roll and its sixes")]
    Fields,
    #[error("the pieces need four groups, red/green/yellow/blue, with - for an empty seat")]
    Groups,
    #[error("{0} needs exactly four pieces")]
    PieceCount(Colour),
    #[error(transparent)]
    Progress(#[from] BadProgress),
    #[error("'{0}' is not a colour to roll: use r, g, y or b")]
    Turn(String),
    #[error("'{0}' is not a count of sixes: use 0, 1 or 2")]
    Sixes(String),
    #[error("a game needs at least two colours")]
    TooFewColours,
    #[error("teams need all four colours")]
    TeamsNeedFour,
    #[error("{0} is to roll but has no seat")]
    EmptySeatToRoll(Colour),
    #[error("{one} and {other} cannot share square {}, which has no star", square.number())]
    SharedSquare { one: Colour, other: Colour, square: Square },
    #[error(
        "'{0}' is not a mark here: first may come tries:1 or tries:2, then captured:rgyb, then helped:rgyb"
    )]
    Mark(String),
    #[error("'{0}' is not a count of tries: use tries:1 or tries:2")]
    Tries(String),
    #[error("'{0}' is not a list of colours: after captured: use r, g, y and b, in that order")]
    Captured(String),
    #[error("the mark tries: needs the rule tries=three")]
    TriesWithoutRule,
    #[error("the mark captured: needs the rule home=after-capture, without safe=all")]
    CapturedWithoutRule,
    #[error("progress -1 needs the rule home=after-capture, without safe=all")]
    BehindStartWithoutRule,
    #[error("{0} is marked as captured: but has no seat")]
    EmptySeatCaptured(Colour),
    #[error("{0} is marked as captured: without its partner, whose home opens with it")]
    PartnerNotCaptured(Colour),
    #[error("'{0}' is not a list of colours: after helped: use r, g, y and b, in that order")]
    Helped(String),
    #[error("{0} is marked as helped: but has no seat")]
    EmptySeatHelped(Colour),
}

/// What a position holds besides its pieces, its turn and its sixes.
#[derive(Clone, Copy, Default)]
pub(in crate::rules) struct Marks {
    /// From 0 to 2.
    pub tries: u8,
    /// The colours whose home a capture has opened.
    pub captured: Colours,
    pub helped: Colours,
}

impl Position {
    pub(super) fn validate(&self) -> Result<(), PositionError> {
        if self.seated.len() < 2 {
            return Err(PositionError::TooFewColours);
        }
        if self.rules.has_teams() && self.seated.len() < 4 {
            return Err(PositionError::TeamsNeedFour);
        }
        if !self.seated.contains(self.turn) {
            return Err(PositionError::EmptySeatToRoll(self.turn));
        }
        if self.sixes > 2 {
            return Err(PositionError::Sixes(self.sixes.to_string()));
        }
        for one in self.seated.iter() {
            if self.occupied(one).contains(Progress::BEHIND_START) && !self.rules.closes_homes() {
                return Err(PositionError::BehindStartWithoutRule);
            }
            for other in self.seated.without(one).iter() {
                let clash = self.unshared_squares(one) & self.unshared_squares(other);
                let square = Square::all().find(|&square| clash.contains(square));
                if let Some(square) = square.filter(|_| self.rules.are_opponents(one, other)) {
                    return Err(PositionError::SharedSquare { one, other, square });
                }
            }
        }
        Ok(())
    }

    pub(in crate::rules) fn marked(mut self, marks: Marks) -> Result<Self, PositionError> {
        let Marks { tries, captured, helped } = marks;
        if let Some(empty) = helped.iter().find(|&it| !self.seated.contains(it)) {
            return Err(PositionError::EmptySeatHelped(empty));
        }
        self.helped = helped;
        if tries > 0 && !self.rules.has_three_tries {
            return Err(PositionError::TriesWithoutRule);
        }
        self.tries = tries;
        for colour in captured.iter() {
            if !self.rules.closes_homes() {
                return Err(PositionError::CapturedWithoutRule);
            }
            if !self.seated.contains(colour) {
                return Err(PositionError::EmptySeatCaptured(colour));
            }
            if self.rules.has_teams() && !captured.contains(colour.opposite()) {
                return Err(PositionError::PartnerNotCaptured(colour));
            }
            self.closed = self.closed.without(colour);
        }
        Ok(self)
    }

    /// The squares of `colour` that no opponent can have come to share.
    fn unshared_squares(&self, colour: Colour) -> Squares {
        if self.rules.blockade_squares() == Squares::NONE {
            Squares::NONE
        } else if self.finished.contains(colour) && self.rules.has_teams() {
            self.exposed[colour]
        } else {
            self.occupied(colour).squares(colour) - self.rules.safe_squares()
        }
    }
}
