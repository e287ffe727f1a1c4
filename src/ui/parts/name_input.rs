use dioxus::prelude::*;

use super::{Icon, icon};

/// A field for a name, with the complaint about it if there is one. It keeps what was typed.
#[component]
pub fn NameInput(
    label: String,
    at_first: String,
    #[props(!optional)] complaint: Option<String>,
    on_type: EventHandler<String>,
) -> Element {
    let typed_at_first = use_hook(|| at_first);
    rsx! {
        label { class: "name-field",
            {icon(Icon::Pencil)}
            input {
                r#type: "text",
                dir: "auto",
                autocomplete: "off",
                spellcheck: false,
                initial_value: typed_at_first,
                placeholder: label.clone(),
                aria_label: label,
                aria_invalid: complaint.is_some(),
                "enterkeyhint": "done",
                oninput: move |event| on_type(event.value()),
            }
        }
        if let Some(text) = &complaint {
            small { class: "complaint", role: "alert", "{text}" }
        }
    }
}
