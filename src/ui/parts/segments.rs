use dioxus::prelude::*;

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
