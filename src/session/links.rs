//! What the fragment of the address opens: the first screen, a practice board, a puzzle or a shared
//! game.

use super::{OpenGame, Origin, Screen, Session};
use crate::game::{Game, LinkError, PracticeLink, Trial};
use crate::table::Pace;

impl Session {
    pub(super) fn follow_link(&mut self, fragment: &str) {
        let fragment = fragment.trim_start_matches('#');
        (self.settings, self.settings_error) = (self.settings_file.load(), None);
        let screen = if fragment.is_empty() {
            Screen::Setup
        } else if fragment.starts_with("game=") {
            let result =
                |game: Game| Screen::Result(OpenGame { game: game.into(), origin: Origin::Shared });
            Game::from_link(fragment).map_or_else(Screen::BadShare, result)
        } else if fragment.starts_with(Trial::LINK_START) {
            let puzzle = fragment.parse().map(|it: Trial| Screen::SharedPuzzle(it.into()));
            puzzle.unwrap_or_else(|error| self.refuse(fragment, error))
        } else {
            self.practise(fragment).unwrap_or_else(|error| self.refuse(fragment, error))
        };
        self.stack.start_with(screen);
        if !self.shows_link() {
            self.library.load(self.now);
            self.ask_who_plays();
        }
    }

    fn practise(&mut self, fragment: &str) -> Result<Screen, LinkError> {
        let link: PracticeLink = fragment.parse()?;
        let bad = |part, value: &str| LinkError::BadValue { part, value: value.to_owned() };
        let language = match link.language() {
            Some(code) if !(self.device.has_language)(code) => return Err(bad("lang", code)),
            language => language.map(str::to_owned),
        };
        let pace = link.pace().map(|name| Pace::from_name(name).ok_or_else(|| bad("pace", name)));
        let pace = pace.transpose()?;
        let Some(board) = self.practice_board(&link) else { return Ok(Screen::Setup) };
        self.settings.language = language.or(self.settings.language.take());
        self.settings.pace = pace.unwrap_or(self.settings.pace);
        Ok(board)
    }

    /// The complaint is in the language that the link asks for, if that much can be read.
    fn refuse(&mut self, fragment: &str, error: LinkError) -> Screen {
        let code = fragment.split('&').find_map(|part| part.strip_prefix("lang="));
        if let Some(code) = code.filter(|code| (self.device.has_language)(code)) {
            self.settings.language = Some(code.to_owned());
        }
        Screen::BadLink(error)
    }
}
