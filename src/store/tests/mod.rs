//! The settings. The library is tested through the session, as a family uses it.

mod disk;
mod draft;
mod own_sets;
mod settings;

pub use disk::Disk;

use super::*;
