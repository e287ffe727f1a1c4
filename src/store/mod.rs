//! What outlasts the app: the saved game, past games and settings. Nothing that a family stored is
//! overwritten unless it was read, and every failure has its cause. See `docs/saves.md`.

mod draft;
mod games;
mod notice;
mod own_sets;
mod past;
mod people;
mod presence;
mod preset;
mod settings;
mod settings_file;
mod storage;
#[cfg(test)]
mod tests;
mod theme;

pub use draft::{Draft, SideEffect};
pub use games::{Games, Loss};
pub use notice::{Item, Notice, Notices, StorageError};
pub use own_sets::{OwnSet, SetFault};
pub use past::PastGame;
pub use presence::Presence;
pub use preset::Preset;
pub use settings::Settings;
pub use settings_file::SettingsFile;
pub use storage::{Storage, Store};
pub use theme::Theme;
