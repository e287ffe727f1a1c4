//! Keeps the app's bookmark for the window that replaces this one.
//!
//! Android can end the whole app, so `MainActivity` has a copy, and hands it to the next process.

use std::env;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use super::{Page, Request};

fn kept() -> MutexGuard<'static, Option<String>> {
    static KEPT: LazyLock<Mutex<Option<String>>> =
        LazyLock::new(|| Mutex::new(env::var("LUDO_RESTORED").ok()));
    KEPT.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Where the app was, if this window replaces one that the system took away.
pub fn bookmark() -> Option<String> {
    kept().clone()
}

pub fn keep_bookmark(page: Page, bookmark: impl FnOnce() -> String) {
    let bookmark = bookmark();
    let before = kept().replace(bookmark.clone());
    if before.as_ref() != Some(&bookmark) {
        page.ask(Request::Bookmark(&bookmark));
    }
}

pub(super) fn forget() {
    kept().take();
}
