//! One match: its seats, dice and record. An [`Action`] goes in, and [`Event`]s come out.

mod action;

mod dice;
mod face;
mod migration;
mod name;
mod participant;
mod play;
mod practice;
mod record;
mod rolls;
mod save;
mod setup;
mod share;
mod standing;

pub use action::{Action, ActionError, Due, Event};
pub use dice::{BadKey, Dice, DiceKey, NoRandomness};
pub use face::Face;
#[cfg(any(feature = "ui", test))]
pub(crate) use migration::FORMAT;
pub use name::{Name, NameError};
#[doc(hidden)]
pub use participant::{Actor, Actors, Lineup, Participant};
pub use play::Game;
pub use practice::{LinkError, PracticeLink};
pub(crate) use record::Entry;
pub(crate) use rolls::Origin;
pub use save::SaveError;
pub use setup::{Player, Seat, Setup, SetupError};
#[cfg(any(feature = "ui", test))]
pub(crate) use share::other_links::fragments_in;
pub use share::{Fault, ShareError};
pub use standing::Standing;
