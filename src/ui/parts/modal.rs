//! What all dialogs share, and the one that asks for a yes or a no.

use dioxus::prelude::*;

use super::{Icon, icon, t};
use crate::platform::Page;

/// What Back does: it closes the dialog, or else leaves the screen.
#[derive(Clone, Copy)]
pub struct GoBack(pub Callback);

/// The value of `inert` and `aria-hidden` for what a dialog covers. Safari 15 knows only the
/// latter.
pub fn behind_dialog(is_covered: bool) -> Option<&'static str> {
    is_covered.then_some("true")
}

/// A dialog's frame. Its `children` can scroll, and its `foot` stays in view. It is no `<dialog>`,
/// which Safari 15 lacks.
#[component]
pub fn Modal(
    title: String,
    #[props(default)] class: &'static str,
    foot: Option<Element>,
    children: Element,
) -> Element {
    let (GoBack(go_back), page) = (use_context(), use_context::<Page>());
    use_effect(move || page.focus(&["dialog"]));
    rsx! {
        div { class: "backdrop",
            div { class: "dialog {class}", role: "dialog", aria_modal: true, aria_labelledby: "dialog-title",
                div { class: "dialog-head",
                    h2 { id: "dialog-title", {title} }
                    button {
                        class: "round",
                        "data-testid": "close",
                        aria_label: t!(Close),
                        aria_keyshortcuts: "Escape",
                        onclick: move |_| go_back(()),
                        {icon(Icon::Close)}
                    }
                }
                div { class: "dialog-body", role: "group", aria_labelledby: "dialog-title", aria_describedby: "dialog-text", tabindex: 0, "data-focus": "dialog", {children} }
                if let Some(foot) = foot {
                    div { class: "dialog-foot", {foot} }
                }
            }
        }
    }
}

/// Asks before something is lost. The answer that loses nothing is the gold one, and lies lowest,
/// where a finger that keeps tapping is.
#[component]
pub fn Confirmation(title: String, text: String, yes: String, on_yes: EventHandler) -> Element {
    let GoBack(go_back) = use_context();
    rsx! {
        Modal { title, class: "small question clear-of-tray",
            foot: rsx! {
                button { "data-testid": "confirm", onclick: move |_| on_yes(()), {yes} }
                button { class: "primary", "data-testid": "cancel", onclick: move |_| go_back(()), {t!(Cancel)} }
            },
            p { id: "dialog-text", {text} }
        }
    }
}
