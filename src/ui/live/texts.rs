//! Which language is on screen. The web app has to fetch it first.

use dioxus::core::Runtime;
use dioxus::prelude::*;

use super::{LiveSession, Toast};
use crate::family::Setting;
use crate::platform::{self, Request, Words};
use crate::session::{Command, Dialog, Screen};
use crate::text::{Language, say};
use crate::ui::parts::LANGUAGE;

impl LiveSession {
    /// The language that was chosen, or else the device's.
    pub fn wanted_language(self) -> Language {
        // Whoever comes back to the app may have changed its language in the system's settings.
        self.is_hidden.read();
        let chosen = self.settings.read().language.clone();
        Language::best_of(chosen.into_iter().chain(platform::languages()))
    }

    /// `None` follows the device. The choice is stored only once its texts have come.
    pub fn choose_language(self, choice: Option<Language>) {
        if self.peek().dialog() == Some(&Dialog::Languages) {
            self.send(Command::Back);
        }
        let language = choice.unwrap_or_else(|| Language::best_of(platform::languages()));
        let mut toast = self.toast;
        if language.address_to_fetch().is_some() {
            toast.set(Some(Toast::LoadingLanguage));
        }
        self.change_language(async move {
            let is_shown = self.show(language).await;
            toast.write().take_if(|toast| *toast == Toast::LoadingLanguage);
            if is_shown {
                self.set(Setting::Language(choice.map(|language| language.code().to_owned())));
            }
        });
    }

    /// English stands in only when there is nothing on screen yet.
    pub fn show_language(mut self, wanted: Language) {
        self.change_language(async move {
            if !self.show(wanted).await && !*self.has_texts.peek() {
                if wanted != Language::ENGLISH && load(Language::ENGLISH).await {
                    self.has_texts.set(true);
                } else {
                    self.page.ask(Request::CannotStart);
                }
            }
        });
    }

    /// A later change ends one that is still waiting for its texts.
    fn change_language(mut self, change: impl Future<Output = ()> + 'static) {
        if let Some(earlier) = self.language_change.write().take() {
            earlier.cancel();
        }
        // It outlasts the dialog in which it was asked for.
        let task =
            Runtime::current().in_scope(self.language_change.origin_scope(), || spawn(change));
        self.language_change.set(Some(task));
    }

    /// Says whether it is now on screen. If not, the language that was there stays.
    async fn show(mut self, language: Language) -> bool {
        let is_loaded = load(language).await;
        self.missing_language.set((!is_loaded).then_some(language));
        if is_loaded {
            if *LANGUAGE.peek() != language {
                *LANGUAGE.write() = language;
            }
            if !*self.has_texts.peek() {
                self.has_texts.set(true);
            }
        } else if *self.peek().screen() != Screen::Setup || self.peek().dialog().is_some() {
            // The first screen has a notice for it, unless a dialog covers that.
            self.toast.set(Some(Toast::NoLanguage(language)));
        }
        is_loaded
    }
}

pub fn page_words(language: Language) -> Words {
    Words {
        title: say!(language, AppName),
        crashed: say!(language, Crashed),
        try_again: say!(language, TryAgain),
        too_old: say!(language, WebViewTooOld),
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
