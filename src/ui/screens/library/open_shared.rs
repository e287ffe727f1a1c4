use dioxus::prelude::*;

use crate::game::{Game, ShareError};
use crate::ui::live::{LiveSession, Screen};
use crate::ui::parts::{Icon, icon, language, t, warning};

/// A phone's web view gives a program no files, so there the text is pasted.
const PICKS_FILES: bool = cfg!(not(any(target_os = "android", target_os = "ios")));

/// Opens a game that was pasted or saved as a file. Nothing of it is stored.
#[component]
pub fn OpenShared(is_open: bool) -> Element {
    let session: LiveSession = use_context();
    let mut pasted = use_hook(|| CopyValue::new(String::new()));
    let mut error: Signal<Option<ShareError>> = use_signal(|| None);
    let mut open = move |game: Result<Game, ShareError>| match game {
        Ok(game) => session.go_to(Screen::Review { game: game.into(), moment: 0 }),
        Err(cause) => error.set(Some(cause)),
    };
    let open_file = move |event: FormEvent| async move {
        let Some(file) = event.files().pop() else { return };
        if file.size() > Game::MAX_SHARED_BYTES as u64 {
            return open(Err(ShareError::TooLarge));
        }
        // A browser decodes the file itself, which spares the web app the tables for it.
        #[cfg(not(feature = "native"))]
        let game = file.read_string().await.map(|text| Game::from_message(&text));
        #[cfg(feature = "native")]
        let game = file.read_bytes().await.map(|bytes| Game::from_text(&bytes));
        open(game.unwrap_or(Err(ShareError::NotText)));
    };
    rsx! {
        details { class: "card", open: is_open,
            summary { {t!(OpenShared)} }
            div { class: "tale",
                textarea {
                    rows: 3,
                    spellcheck: false,
                    placeholder: t!(OpenPaste),
                    aria_label: t!(OpenPaste),
                    oninput: move |event| pasted.set(event.value()),
                }
                if let Some(error) = &*error.read() {
                    {warning(language().share_error(error))}
                }
                div { class: "asides",
                    button { "data-testid": "open", onclick: move |_| open(Game::from_message(&pasted.read())),
                        {icon(Icon::Chart)}
                        {t!(Open)}
                    }
                    if PICKS_FILES {
                        label { class: "file",
                            {t!(OpenFile)}
                            input { r#type: "file", accept: ".txt,text/plain", onchange: open_file }
                        }
                    }
                }
            }
        }
    }
}
