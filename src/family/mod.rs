//! What a household chooses: its people, who sits where, its rule sets and its settings. It is all
//! plain data, which the store keeps.

mod draft;
mod length;
mod own_sets;
mod people;
mod preset;
mod puzzles;
mod settings;
#[cfg(test)]
mod tests;
mod theme;

pub use draft::{Draft, SideEffect};
pub use length::{GameLength, LengthEstimate};
pub use own_sets::{OwnSet, SetError};
pub use people::Roster;
pub use preset::Preset;
pub use settings::{Setting, Settings};
pub use theme::Theme;
