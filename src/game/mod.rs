//! One match: its seats, dice and record. An [`Action`] goes in, and [`Event`]s come out.

mod action;
#[doc(hidden)]
pub mod analysis;
mod dice;
mod face;
mod migration;
mod name;
mod play;
mod practice;
mod record;
mod rolls;
mod save;
mod setup;
mod share;
mod standing;
#[cfg(any(feature = "ui", test))]
#[cfg_attr(not(feature = "ui"), allow(dead_code))]
mod trial;

pub use action::{Action, ActionError, Due, Event};
pub use dice::{BadKey, Dice, DiceKey, NoRandomness};
pub use face::Face;
#[cfg(any(feature = "ui", test))]
pub(crate) use migration::FORMAT;
pub use name::{Name, NameError};
pub use play::Game;
pub use practice::{LinkError, PracticeLink};
pub use save::SaveError;
pub use setup::{Player, Seat, Setup, SetupError};
pub use share::{Fault, ShareError};
pub use standing::Standing;
#[cfg(any(feature = "ui", test))]
pub(crate) use trial::Trial;
