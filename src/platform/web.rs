use std::io;
use std::pin::pin;
use std::time::Duration;

use dioxus::prelude::*;
use futures_util::future::{Either, select};
use wasm_bindgen_futures::JsFuture;
use web_sys::js_sys::{Object, Promise, Uint8Array};
use web_sys::wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    AbortController, DomException, ReadableStreamDefaultReader, ReadableStreamReadResult,
    RequestCache, RequestInit, Response,
};

use super::{Page, Words};
use crate::store::Storage;

pub fn launch(app: fn() -> Element, _words: Words) {
    // `LaunchBuilder` would bring a logger along.
    dioxus::web::launch::launch_cfg(app, dioxus::web::Config::new());
}

/// A browser that lost the page loads it afresh, like any other start.
pub fn bookmark() -> Option<String> {
    None
}

pub fn keep_bookmark(_page: Page, _bookmark: impl FnOnce() -> String) {}

/// The fragment of the address that opened the app.
pub fn link() -> String {
    web_sys::window().and_then(|window| window.location().hash().ok()).unwrap_or_default()
}

/// The address that a shared link begins with.
pub fn site() -> Option<String> {
    let address = web_sys::window()?.location().href().ok()?;
    address.split(['#', '?']).next().map(str::to_owned)
}

/// Downloads a file that never changes. `afresh` skips the browser's cache, which may hold a broken
/// copy. `None` if the download fails or stalls.
pub async fn fetch(address: &str, afresh: bool) -> Option<Vec<u8>> {
    let (options, download) = (RequestInit::new(), Download(AbortController::new().ok()?));
    options.set_cache(if afresh { RequestCache::Reload } else { RequestCache::ForceCache });
    options.set_signal(Some(&download.0.signal()));
    let request = web_sys::window()?.fetch_with_str_and_init(address, &options);
    let answer: Response = unless_stalled(request).await?;
    let body: ReadableStreamDefaultReader = answer.body()?.get_reader().unchecked_into();
    let mut bytes = Vec::new();
    loop {
        let part: ReadableStreamReadResult = unless_stalled(body.read()).await?;
        if part.get_done()? {
            return Some(bytes);
        }
        bytes.extend(Uint8Array::new(&part.get_value()).to_vec());
    }
}

/// A download that is cancelled when dropped. Otherwise it would hold up the next request for the
/// same file.
struct Download(AbortController);

impl Drop for Download {
    fn drop(&mut self) {
        self.0.abort();
    }
}

async fn unless_stalled<T: JsCast>(promise: Promise) -> Option<T> {
    const LONGEST_SILENCE: Duration = Duration::from_secs(5);
    match select(JsFuture::from(promise), pin!(super::sleep(LONGEST_SILENCE))).await {
        Either::Left((outcome, _)) => outcome.ok().map(JsCast::unchecked_into),
        Either::Right(_) => None,
    }
}

pub fn storage() -> impl Storage {
    WebStorage
}

/// Has nothing to do: the page reports another tab's writes itself.
pub async fn watch_storage(_on_change: impl FnMut()) {}

struct WebStorage;

impl WebStorage {
    /// Asked for each time, since a browser can deny it at any moment.
    fn get(&self) -> io::Result<web_sys::Storage> {
        let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
        storage.ok_or_else(|| io::ErrorKind::PermissionDenied.into())
    }
}

/// Other sites may share this origin, and so its storage.
const PREFIX: &str = "ludo.";

fn item(key: &str) -> String {
    format!("{PREFIX}{key}")
}

fn refused(error: JsValue) -> io::Error {
    let is_full =
        error.dyn_ref().is_some_and(|error: &DomException| error.name() == "QuotaExceededError");
    if is_full { io::ErrorKind::StorageFull } else { io::ErrorKind::PermissionDenied }.into()
}

impl Storage for WebStorage {
    fn keys(&self) -> io::Result<Vec<String>> {
        let items = Object::keys(self.get()?.unchecked_ref::<Object>());
        let key = |item: JsValue| Some(item.as_string()?.strip_prefix(PREFIX)?.to_owned());
        Ok(items.iter().filter_map(key).collect())
    }

    fn read(&self, key: &str, _limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(self.get()?.get_item(&item(key)).map_err(refused)?.map(String::into_bytes))
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        self.get()?.set_item(&item(key), text).map_err(refused)
    }

    fn rename(&self, key: &str, new_key: &str) -> io::Result<()> {
        let text = self.get()?.get_item(&item(key)).map_err(refused)?;
        self.write(new_key, &text.ok_or(io::ErrorKind::NotFound)?)?;
        self.remove(key)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.get()?.remove_item(&item(key)).map_err(refused)
    }
}
