//! What the fragment of the address opens: the first screen, a practice board or a shared game.

use dioxus::prelude::*;

use super::{LiveSession, Screen};
use crate::game::{Game, LinkError, PracticeLink};
use crate::table::Pace;
use crate::text::Language;

impl LiveSession {
    pub(super) fn follow_link(mut self, fragment: &str) {
        let fragment = fragment.trim_start_matches('#');
        let settings = self.noting(|notices| self.settings_file.write().load(notices));
        self.settings.set(settings);
        self.screens.clear();
        if fragment.is_empty() {
            self.open_first_screen();
        } else if fragment.starts_with("game=") {
            let review = |game: Game| Screen::Review { game: game.into(), moment: 0 };
            self.push(Game::from_link(fragment).map_or_else(Screen::BadShare, review));
        } else if let Err(error) = self.practise(fragment) {
            // The complaint is in the language that the link asks for, if that much can be read.
            let code = fragment.split('&').find_map(|part| part.strip_prefix("lang="));
            if let Some(language) = code.and_then(Language::from_tag) {
                self.settings.write().language = Some(language.code().to_owned());
            }
            self.push(Screen::BadLink(error));
        }
    }

    fn open_first_screen(mut self) {
        self.push(Screen::Setup);
        self.is_played_elsewhere.set(false);
        self.load_game();
        if self.games.peek().saved().is_some() {
            self.presence.write().ask_who_plays();
        }
    }

    fn practise(mut self, fragment: &str) -> Result<(), LinkError> {
        let link: PracticeLink = fragment.parse()?;
        let bad = |part, value: &str| LinkError::BadValue { part, value: value.to_owned() };
        if let Some(code) = link.language() {
            Language::from_tag(code).ok_or_else(|| bad("lang", code))?;
            self.settings.write().language = Some(code.to_owned());
        }
        if let Some(name) = link.pace() {
            self.settings.write().pace = Pace::from_name(name).ok_or_else(|| bad("pace", name))?;
        }
        if let Some(board) = self.practice_board(&link) {
            self.push(board);
        }
        Ok(())
    }
}
