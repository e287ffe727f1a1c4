//! Positions, legal moves, the board's geometry and the notation. No I/O and no randomness.
//!
//! [`Position::throw`] takes a [`Hand`] and gives a [`Turn`], which lists the legal [`Move`]s and
//! where they lead. [`Position::roll`] does so for a single die.

mod colour;
mod effect;
mod hand;
mod help;
mod house;
mod notation;
mod pieces;
mod plan;
mod position;
mod presets;
mod progress;
mod race;
mod roll;
mod sets;
mod square;
mod step;
mod turn;

pub use colour::{ByColour, Colour, Colours, UnknownColour};
pub use hand::{Hand, ThrowError};
pub use help::Help;
pub(crate) use house::{Blockades, Capturer, DiceRule, Enter, Finish, Safe};
pub use house::{HouseRule, Rules, RulesError};
pub use plan::Plan;
pub use position::{GameOver, Position, PositionError};
pub use progress::{BadProgress, Progress};
pub use roll::{BadRoll, Roll};
pub(crate) use sets::{Places, Squares};
pub use square::{Cell, Square};
pub use step::{Move, Refusal};
pub use turn::Turn;
