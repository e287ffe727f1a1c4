use dioxus::prelude::*;

use super::{Icon, icon};
use crate::text::t;
use crate::ui::session::App;

/// The value of `inert` and `aria-hidden` for what a dialog covers. Safari 15 knows only the latter.
pub fn behind_dialog(is_covered: bool) -> Option<&'static str> {
    is_covered.then_some("true")
}

/// The frame of the dialog that [`App::dialog`] names. It is no `<dialog>`, which Safari 15 lacks.
#[component]
pub fn Modal(title: String, #[props(default)] class: &'static str, children: Element) -> Element {
    let mut app: App = use_context();
    use_effect(move || app.page.focus(&[".dialog-body"]));
    rsx! {
        div { class: "backdrop",
            div { class: "dialog {class}", role: "dialog", aria_modal: true, aria_labelledby: "dialog-title",
                div { class: "dialog-head",
                    h2 { id: "dialog-title", {title} }
                    button {
                        class: "round",
                        "data-testid": "close",
                        aria_label: t("close"),
                        aria_keyshortcuts: "Escape",
                        onclick: move |_| app.dialog.set(None),
                        {icon(Icon::Close)}
                    }
                }
                div { class: "dialog-body", tabindex: 0, {children} }
            }
        }
    }
}
