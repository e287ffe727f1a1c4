//! One piece's move, or why it has none.

use super::{Colour, Colours, Position, Progress, Roll, Square};

/// A legal move. Two pieces on one square make the same move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Whose piece moves.
    pub colour: Colour,
    pub from: Progress,
    /// Where the die takes the piece. Under `capturer=goal` it may go on from there.
    pub landing: Progress,
    /// Where the piece ends.
    pub to: Progress,
    /// The colours that lose a piece at `landing`.
    pub captures: Colours,
    /// The colours whose piece at `landing` is not captured, because under `capturer=goal-counted`
    /// the mover must go on.
    pub spares: Colours,
    /// The die that it uses.
    pub roll: Roll,
}

impl Move {
    /// Each place that the piece steps on, ending with `to`.
    pub fn path(self) -> impl Iterator<Item = Progress> {
        self.walk().chain((self.to != self.landing).then_some(self.to))
    }

    /// Whether the piece walks to the goal and back.
    pub fn bounces(self) -> bool {
        self.roll.pips() > self.from.to_go() && self.landing != Progress::GOAL
    }

    /// Whether the piece passes its closed home column.
    pub fn goes_round(self) -> bool {
        self.landing < self.from && !self.bounces()
    }

    /// The path as far as the die takes the piece.
    pub(crate) fn walk(self) -> impl Iterator<Item = Progress> {
        let steps = match self.from {
            Progress::YARD => 1,
            _ if self.bounces() => self.roll.pips(),
            from => self.roll.pips().min(from.to_go()),
        };
        let goes_round = self.goes_round();
        (1..=steps).map(move |steps| self.from.walked(steps, goes_round))
    }

    /// Each colour that loses a piece, with that piece's place. `before` is the move's position.
    pub(crate) fn victims(self, before: &Position) -> impl Iterator<Item = (Colour, Progress)> {
        let square = self.landing.square(self.colour);
        self.captures.iter().filter_map(move |victim| {
            let mut pieces = before.pieces(victim)?.into_iter();
            Some((victim, pieces.find(|piece| piece.square(victim) == square)?))
        })
    }
}

/// Why a piece cannot move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("the colour to move has no piece there")]
    NoSuchPiece,
    #[error("the piece is already at the goal")]
    AtGoal,
    /// It takes a six to leave the yard, or a one where the rules allow that too.
    #[error("this roll does not bring a piece out of the yard")]
    NeedsSix,
    #[error("the roll is too high: the goal is {needs} away")]
    TooHigh { needs: u8 },
    #[error("{by} has a blockade on square {}", square.number())]
    Blocked { by: Colour, square: Square },
    #[error("a third six in a row is void")]
    ThirdSix,
    #[error("another move captures, and capturing is compulsory")]
    MustCapture,
    #[error("no die in the hand shows that number")]
    NoSuchDie,
}

impl Refusal {
    /// How unexpected this reason is. When several apply, the player is told the most unexpected.
    pub(super) fn surprise(&self) -> u8 {
        match self {
            Self::NoSuchPiece | Self::NoSuchDie | Self::AtGoal => 0,
            Self::NeedsSix => 1,
            Self::TooHigh { .. } => 2,
            Self::Blocked { .. } | Self::ThirdSix => 3,
            Self::MustCapture => 4,
        }
    }
}
