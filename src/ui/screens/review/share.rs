use dioxus::prelude::*;

use super::Study;
use crate::platform;
use crate::text::t;
use crate::ui::parts::{Icon, icon};
use crate::ui::session::App;

/// A closed game as a link and as a text. `glue/share.js` acts on the buttons.
#[component]
pub fn SharePage() -> Element {
    let mut app: App = use_context();
    let study: Study = use_context();
    let (text, link) = use_hook(|| {
        let game = study.game.peek();
        let link =
            platform::site().zip(game.to_link()).map(|(site, link)| format!("{site}#{link}"));
        (game.to_text().unwrap_or_default(), link)
    });
    use_drop(move || app.has_copied.set(None));
    let file_name = format!("ludo-{}.txt", &study.game.peek().fingerprint()[..8]);
    rsx! {
        p { {t("share-note")} }
        p { class: "toast", role: "status",
            match (app.has_copied)() {
                Some(true) => t("share-copied"),
                Some(false) => t("share-not-copied"),
                None => String::new(),
            }
        }
        if let Some(link) = &link {
            section { class: "tale",
                h2 { {t("share-link")} }
                textarea { id: "shared-link", readonly: true, rows: 3, aria_label: t("share-link"), value: "{link}" }
                div { class: "asides",
                    button { class: "primary", "data-share": "shared-link", {icon(Icon::Share)} {t("share")} }
                    button { "data-copy": "shared-link", {icon(Icon::Copy)} {t("copy")} }
                }
            }
        }
        section { class: "tale",
            h2 { {t("share-text")} }
            textarea { id: "shared-text", name: "{file_name}", readonly: true, rows: 9, aria_label: t("share-text"), value: "{text}" }
            div { class: "asides",
                if link.is_none() {
                    button { class: "primary", "data-share": "shared-text", {icon(Icon::Share)} {t("share")} }
                }
                button { "data-copy": "shared-text", {icon(Icon::Copy)} {t("copy")} }
                SaveButton { file_name: file_name.clone(), text: text.clone() }
            }
        }
    }
}

/// A browser downloads the text. A phone saves it through its share sheet.
#[cfg(any(not(feature = "native"), target_os = "android", target_os = "ios"))]
#[component]
fn SaveButton(file_name: String, text: String) -> Element {
    rsx! {
        if cfg!(not(feature = "native")) {
            button { "data-save": "shared-text", {icon(Icon::Install)} {t("share-save")} }
        }
    }
}

/// A desktop window has no downloads, so the file is written from here.
#[cfg(all(feature = "native", not(any(target_os = "android", target_os = "ios"))))]
#[component]
fn SaveButton(file_name: String, text: String) -> Element {
    let mut outcome = use_signal(String::new);
    let save = move |_| {
        outcome.set(match platform::save_download(&file_name, &text) {
            Some(path) => {
                crate::text::t_with("share-saved", &[("path", path.display().to_string().into())])
            }
            None => t("share-not-saved"),
        });
    };
    rsx! {
        button { onclick: save, {icon(Icon::Install)} {t("share-save")} }
        small { role: "status", {outcome} }
    }
}
