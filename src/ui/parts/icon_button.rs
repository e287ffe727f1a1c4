use dioxus::prelude::*;

use super::{Icon, icon};
use crate::text::t;

/// A round button. `id` is the message of its label, and its name for tests and for focus.
#[component]
pub fn IconButton(
    picture: Icon,
    id: &'static str,
    #[props(default)] disabled: bool,
    shortcut: Option<&'static str>,
    on_press: EventHandler,
) -> Element {
    rsx! {
        button {
            class: "round",
            "data-testid": id,
            title: t(id),
            aria_label: t(id),
            aria_keyshortcuts: shortcut,
            disabled,
            onclick: move |_| on_press(()),
            {icon(picture)}
        }
    }
}
