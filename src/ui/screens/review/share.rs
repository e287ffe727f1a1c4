use dioxus::prelude::*;

use super::Study;
use crate::platform;
use crate::ui::parts::{Icon, icon, t};
use crate::ui::session::Session;

/// A game as a link and as a text. `glue/share.js` acts on the buttons.
#[component]
pub fn SharePage() -> Element {
    let mut session: Session = use_context();
    let study: Study = use_context();
    let (text, link) = use_hook(|| {
        let game = study.game.peek();
        let link =
            platform::site().zip(game.to_link()).map(|(site, link)| format!("{site}#{link}"));
        (game.to_text().unwrap_or_default(), link)
    });
    use_drop(move || session.has_copied.set(None));
    let file_name = format!("ludo-{}.txt", &study.game.peek().fingerprint()[..8]);
    rsx! {
        p { {t!(ShareNote)} }
        p { class: "toast", role: "status",
            match (session.has_copied)() {
                Some(true) => t!(ShareCopied),
                Some(false) => t!(ShareNotCopied),
                None => String::new(),
            }
        }
        if let Some(link) = &link {
            section { class: "tale",
                h2 { {t!(ShareLink)} }
                textarea { id: "shared-link", readonly: true, rows: 3, aria_label: t!(ShareLink), value: "{link}" }
                div { class: "asides",
                    button { class: "primary", "data-share": "shared-link", {icon(Icon::Share)} {t!(Share)} }
                    button { "data-copy": "shared-link", {icon(Icon::Copy)} {t!(Copy)} }
                }
            }
        }
        section { class: "tale",
            h2 { {t!(ShareText)} }
            textarea { id: "shared-text", name: "{file_name}", readonly: true, rows: 9, aria_label: t!(ShareText), value: "{text}" }
            div { class: "asides",
                if link.is_none() {
                    button { class: "primary", "data-share": "shared-text", {icon(Icon::Share)} {t!(Share)} }
                }
                button { "data-copy": "shared-text", {icon(Icon::Copy)} {t!(Copy)} }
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
            button { "data-save": "shared-text", {icon(Icon::Install)} {t!(ShareSave)} }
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
                t!(ShareSaved, path = path.display().to_string())
            }
            None => t!(ShareNotSaved),
        });
    };
    rsx! {
        button { onclick: save, {icon(Icon::Install)} {t!(ShareSave)} }
        small { role: "status", {outcome} }
    }
}
