//! What outlasts the app: the library of games and the settings. Nothing that a family stored is
//! overwritten unless it was read, and every failure has its cause. See `docs/saves.md`.

mod backup;
mod entry;
mod game_id;
mod index;
mod library;
mod migration;
mod notice;
mod settings_file;
mod storage;
#[cfg(test)]
pub mod tests;

pub use backup::{Backup, BackupError, Restored};
pub use entry::Entry;
pub use game_id::GameId;
pub use library::{Library, Lost};
pub use notice::{Item, Notice};
pub use settings_file::SettingsFile;
pub use storage::{Storage, StorageError, Store};
