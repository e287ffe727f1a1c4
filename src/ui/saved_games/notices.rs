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
                button { "data-testid": "make-room", onclick: move |_| consume_context::<LiveSession>().send(Command::OpenLibrary), {t!(MakeRoom)} }
            }
        }
    }
}
