//! What outlasts the app: the library of games and the settings. Nothing that a family stored is
//! overwritten unless it was read, and every failure has its cause. See `docs/saves.md`.

mod backup;
mod draft;
mod entry;
mod game_id;
mod index;
mod library;
#[cfg(any(feature = "native", test))]
mod memory;
mod migration;
mod notice;
mod own_sets;
mod people;
mod presence;
mod preset;
mod settings;
mod settings_file;
mod storage;
#[cfg(test)]
pub mod tests;
mod theme;

pub use backup::{Backup, BackupError, Restored};
pub use draft::{Draft, SideEffect};
pub use entry::Entry;
pub use game_id::GameId;
pub use library::{Library, TakenOver};
#[cfg(any(feature = "native", test))]
pub use memory::Memory;
pub use notice::{Item, Notice};
pub use own_sets::{OwnSet, SetError};
pub use presence::Presence;
pub use preset::Preset;
pub use settings::Settings;
pub use settings_file::SettingsFile;
pub use storage::{Storage, StorageError, Store};
pub use theme::Theme;
