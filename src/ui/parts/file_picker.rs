use dioxus::prelude::*;

pub use crate::platform::FileError;
use crate::platform::picked_text;

/// A button that has a file picked. One of more than `most_bytes` is not read. `children` are its
/// label.
#[component]
pub fn FilePicker(
    id: &'static str,
    accept: &'static str,
    most_bytes: usize,
    on_pick: EventHandler<Result<String, FileError>>,
    children: Element,
) -> Element {
    let read = move |_| async move {
        if let Some(file) = picked_text(id, most_bytes).await {
            on_pick(file);
        }
    };
    rsx! {
        label { class: "file",
            {children}
            input { r#type: "file", "data-testid": id, accept, onchange: read }
        }
    }
}
