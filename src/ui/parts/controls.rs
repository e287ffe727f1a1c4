//! The buttons, switches and rows of choices that menus and sheets are made of.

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
        button { class: "row", "data-testid": id, onclick: move |_| on_press(), {icon(picture)} span { {label} } }
    }
}

#[component]
pub fn Switch(
    label: String,
    #[props(!optional)] note: Option<String>,
    is_on: bool,
    on_change: EventHandler<bool>,
    #[props(extends = GlobalAttributes)] attributes: Vec<Attribute>,
) -> Element {
    rsx! {
        button { class: "switch", role: "switch", aria_checked: is_on, onclick: move |_| on_change(!is_on), ..attributes,
            span {
                {label}
                if let Some(note) = note {
                    small { {note} }
                }
            }
            i {}
        }
    }
}

/// One choice among a few, all in view.
#[component]
pub fn Segments(
    label: String,
    options: Vec<String>,
    chosen: usize,
    note: Option<String>,
    on_choose: EventHandler<usize>,
) -> Element {
    rsx! {
        div { class: "field", role: "group", aria_label: label.clone(),
            span { class: "field-label", aria_hidden: true, "{label}" }
            div { class: "segments",
                for (index, text) in options.into_iter().enumerate() {
                    button { aria_pressed: index == chosen, onclick: move |_| on_choose(index), {text} }
                }
            }
            if let Some(note) = note {
                small { {note} }
            }
        }
    }
}
