use std::io;

use dioxus::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::js_sys::Uint8Array;
use web_sys::wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomException, RequestCache, RequestInit, Response};

use super::{Page, Request};
use crate::store::Storage;

pub fn launch(app: fn() -> Element, _title: String) {
    // `LaunchBuilder` would bring a logger along.
    dioxus::web::launch::launch_cfg(app, dioxus::web::Config::new());
}

/// A browser that lost the page loads it afresh, like any other start.
pub fn was_rebuilt() -> bool {
    false
}

/// The fragment of the address that opened the app.
pub fn link() -> String {
    web_sys::window().and_then(|window| window.location().hash().ok()).unwrap_or_default()
}

/// The address that a shared link begins with.
pub fn site() -> Option<String> {
    let address = web_sys::window()?.location().href().ok()?;
    address.split(['#', '?']).next().map(str::to_owned)
}

/// For a file that never changes. `afresh` passes by the browser's cache, which may hold a broken copy.
pub async fn fetch(address: &str, afresh: bool) -> Option<Vec<u8>> {
    let options = RequestInit::new();
    options.set_cache(if afresh { RequestCache::Reload } else { RequestCache::ForceCache });
    let request = web_sys::window()?.fetch_with_str_and_init(address, &options);
    let answer = Response::from(JsFuture::from(request).await.ok()?);
    let bytes = JsFuture::from(answer.array_buffer().ok()?).await.ok()?;
    Some(Uint8Array::new(&bytes).to_vec())
}

pub fn keep_awake(page: Page, on: bool) {
    page.ask(Request::KeepAwake(on));
}

pub fn storage() -> impl Storage {
    LocalStorage
}

/// Has nothing to do: the page reports another tab's writes itself.
pub async fn watch_storage(_on_change: impl FnMut()) {}

struct LocalStorage;

/// Asked for each time, since a browser can deny it at any moment.
fn local_storage() -> io::Result<web_sys::Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    storage.ok_or_else(|| io::ErrorKind::PermissionDenied.into())
}

/// Other sites may share this origin, and so its storage.
fn item(key: &str) -> String {
    format!("ludo.{key}")
}

fn refused(error: JsValue) -> io::Error {
    let is_full =
        error.dyn_ref().is_some_and(|it: &DomException| it.name() == "QuotaExceededError");
    if is_full { io::ErrorKind::StorageFull } else { io::ErrorKind::PermissionDenied }.into()
}

impl Storage for LocalStorage {
    fn read(&self, key: &str, _limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(local_storage()?.get_item(&item(key)).map_err(refused)?.map(String::into_bytes))
    }

    fn write(&self, key: &str, text: &str) -> io::Result<()> {
        local_storage()?.set_item(&item(key), text).map_err(refused)
    }

    fn rename(&self, key: &str, new_key: &str) -> io::Result<()> {
        let text = local_storage()?.get_item(&item(key)).map_err(refused)?;
        self.write(new_key, &text.ok_or(io::ErrorKind::NotFound)?)?;
        self.remove(key)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        local_storage()?.remove_item(&item(key)).map_err(refused)
    }
}
