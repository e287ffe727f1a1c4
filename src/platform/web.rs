use std::io;

use dioxus::prelude::*;

use super::{Page, Storage};

pub fn launch(app: fn() -> Element, _title: String) {
    dioxus::LaunchBuilder::web().launch(app);
}

/// The fragment of the address that opened the app.
pub fn link() -> String {
    web_sys::window().and_then(|window| window.location().hash().ok()).unwrap_or_default()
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
        let storage = local_storage()?;
        let text = storage.get_item(&item(key)).map_err(refused)?.ok_or(io::ErrorKind::NotFound)?;
        self.write(new_key, &text)?;
        storage.remove_item(&item(key)).map_err(refused)
    }
}
