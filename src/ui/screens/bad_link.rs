use dioxus::prelude::*;

use crate::session::Command;
use crate::ui::live::LiveSession;
use crate::ui::parts::{Icon, icon, t};

#[component]
pub fn BadLinkScreen(cause: String) -> Element {
    let session: LiveSession = use_context();
    rsx! {
        main { class: "bad-link",
            section { tabindex: 0, aria_labelledby: "link-title",
                {icon(Icon::Warning)}
                h1 { id: "link-title", {t!(LinkTitle)} }
                p { role: "alert", {cause} }
            }
            button { class: "primary big", "data-testid": "new-game", onclick: move |_| session.send(Command::Home),
                {t!(LinkToSetup)}
            }
        }
    }
}
