use std::io;

use dioxus::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;
use web_sys::js_sys::{Date, Uint8Array};

use super::{Page, Storage};
use crate::bot::expert::Network;

pub fn launch(app: fn() -> Element, _title: String) {
    // `LaunchBuilder` would bring a logger along.
    dioxus::web::launch::launch_cfg(app, dioxus::web::Config::new());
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

pub fn seconds_now() -> u64 {
    (Date::now() / 1000.0) as u64
}

/// `cargo xtask` names a file for the weights, which keeps them out of the first download. Any
/// other build has them built in.
pub async fn network() -> Option<&'static Network> {
    let Some(address) = option_env!("LUDO_WEIGHTS") else { return Some(Network::built_in()) };
    let answer = JsFuture::from(web_sys::window()?.fetch_with_str(address)).await.ok()?;
    let bytes = JsFuture::from(Response::from(answer).array_buffer().ok()?).await.ok()?;
    let network = Network::from_file(&Uint8Array::new(&bytes).to_vec()).ok()?;
    Some(Box::leak(Box::new(network)))
}

pub fn keep_awake(page: Page, on: bool) {
    page.keep_awake(on);
}

pub fn storage() -> Box<dyn Storage> {
    Box::new(LocalStorage)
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

fn refused<T>(_: T) -> io::Error {
    io::ErrorKind::StorageFull.into()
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
