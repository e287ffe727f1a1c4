//! What a debug build does for the tests of its window, which can only press keys and read its log.

use std::io::{self, Write};

use dioxus::prelude::*;

/// Lets a test crash a debug build, with Ctrl+F9.
#[component]
pub fn CrashKey() -> Element {
    const WAIT: &str = "await new Promise((go) =>
        addEventListener('keydown', (event) => event.ctrlKey && event.key === 'F9' && go()));
        return true;";
    let pressed = use_resource(|| async { document::eval(WAIT).await.is_ok() });
    assert!(pressed() != Some(true), "the crash key was pressed");
    rsx! {}
}

/// Logs each move of the focus, so that a test can wait for it before it presses the next key.
#[component]
pub fn FocusLog() -> Element {
    const REPORT: &str = "addEventListener('focusin', ({ target: { dataset, localName } }) =>
        dioxus.send(dataset.testid || dataset.focus || localName));
        await new Promise(() => {});";
    use_future(|| async {
        let mut page = document::eval(REPORT);
        while let Ok(name) = page.recv::<String>().await {
            writeln!(io::stderr(), "The focus is on {name}").ok();
        }
    });
    rsx! {}
}
