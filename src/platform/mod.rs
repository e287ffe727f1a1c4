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
#[cfg(not(feature = "native"))]
mod web;

use std::time::Duration;

use chrono::{DateTime, Local, NaiveDate};
#[cfg(all(feature = "native", not(any(target_os = "android", target_os = "ios"))))]
pub use desktop::save_download;
#[cfg(feature = "native")]
pub use native::{keep_awake, launch, link, site, storage, watch_storage, window_storage};
pub use page::{Install, Page, PageEvent, Request, Safari};
#[cfg(feature = "native")]
pub use recovery::was_rebuilt;
#[cfg(not(feature = "native"))]
pub use web::{
    fetch, keep_awake, launch, link, site, storage, was_rebuilt, watch_storage, window_storage,
};
use web_time::{Instant, SystemTime};

pub const IS_PHONE_APP: bool = cfg!(any(target_os = "android", target_os = "ios"));
pub const IS_DESKTOP_APP: bool = cfg!(feature = "native") && !IS_PHONE_APP;

/// A browser downloads a file itself, and a phone saves it through its share sheet.
#[cfg(any(not(feature = "native"), target_os = "android", target_os = "ios"))]
pub fn save_download(_name: &str, _bytes: &[u8]) -> Option<std::path::PathBuf> {
    None
}

/// The device's languages as tags such as `th-TH`, the favourite first.
pub fn languages() -> impl Iterator<Item = String> {
    sys_locale::get_locales()
}

/// Since 1970.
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
    thread_local!(static START: Instant = Instant::now());
    Duration::from_millis(START.with(Instant::elapsed).as_millis() as u64)
}
