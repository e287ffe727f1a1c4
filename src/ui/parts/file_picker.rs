use dioxus::prelude::*;

#[derive(Clone, Copy)]
pub enum FileError {
    TooLarge,
    Unreadable,
}

/// A button that has a file picked. One of more than `most_bytes` is not read. `children` are its label.
#[component]
pub fn FilePicker(
    id: &'static str,
    accept: &'static str,
    most_bytes: usize,
    on_pick: EventHandler<Result<Vec<u8>, FileError>>,
    children: Element,
) -> Element {
    let read = move |event: FormEvent| async move {
        let Some(file) = event.files().pop() else { return };
        on_pick(match file.size() {
            size if size > most_bytes as u64 => Err(FileError::TooLarge),
            _ => file.read_bytes().await.map(Vec::from).map_err(|_| FileError::Unreadable),
        });
    };
    rsx! {
        label { class: "file",
            {children}
            input { r#type: "file", "data-testid": id, accept, onchange: read }
        }
    }
}
