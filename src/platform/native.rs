//! What the desktop and the phones share: one renderer, and files.

use std::time::Duration;

#[cfg(feature = "desktop")]
pub(super) use dioxus::desktop as renderer;
#[cfg(not(feature = "desktop"))]
pub(super) use dioxus::mobile as renderer;
use dioxus::prelude::*;

use super::Words;
#[cfg(target_os = "android")]
use super::android as system;
#[cfg(not(any(target_os = "android", target_os = "ios")))]
use super::desktop as system;
use super::files::Files;
#[cfg(target_os = "ios")]
use super::ios as system;
use crate::store::Storage;

pub fn launch(app: fn() -> Element, words: Words) {
    super::recovery::launch(app, move |_replaced| {
        let config = renderer::Config::new()
            .with_window(renderer::WindowBuilder::new().with_title(&words.title))
            .with_custom_index(index(&words))
            // An empty web view is white. This one is transparent, so the window's colour shows.
            .with_background_color((0, 0, 0, 0))
            // `glue/device.js` still allows the context menu in text fields.
            .with_disable_context_menu(true);
        #[cfg(target_os = "ios")]
        let config = config.with_on_window(|window, _| system::paint(&window));
        #[cfg(not(any(target_os = "android", target_os = "ios")))]
        let config = system::in_a_window(config, &words.title, _replaced);
        config
    });
}

/// A web view from before Chrome 88 cannot lay the board out, and one from before 85 cannot even
/// read the glue. So this is written for the oldest to read.
const AGE_CHECK: &str = r#"<script>CSS.supports("aspect-ratio", "1") || document.documentElement.setAttribute("data-fault", "too-old")</script>"#;

/// The page has its words from the start, since a crash can come before the first screen.
fn index(Words { title, crashed, try_again, too_old }: &Words) -> String {
    let escaped = |text: &str| text.replace('&', "&amp;").replace('<', "&lt;");
    include_str!("../../index.html")
        .replace("<!-- start -->", AGE_CHECK)
        .replace(r#"class="too-old"><"#, &format!(r#"class="too-old">{}<"#, escaped(too_old)))
        .replace(">Ludo<", &format!(">{}<", escaped(title)))
        .replace(r#""crash"><"#, &format!(r#""crash">{}<"#, escaped(crashed)))
        .replace(r#""try-again"><"#, &format!(r#""try-again">{}<"#, escaped(try_again)))
}

/// Links open in the browser, never here.
pub fn link() -> String {
    String::new()
}

/// Where the web app is published, if the build was told. Shared links lead there.
pub fn site() -> Option<String> {
    option_env!("LUDO_SITE").filter(|site| !site.is_empty()).map(str::to_owned)
}

pub fn storage() -> impl Storage {
    Files::new(system::data_folder())
}

/// Calls back whenever another window may have written. A phone has only the one.
pub async fn watch_storage(mut on_change: impl FnMut()) {
    /// Some file systems keep a folder's time no more exactly than this.
    const GRAIN: Duration = Duration::from_secs(2);
    let Some(folder) = system::data_folder().filter(|_| super::IS_DESKTOP_APP) else { return };
    let mut last = None;
    loop {
        super::sleep(Duration::from_millis(400)).await;
        // Every write puts a new file in the folder.
        let written = folder.metadata().and_then(|it| it.modified()).ok();
        let is_recent = written.and_then(|time| time.elapsed().ok()).is_some_and(|age| age < GRAIN);
        if std::mem::replace(&mut last, written) != written || is_recent {
            on_change();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_has_words_for_a_crash_or_an_old_web_view_before_the_first_screen() {
        let [title, crashed, try_again, too_old] =
            ["Лудо", "A < B", "Again", "Old"].map(str::to_owned);
        let page = index(&Words { title, crashed, try_again, too_old });
        for part in ["<h1>Лудо</h1>", ">A &lt; B</p>", ">Again</button>", ">Old</p>", AGE_CHECK]
        {
            assert!(page.contains(part), "{part}");
        }
    }
}
