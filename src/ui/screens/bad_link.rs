use dioxus::prelude::*;

use crate::ui::parts::{Icon, icon, t};
use crate::ui::session::Session;

#[component]
pub fn BadLinkScreen(cause: String) -> Element {
    let session: Session = use_context();
    rsx! {
        main { class: "bad-link",
            {icon(Icon::Warning)}
            h1 { {t!(LinkTitle)} }
            p { role: "alert", {cause} }
            button { class: "primary", "data-testid": "new-game", onclick: move |_| session.go_to_setup(),
                {t!(LinkToSetup)}
            }
        }
    }
}
