//! What a native window shows after a panic.

use std::io::{self, Write};

use dioxus::prelude::*;

/// Shows the message in `index.html`. Its button asks for a new window by closing the socket.
const SHOW: &str = "document.documentElement.dataset.fault = 'crash';
    window.ludoHost?.keepBookmark('');
    const button = document.getElementById('try-again');
    button.onclick = () => interpreter.edits.close();
    button.focus();
    return button.parentElement.innerText;";

#[component]
pub fn CrashScreen() -> Element {
    // Going straight back into a game that crashed could crash again, with no way out.
    use_hook(super::bookmark::forget);
    use_future(|| async {
        let words: String = document::eval(SHOW).join().await.unwrap_or_default();
        writeln!(io::stderr(), "Ludo has crashed, and says {words:?}").ok();
    });
    rsx! {}
}
