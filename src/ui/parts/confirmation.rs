use dioxus::prelude::*;

use super::{GoBack, Modal, t};

/// Asks before something is lost. The answer that loses nothing is the gold one, and lies lowest,
/// where a finger that keeps tapping is.
#[component]
pub fn Confirmation(title: String, text: String, yes: String, on_yes: EventHandler) -> Element {
    let GoBack(go_back) = use_context();
    rsx! {
        Modal { title, class: "small question clear-of-tray",
            p { {text} }
            div { class: "actions",
                button { "data-testid": "confirm", onclick: move |_| on_yes(()), {yes} }
                button { class: "primary", "data-testid": "cancel", onclick: move |_| go_back(()), {t!(Cancel)} }
            }
        }
    }
}
