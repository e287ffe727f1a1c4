//! The line to the scripts in `glue/`, which do what only JavaScript may.

use dioxus::document::{self, Eval};
use serde_json::{Value, json};

use super::Cue;

const GLUE: &str = concat!(
    "const requests = {};",
    "const tell = (name, detail = '') => dioxus.send([name, detail]);",
    "const afterFrame = (act) => requestAnimationFrame(() => setTimeout(act));",
    include_str!("glue/back.js"),
    include_str!("glue/device.js"),
    include_str!("glue/double-taps.js"),
    include_str!("glue/keys.js"),
    include_str!("glue/share.js"),
    include_str!("glue/sound.js"),
    include_str!("glue/taps.js"),
    "for (;;) {",
    "  const [name, detail] = await dioxus.recv();",
    "  try { requests[name](detail); } catch (error) { console.warn(error); }",
    "}",
);

#[derive(Clone, Copy)]
pub struct Page(Eval);

pub enum PageEvent {
    Hidden(bool),
    Back,
    /// The address changed to one with this fragment.
    Link(String),
    StorageChanged,
    Install(Option<Install>),
    Copied(bool),
}

/// How the web app can get onto the home screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Install {
    Offered,
    ThroughShareMenu,
    NeedsHttps,
}

impl Page {
    pub fn connect() -> Self {
        let native = cfg!(feature = "native");
        Self(document::eval(&format!("const native = {native};{GLUE}")))
    }

    /// `None` once the page is gone.
    pub async fn next_event(&mut self) -> Option<PageEvent> {
        let message: Value = self.0.recv().await.ok()?;
        Some(match (message[0].as_str()?, message[1].as_str()?) {
            ("visibility", state) => PageEvent::Hidden(state == "hidden"),
            ("back", _) => PageEvent::Back,
            ("link", fragment) => PageEvent::Link(fragment.to_owned()),
            ("install", "offered") => PageEvent::Install(Some(Install::Offered)),
            ("install", "share-menu") => PageEvent::Install(Some(Install::ThroughShareMenu)),
            ("install", "needs-https") => PageEvent::Install(Some(Install::NeedsHttps)),
            ("install", _) => PageEvent::Install(None),
            ("copied", answer) => PageEvent::Copied(answer == "yes"),
            _ => PageEvent::StorageChanged,
        })
    }

    /// How many times Back has something to close, and whether the address is still a link's.
    pub fn set_layers(self, depth: usize, keeps_link: bool) {
        self.ask("layers", json!([depth, keeps_link]));
    }

    pub fn set_language(self, code: &str, title: &str) {
        self.ask("language", json!([code, title]));
    }

    /// Focuses what the first of `selectors` that matches anything finds.
    pub fn focus(self, selectors: &[&str]) {
        self.ask("focus", json!(selectors));
    }

    pub fn scroll_to_top(self) {
        self.ask("top", Value::Null);
    }

    pub fn sound(self, cue: Cue) {
        self.ask("sound", json!(cue.notes()));
    }

    pub fn vibrate(self, cue: Cue) {
        if !cue.vibration().is_empty() {
            self.ask("vibrate", json!(cue.vibration()));
        }
    }

    pub fn install(self) {
        self.ask("install", Value::Null);
    }

    /// Asks the browser not to clear the site's storage when space runs short.
    pub fn persist_storage(self) {
        self.ask("persist", Value::Null);
    }

    pub(super) fn keep_awake(self, on: bool) {
        self.ask("awake", on.into());
    }

    /// Nothing waits for the page, and the game goes on if it does not listen.
    fn ask(self, request: &str, detail: Value) {
        self.0.send(json!([request, detail])).ok();
    }
}
