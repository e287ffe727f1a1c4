use dioxus::prelude::*;

use super::{Icon, icon};

/// A round button. `id` is its name for tests and for focus.
#[component]
pub fn IconButton(
    picture: Icon,
    #[props(into)] id: String,
    label: String,
    #[props(default)] disabled: bool,
    shortcut: Option<&'static str>,
    on_press: EventHandler,
) -> Element {
    rsx! {
        button {
            class: "round",
            "data-testid": id,
            title: label.clone(),
            aria_label: label,
            aria_keyshortcuts: shortcut,
            disabled,
            onclick: move |_| on_press(()),
            {icon(picture)}
        }
    }
}

/// A row of a menu. `id` is its name for tests and for focus.
pub fn menu_entry(
    picture: Icon,
    id: &str,
    label: String,
    on_press: impl Fn() + 'static,
) -> Element {
    rsx! {
        button { class: "row", "data-testid": id, onclick: move |_| on_press(), {icon(picture)} span { {label} } {icon(Icon::Chevron)} }
    }
}
