//! The settings. The library is tested through the session, as a family uses it.

mod disk;
mod memory;
mod settings;

pub use disk::Disk;

use super::*;
use crate::family::*;
use memory::Memory;
