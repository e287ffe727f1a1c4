use dioxus::prelude::*;

use crate::session::Command;
use crate::ui::live::LiveSession;
use crate::ui::parts::{Icon, icon, t};

/// A warning. If the storage is full, the way to make room follows it.
pub fn notice_line(text: String, is_full: bool) -> Element {
    rsx! {
        div { class: "notice",
            {icon(Icon::Warning)}
            p { role: "alert", {text} }
            if is_full {
                MakeRoomButton {}
            }
        }
    }
}

/// Leads to the library, which offers a backup and to delete the oldest games.
#[component]
pub fn MakeRoomButton() -> Element {
    let session: LiveSession = use_context();
    let open = move |event: MouseEvent| {
        // A board beneath would take the tap for a choice of piece.
        event.stop_propagation();
        session.send(Command::OpenLibrary);
    };
    rsx! { button { "data-testid": "make-room", onclick: open, {t!(MakeRoom)} } }
}
