//! Positions, legal moves, the board's geometry and the notation. No I/O and no randomness.
//!
//! [`Position::roll`] gives a [`Turn`], which lists the legal [`Move`]s and plays one.

mod colour;
mod house;
mod notation;
mod pieces;
mod position;
mod progress;
mod race;
mod roll;
mod sets;
mod square;
mod turn;

pub use colour::{ByColour, Colour, Colours, UnknownColour};
pub(crate) use house::{Blockades, Enter, Finish};
pub use house::{HouseRule, Rules, RulesError};
pub use position::{GameOver, Position, PositionError};
pub use progress::{BadProgress, Progress};
pub use roll::{BadRoll, Roll};
pub(crate) use sets::{Places, Squares};
pub use square::{Cell, Square};
pub use turn::{Move, Refusal, Turn};
