use dioxus::prelude::*;

use crate::game::{Game, ShareError};
use crate::text::t;
use crate::ui::parts::{Icon, icon, warning};
use crate::ui::screens::bad_link::share_cause;
use crate::ui::session::{App, Screen};

/// A phone's web view gives a program no files, so there the text is pasted.
const PICKS_FILES: bool = cfg!(not(any(target_os = "android", target_os = "ios")));

/// Opens a game that was pasted or saved as a file. Nothing of it is stored.
#[component]
pub fn OpenShared() -> Element {
    let app: App = use_context();
    let mut pasted = use_hook(|| CopyValue::new(String::new()));
    let mut error: Signal<Option<ShareError>> = use_signal(|| None);
    let mut open = move |game: Result<Game, ShareError>| match game {
        Ok(game) => app.go_to(Screen::Review { game: game.into(), moment: 0 }),
        Err(cause) => error.set(Some(cause)),
    };
    let open_file = move |event: FormEvent| async move {
        let Some(file) = event.files().pop() else { return };
        if file.size() > Game::MAX_SHARED_BYTES as u64 {
            return open(Err(ShareError::TooLarge));
        }
        let bytes = file.read_bytes().await.map_err(|_| ShareError::NotText);
        open(bytes.and_then(|bytes| Game::from_text(&bytes)));
    };
    rsx! {
        section { class: "tale",
            h2 { {t("open-shared")} }
            textarea {
                rows: 3,
                spellcheck: false,
                placeholder: t("open-paste"),
                aria_label: t("open-paste"),
                oninput: move |event| pasted.set(event.value()),
            }
            if let Some(error) = &*error.read() {
                {warning(share_cause(error))}
            }
            div { class: "asides",
                button { "data-testid": "open", onclick: move |_| open(Game::from_text(pasted.read().as_bytes())),
                    {icon(Icon::Chart)}
                    {t("open")}
                }
                if PICKS_FILES {
                    label { class: "file",
                        {t("open-file")}
                        input { r#type: "file", accept: ".txt,text/plain", onchange: open_file }
                    }
                }
            }
        }
    }
}
