use dioxus::prelude::*;

use crate::game::{Game, ShareError};
use crate::session::{Command, CommandError};
use crate::ui::live::LiveSession;
use crate::ui::parts::{FileError, FilePicker, Icon, icon, language, t, warning};

/// Opens a game, a puzzle or a practice link that was pasted or saved as a file. Nothing of it is stored.
#[component]
pub fn OpenShared() -> Element {
    let session: LiveSession = use_context();
    let mut pasted = use_hook(|| CopyValue::new(String::new()));
    let mut error: Signal<Option<CommandError>> = use_signal(|| None);
    let mut open = move |text, is_from_file| {
        error.set(session.try_to(Command::OpenShared { text, is_from_file }).err())
    };
    let open_file = move |file| match file {
        Ok(text) => open(text, true),
        Err(FileError::TooLarge) => error.set(Some(CommandError::BadShare(ShareError::TooLarge))),
        Err(FileError::Unreadable) => error.set(Some(CommandError::BadShare(ShareError::NotText))),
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
                if let Some(error) = error() {
                    {warning(language().command_error(error))}
                }
                div { class: "asides",
                    button { "data-testid": "open", onclick: move |_| open(pasted.cloned(), false),
                        {icon(Icon::Play)}
                        {t!(Open)}
                    }
                    FilePicker { id: "open-file", accept: ".txt,text/plain", most_bytes: Game::MAX_SHARED_BYTES, on_pick: open_file, {t!(OpenFile)} }
                }
            }
        }
    }
}
