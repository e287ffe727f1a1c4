use dioxus::prelude::*;

/// A screen with a head, a body that can scroll, and a foot that stays in view.
#[component]
pub fn Frame(
    #[props(default)] class: String,
    head: Element,
    foot: Element,
    children: Element,
) -> Element {
    rsx! {
        div { class: "frame {class}",
            header { {head} }
            div { class: "frame-body", {children} }
            footer { {foot} }
        }
    }
}
