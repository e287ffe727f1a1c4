//! What differs between a browser, a desktop and a phone, behind one interface.
//!
//! Every platform draws in a web view, so [`Page`] is the same on all of them. The rest has one
//! file for each.

#[cfg(all(feature = "native", target_os = "android"))]
mod android;
#[cfg(feature = "native")]
mod bookmark;
#[cfg(feature = "native")]
mod crash;
#[cfg(all(feature = "native", not(any(target_os = "android", target_os = "ios"))))]
mod desktop;
#[cfg(feature = "native")]
mod files;
#[cfg(feature = "native")]
mod heartbeat;
#[cfg(all(feature = "native", target_os = "ios"))]
mod ios;
#[cfg(feature = "native")]
mod native;
mod page;
#[cfg(feature = "native")]
mod recovery;
#[cfg(feature = "native")]
mod test_aids;
#[cfg(not(feature = "native"))]
mod web;

use std::sync::LazyLock;
use std::time::Duration;

#[cfg(all(feature = "native", target_os = "android"))]
pub use android::languages;
#[cfg(feature = "native")]
pub use bookmark::{bookmark, keep_bookmark};
use chrono::{DateTime, Local, NaiveDate};
#[cfg(all(feature = "native", not(any(target_os = "android", target_os = "ios"))))]
pub use desktop::save_download;
#[cfg(not(all(target_os = "android", target_pointer_width = "32")))]
pub use dioxus_sdk::time::sleep;
#[cfg(feature = "native")]
pub use native::{launch, link, site, storage, watch_storage};
pub use page::{Install, Page, PageEvent, Request, Safari, Voice, Words};
#[cfg(all(target_os = "android", target_pointer_width = "32"))]
pub use tokio::time::sleep;
#[cfg(not(feature = "native"))]
pub use web::{bookmark, fetch, keep_bookmark, launch, link, site, storage, watch_storage};
use web_time::{Instant, SystemTime};

pub const IS_DESKTOP_APP: bool =
    cfg!(feature = "native") && !cfg!(any(target_os = "android", target_os = "ios"));

/// Why a file that was picked was not read.
#[derive(Clone, Copy, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FileError {
    TooLarge,
    Unreadable,
}

/// The text of the file in the input whose `data-testid` is `id`. The page reads it, since a
/// phone's picker gives no path. Bytes that are no text arrive as U+FFFD.
pub async fn picked_text(id: &str, most_bytes: usize) -> Option<Result<String, FileError>> {
    let read = dioxus::document::eval(&format!("return await ludoReadFile({id:?}, {most_bytes});"));
    read.join().await.unwrap_or(Some(Err(FileError::Unreadable)))
}

/// Asks for the screen to stay on. It may still sleep after a long time without play. See
/// `glue/awake.js`.
pub fn keep_awake(page: Page, on: bool) {
    page.ask(Request::KeepAwake(on));
}

/// The tests wait for this line, on the desktop and in emulators.
pub fn log_that_the_screen_is_drawn() {
    use std::io::Write;
    if cfg!(feature = "native") {
        writeln!(std::io::stderr(), "Ludo has drawn its screen").ok();
    }
}

/// Keeps the screen on, where the web view cannot do that itself.
pub fn hold_screen(_on: bool) {
    #[cfg(all(feature = "native", target_os = "ios"))]
    ios::hold_screen(_on);
}

/// Sets the colour of the status bar's text, where the web view cannot.
pub fn match_status_bar(_is_on_light: bool) {
    #[cfg(all(feature = "native", target_os = "ios"))]
    ios::match_status_bar(_is_on_light);
}

/// Only the desktop needs this. A browser downloads a file itself, and a phone asks where to save
/// it.
#[cfg(any(not(feature = "native"), target_os = "android", target_os = "ios"))]
pub fn save_download(_name: &str, _bytes: &[u8]) -> Option<std::path::PathBuf> {
    None
}

/// The device's languages as tags such as `th-TH`, the favourite first.
#[cfg(not(all(feature = "native", target_os = "android")))]
pub fn languages() -> impl Iterator<Item = String> {
    sys_locale::get_locales()
}

/// The time in seconds since 1970.
pub fn seconds_now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs())
}

/// The day of such a time, where the device is.
pub fn local_date(seconds: u64) -> NaiveDate {
    let time = i64::try_from(seconds).ok().and_then(DateTime::from_timestamp_secs);
    time.unwrap_or_default().with_timezone(&Local).date_naive()
}

/// A clock that is never put back, in the whole milliseconds that a timer can wait.
pub fn uptime() -> Duration {
    // One for all threads: on Android, taps and timers run on different ones.
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    Duration::from_millis(START.elapsed().as_millis() as u64)
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    #[test]
    fn every_thread_reads_the_same_clock() {
        let later = uptime() + Duration::from_millis(20);
        thread::sleep(Duration::from_millis(20));
        assert!(thread::spawn(uptime).join().unwrap() >= later);
    }
}
