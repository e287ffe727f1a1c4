use dioxus::prelude::*;

use crate::game::{Game, ShareError};
use crate::session::Command;
use crate::ui::live::LiveSession;
use crate::ui::parts::{FileError, FilePicker, Icon, icon, language, t, warning};

/// Opens a game that was pasted or saved as a file. Nothing of it is stored.
#[component]
pub fn OpenShared() -> Element {
    let session: LiveSession = use_context();
    let mut pasted = use_hook(|| CopyValue::new(String::new()));
    let mut error: Signal<Option<ShareError>> = use_signal(|| None);
    let mut open = move |game: Result<Game, ShareError>| match game {
        Ok(game) => session.send(Command::OpenShared(game.into())),
        Err(cause) => error.set(Some(cause)),
    };
    let open_file = move |file: Result<Vec<u8>, FileError>| {
        open(match file {
            Ok(bytes) => Game::from_text(&bytes),
            Err(FileError::TooLarge) => Err(ShareError::TooLarge),
            Err(FileError::Unreadable) => Err(ShareError::NotText),
        })
    };
    rsx! {
        details { class: "card",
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
                    button { "data-testid": "open", onclick: move |_| open(Game::from_text(pasted.read().as_bytes())),
                        {icon(Icon::Play)}
                        {t!(Open)}
                    }
                    FilePicker { id: "open-file", accept: ".txt,text/plain", most_bytes: Game::MAX_SHARED_BYTES, on_pick: open_file, {t!(OpenFile)} }
                }
            }
        }
    }
}
