use dioxus::prelude::*;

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
