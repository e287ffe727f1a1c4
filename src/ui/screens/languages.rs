use dioxus::prelude::*;

use crate::text::Language;
use crate::ui::live::LiveSession;
use crate::ui::parts::{Modal, language, t};

/// Each language in its own name.
#[component]
pub fn LanguagesDialog() -> Element {
    let session: LiveSession = use_context();
    rsx! {
        Modal { title: t!(SettingLanguage), class: "small",
            div { class: "languages",
                for offered in Language::all() {
                    button {
                        class: "choice",
                        lang: offered.code(),
                        dir: offered.direction(),
                        font_family: offered.folder().font,
                        aria_pressed: offered == language(),
                        onclick: move |_| session.choose_language(Some(offered)),
                        {offered.folder().name}
                    }
                }
            }
            if session.settings.read().language.is_some() {
                button { "data-testid": "device-language", onclick: move |_| session.choose_language(None), {t!(LanguagesDevice)} }
            }
            small { {t!(LanguagesNote)} }
        }
    }
}
