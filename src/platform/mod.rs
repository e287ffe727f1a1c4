//! What differs between a browser, a desktop and a phone, behind one interface.
//!
//! Every platform draws in a web view, so [`Page`] is the same on all of them. The rest has one
//! file for each.

#[cfg(all(feature = "native", target_os = "android"))]
mod android;
#[cfg(all(feature = "native", not(any(target_os = "android", target_os = "ios"))))]
mod desktop;
#[cfg(feature = "native")]
mod files;
#[cfg(all(feature = "native", target_os = "ios"))]
mod ios;
#[cfg(feature = "native")]
mod native;
mod page;
#[cfg(feature = "native")]
mod recovery;
mod sound;
#[cfg(not(feature = "native"))]
mod web;

use std::io;

#[cfg(all(feature = "native", not(any(target_os = "android", target_os = "ios"))))]
pub use desktop::save_download;
#[cfg(all(test, feature = "native"))]
pub use files::Files;
#[cfg(feature = "native")]
pub use native::{keep_awake, launch, link, network, seconds_now, site, storage, watch_storage};
pub use page::{Install, Page, PageEvent};
#[cfg(feature = "native")]
pub use recovery::was_rebuilt;
pub use sound::Cue;
#[cfg(not(feature = "native"))]
pub use web::{keep_awake, launch, link, network, seconds_now, site, storage, watch_storage};

/// Named texts that outlast the app.
pub trait Storage {
    /// May stop reading once it has more than `limit` bytes.
    fn read(&self, key: &str, limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the whole text, or fails and leaves the old one.
    fn write(&self, key: &str, text: &str) -> io::Result<()>;

    fn rename(&self, key: &str, new_key: &str) -> io::Result<()>;

    fn remove(&self, key: &str) -> io::Result<()>;
}

/// A browser that lost the page loads it afresh, like any other start.
#[cfg(not(feature = "native"))]
pub fn was_rebuilt() -> bool {
    false
}

/// The device's languages as tags such as `th-TH`, the favourite first.
pub fn languages() -> impl Iterator<Item = String> {
    sys_locale::get_locales()
}
