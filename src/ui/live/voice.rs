//! The device's voice for the language on screen.

use dioxus::prelude::*;

use super::LiveSession;
use crate::platform::{self, Request};
use crate::ui::parts::language;

impl LiveSession {
    /// Some engines never say that their voices have come, so this is asked whenever it matters.
    pub fn ask_for_voices(self) {
        self.page.ask(Request::ListVoices { is_on: self.peek().settings().voice });
    }

    pub fn has_voice(self) -> bool {
        self.voice().is_some()
    }

    pub(super) fn speak(self, number: u32, text: &str) {
        if let Some(voice) = self.voice() {
            self.page.ask(Request::Speak { number, text, voice: &voice });
        }
    }

    fn voice(self) -> Option<String> {
        let voices = self.voices.read();
        let voices = voices.iter().map(|voice| (voice.id.as_str(), voice.language.as_str()));
        language().voice_among(voices, &Vec::from_iter(platform::languages())).map(str::to_owned)
    }
}
