//! Which language is on screen. The web app has to fetch it first.

use dioxus::prelude::*;

use super::{LiveSession, Screen, Toast};
use crate::platform::{self, Request};
use crate::text::Language;
use crate::ui::parts::{LANGUAGE, language, t};

impl LiveSession {
    /// The language that was chosen, or else the device's.
    fn wanted_language(self) -> Language {
        let chosen = self.settings.read().language.clone();
        Language::best_of(chosen.into_iter().chain(platform::languages()))
    }

    pub fn choose_language(mut self, language: Language) {
        self.close_dialog();
        self.lacks_language.set(false);
        self.change_settings(|it| it.language = Some(language.code().to_owned()));
        // Choosing the same language again tries again.
        self.settings.write();
    }

    /// What to say while another language stands in for the wanted one.
    pub fn missing_language(self) -> String {
        t!(LanguagesMissing, name = language().isolated(self.wanted_language().folder().name))
    }

    /// Runs again whenever the settings change.
    pub async fn show_wanted_language(mut self) {
        let wanted = self.wanted_language();
        let is_missing = !load(wanted).await;
        let shown = if is_missing { Language::ENGLISH } else { wanted };
        if load(shown).await {
            if *LANGUAGE.peek() != shown {
                *LANGUAGE.write() = shown;
            }
            if !*self.has_texts.peek() {
                self.has_texts.set(true);
            }
        } else if !*self.has_texts.peek() {
            self.page.ask(Request::CannotStart);
        }
        if is_missing != *self.lacks_language.peek() {
            self.lacks_language.set(is_missing);
            // The first screen has a notice for it.
            if is_missing && !matches!(self.screens.peek().last(), Some((_, Screen::Setup))) {
                self.toast.set(Some(Toast::NoLanguage));
            }
        }
    }
}

/// Says whether the language can now be shown.
async fn load(language: Language) -> bool {
    #[cfg(not(feature = "native"))]
    for afresh in [false, true] {
        if let Some(address) = language.address_to_fetch() {
            let Some(bytes) = platform::fetch(&address, afresh).await else { break };
            language.learn(&bytes);
        }
    }
    language.address_to_fetch().is_none()
}
