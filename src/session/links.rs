//! What an address or a pasted message opens: a practice board, a puzzle or a shared game.

use super::{CommandError, GameRef, Screen, Session};
use crate::coach::ThrowToTry;
use crate::game::{Game, LinkError, PracticeLink, ShareError, fragments_in};
use crate::table::Pace;

/// A practice link or a puzzle's, with all its parts checked.
struct Link {
    practice: PracticeLink,
    puzzle: Option<ThrowToTry>,
    pace: Option<Pace>,
}

impl Session {
    /// Without a fragment, an address opens the first screen.
    pub(super) fn follow_link(&mut self, fragment: &str) {
        let fragment = fragment.trim_start_matches('#');
        (self.settings, self.settings_error) = (self.settings_file.load(), None);
        let screen = if fragment.is_empty() {
            Screen::Setup
        } else if fragment.starts_with("game") {
            Game::from_link(fragment).map_or_else(Screen::BadShare, |game| self.shared_result(game))
        } else {
            self.practise(fragment)
        };
        self.stack.start_with(screen);
        if !self.shows_link() {
            self.library.load();
        }
    }

    /// A link that is pasted leaves the family's pace and language as they are.
    pub(super) fn open_shared(
        &mut self,
        text: &str,
        is_from_file: bool,
    ) -> Result<(), CommandError> {
        if !self.lists_games() {
            return Ok(());
        }
        let is_malformed = is_from_file && text.contains(char::REPLACEMENT_CHARACTER);
        let screen = match Game::from_decoded(text, is_malformed) {
            Ok(game) => Some(self.shared_result(game)),
            Err(ShareError::NotAGame) => {
                let link = self.link_in(text)?;
                self.screen_for(&link)
            }
            Err(error) => return Err(CommandError::BadShare(error)),
        };
        screen.into_iter().for_each(|screen| self.stack.push(screen));
        Ok(())
    }

    pub(super) fn shared_result(&mut self, game: Game) -> Screen {
        let place = GameRef::Shared(self.new_number());
        self.result_of(place, game.into())
    }

    fn practise(&mut self, fragment: &str) -> Screen {
        // Even a complaint is in the language that the link asks for, if that much can be read.
        let language =
            PracticeLink::language_in(fragment).filter(|code| (self.device.has_language)(code));
        self.settings.language = language.or(self.settings.language.take());
        match self.read_link(fragment) {
            Ok(link) => {
                self.settings.pace = link.pace.unwrap_or(self.settings.pace);
                self.screen_for(&link).unwrap_or(Screen::Setup)
            }
            Err(error) => Screen::BadLink(error),
        }
    }

    /// A link may have been wrapped over several lines, so this takes the longest version that
    /// opens. If none does, the error is that of the shortest.
    fn link_in(&self, message: &str) -> Result<Link, CommandError> {
        let mut outcome = Err(CommandError::BadShare(ShareError::NotAGame));
        for fragment in fragments_in(message) {
            outcome = outcome.or_else(|_| self.read_link(&fragment).map_err(CommandError::BadLink));
        }
        outcome
    }

    fn read_link(&self, fragment: &str) -> Result<Link, LinkError> {
        let (practice, is_puzzle) = PracticeLink::read(fragment)?;
        let puzzle = is_puzzle.then(|| ThrowToTry::of_link(&practice)).transpose()?;
        let bad = |part, value: &str| LinkError::BadValue { part, value: value.to_owned() };
        if let Some(code) = practice.language().filter(|code| !(self.device.has_language)(code)) {
            return Err(bad("lang", code));
        }
        let pace =
            practice.pace().map(|name| Pace::from_name(name).ok_or_else(|| bad("pace", name)));
        Ok(Link { pace: pace.transpose()?, practice, puzzle })
    }

    /// `None` if the device gives no dice.
    fn screen_for(&mut self, link: &Link) -> Option<Screen> {
        match link.puzzle {
            Some(throw_to_try) => Some(Screen::SharedPuzzle(throw_to_try.into())),
            None => self.practice_board(&link.practice),
        }
    }
}
