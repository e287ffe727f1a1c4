//! The messages to and from the scripts in `glue/`, which do what only JavaScript can.

use dioxus::document::{self, Eval};
use serde::{Deserialize, Serialize};

const GLUE: &str = concat!(
    "const requests = {};",
    "const tell = (name, detail) => dioxus.send(JSON.stringify({ name, detail }));",
    include_str!("glue/arrows.js"),
    include_str!("glue/awake.js"),
    include_str!("glue/back.js"),
    include_str!("glue/bars.js"),
    include_str!("glue/device.js"),
    include_str!("glue/drag.js"),
    include_str!("glue/focus.js"),
    include_str!("glue/keys.js"),
    include_str!("glue/picker.js"),
    include_str!("glue/share.js"),
    include_str!("glue/sound.js"),
    include_str!("glue/speech.js"),
    include_str!("glue/taps.js"),
    "for (;;) {",
    "  const { name, detail } = await dioxus.recv();",
    "  try { requests[name](detail); } catch (error) { console.warn(error); }",
    "}",
);

#[derive(Clone, Copy)]
pub struct Page(Eval);

/// What the program asks of the page. Each calls the function of its name in `requests`.
#[derive(Serialize)]
#[serde(tag = "name", content = "detail", rename_all = "camelCase")]
#[serde(rename_all_fields = "camelCase")]
pub enum Request<'a> {
    /// How many times Back has something to close, and whether the address is still a link's.
    Layers {
        depth: usize,
        keeps_link: bool,
    },
    Language {
        code: &'a str,
        direction: &'a str,
        font: &'a str,
        line_height: &'a str,
        words: Words,
    },
    /// The table has changed, and the system's bars are to take its colour.
    MatchBars,
    /// Gives Android's activity the bookmark to keep.
    #[cfg(feature = "native")]
    Bookmark(&'a str),
    /// A file that the first screen needs did not come, and the loading screen is to say so.
    CannotStart,
    /// Focuses the first of these `data-focus` or `data-testid` names that can be reached.
    Focus(&'a [&'a str]),
    /// Presses the button with this `data-testid`, while the browser still counts the last tap.
    Press(&'a str),
    /// The screen with this number is on show. It is scrolled to where it was left, if it was.
    Visit(u32),
    /// Plays a sound, in the form that `glue/sound.js` describes.
    Sound(&'a serde_json::Value),
    /// The answer is [`PageEvent::Voices`]. While the voice is on, the next tap wakes the engine.
    ListVoices {
        is_on: bool,
    },
    /// Cuts off whatever is being said. The answer is [`PageEvent::Spoken`], if the engine gives
    /// one.
    Speak {
        number: u32,
        text: &'a str,
        voice: &'a str,
    },
    Hush,
    /// Milliseconds on and off in turn.
    Vibrate(&'a [u16]),
    Install,
    /// Asks the browser not to clear the site's storage when space runs short.
    PersistStorage,
    KeepAwake(bool),
    /// A move was made, which keeps the screen awake as a tap does.
    Played,
    /// Hands a file to the share sheet where there is one, and otherwise downloads it.
    ShareFile {
        name: &'a str,
        text: &'a str,
    },
    /// Shrinks each text of the picture to its room.
    FitPicture,
}

/// What the page itself says, outside the program's screens.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Words {
    pub title: String,
    pub crashed: String,
    pub try_again: String,
    pub too_old: String,
}

/// What the page tells the program, by `tell`.
#[derive(Deserialize)]
#[serde(tag = "name", content = "detail", rename_all = "camelCase")]
pub enum PageEvent {
    /// The first screen is on show, and the glue hears taps and keys.
    Drawn,
    Hidden(bool),
    ReducesMotion(bool),
    Back,
    /// A second tap in a row has been dropped. See `glue/taps.js`.
    TooSoon,
    /// The address changed to one with this fragment.
    Link(String),
    StorageChanged,
    Install(Option<Install>),
    Safari(Safari),
    Copied(bool),
    /// A native window has no downloads, so the program writes the file.
    Download {
        name: String,
        bytes: Vec<u8>,
    },
    /// A phone has saved the file of this name, or could not.
    Saved(Option<String>),
    CanVibrate(bool),
    /// The device's voices that work without a network.
    Voices(Vec<Voice>),
    Spoken(u32),
    /// Whether the screen is to stay on.
    HoldScreen(bool),
    /// Whether what lies under the system's bars is light.
    LightBars(bool),
}

#[derive(Clone, PartialEq, Deserialize)]
pub struct Voice {
    pub id: String,
    /// Such as `en-GB` or `en_GB`.
    pub language: String,
}

/// How the web app can get onto the home screen.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Install {
    Offered,
    ShareMenu,
    NeedsHttps,
}

/// Where the page is, if that browser deletes a site's storage after a week without a visit.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Safari {
    PhoneOrTablet,
    Mac,
}

impl Page {
    pub fn connect() -> Self {
        let native = cfg!(feature = "native");
        Self(document::eval(&format!("const native = {native};{GLUE}")))
    }

    /// `None` once the page is gone. An event that cannot be read is passed over.
    pub async fn next_event(&mut self) -> Option<PageEvent> {
        loop {
            // The event comes as text, because Dioxus reports a value that it cannot convert as if
            // the page had gone.
            let json: String = self.0.recv().await.ok()?;
            if let Ok(event) = serde_json::from_str(&json) {
                return Some(event);
            }
        }
    }

    /// Nothing waits for the page, and the game goes on if it does not listen.
    pub fn ask(self, request: Request<'_>) {
        self.0.send(request).ok();
    }

    pub fn focus(self, names: &[&str]) {
        self.ask(Request::Focus(names));
    }
}
