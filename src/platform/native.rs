//! What the desktop and the phones share: one renderer, and files.

use std::time::Duration;

#[cfg(feature = "desktop")]
pub(super) use dioxus::desktop as renderer;
#[cfg(not(feature = "desktop"))]
pub(super) use dioxus::mobile as renderer;
use dioxus::prelude::*;

#[cfg(target_os = "android")]
use super::android as system;
#[cfg(not(any(target_os = "android", target_os = "ios")))]
use super::desktop as system;
use super::files::Files;
#[cfg(target_os = "ios")]
use super::ios as system;
use super::{Page, Request};
use crate::store::{Memory, Storage};

pub fn launch(app: fn() -> Element, title: String) {
    super::recovery::launch(app, move |_replaced| {
        let config = renderer::Config::new()
            .with_window(renderer::WindowBuilder::new().with_title(&title))
            .with_custom_index(
                include_str!("../../index.html").replace(">Ludo<", &format!(">{title}<")),
            )
            .with_disable_context_menu(true);
        #[cfg(not(any(target_os = "android", target_os = "ios")))]
        let config = system::in_a_window(config, &title, _replaced);
        config
    });
}

/// Links open in the browser, never here.
pub fn link() -> String {
    String::new()
}

/// Where the web app is published, if the build was told. Shared links lead there.
pub fn site() -> Option<String> {
    option_env!("LUDO_SITE").filter(|site| !site.is_empty()).map(str::to_owned)
}

pub fn keep_awake(page: Page, on: bool) {
    page.ask(Request::KeepAwake(on));
    #[cfg(target_os = "ios")]
    system::keep_awake(on);
}

pub fn storage() -> impl Storage {
    Files::new(system::data_folder())
}

pub fn window_storage() -> impl Storage {
    Memory::default()
}

/// Calls back whenever another window may have written. A phone has only the one.
pub async fn watch_storage(mut on_change: impl FnMut()) {
    /// Some file systems keep a folder's time no more exactly than this.
    const GRAIN: Duration = Duration::from_secs(2);
    let Some(folder) = system::data_folder().filter(|_| super::IS_DESKTOP_APP) else { return };
    let mut last = None;
    loop {
        dioxus_sdk::time::sleep(Duration::from_millis(400)).await;
        // Every write puts a new file in the folder.
        let written = folder.metadata().and_then(|it| it.modified()).ok();
        let is_recent = written.and_then(|it| it.elapsed().ok()).is_some_and(|age| age < GRAIN);
        if std::mem::replace(&mut last, written) != written || is_recent {
            on_change();
        }
    }
}
