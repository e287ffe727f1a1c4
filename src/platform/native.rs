//! What the desktop and the phones share: one renderer, and files.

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
use super::{Page, Storage};
use crate::bot::expert::Network;

pub fn launch(app: fn() -> Element, title: String) {
    super::recovery::launch(app, move |_replaced| {
        let config = renderer::Config::new()
            .with_window(renderer::WindowBuilder::new().with_title(&title))
            .with_custom_index(include_str!("../../index.html").to_owned())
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

pub fn seconds_now() -> u64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs())
}

pub async fn network() -> Option<&'static Network> {
    Some(Network::built_in())
}

pub fn keep_awake(page: Page, on: bool) {
    page.keep_awake(on);
    #[cfg(target_os = "ios")]
    system::keep_awake(on);
}

pub fn storage() -> Box<dyn Storage> {
    Box::new(Files::new(system::data_folder()))
}

/// Calls back whenever another window may have written. A phone has only the one.
pub async fn watch_storage(mut on_change: impl FnMut()) {
    if cfg!(any(target_os = "android", target_os = "ios")) {
        return;
    }
    loop {
        dioxus_sdk::time::sleep(std::time::Duration::from_millis(400)).await;
        on_change();
    }
}
