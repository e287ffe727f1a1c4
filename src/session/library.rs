//! The games as cards, on the first screen and in the library, and what the library does with them.

use std::rc::Rc;

use super::{Dialog, GameRef, Question, Screen, Session};
use crate::game::{Due, Game};
use crate::store::{Backup, BackupError, GameId, Restored};

/// How many games the first screen lists, and the library at a time.
const PAGE: usize = 12;
/// A game with fewer rolls than this has hardly begun.
const ROLLS_WORTH_KEEPING: usize = 10;
/// The most that are deleted at once to make room.
const MOST_DELETED: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub id: GameId,
    pub game: Rc<Game>,
    /// When it was last played, in seconds since 1970.
    pub played: u64,
    pub is_finished: bool,
}

impl Session {
    /// The games to list, the most recently played first. The first screen lists only unfinished
    /// ones.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub fn has_more_cards(&self) -> bool {
        self.has_more_cards
    }

    pub fn has_finished_games(&self) -> bool {
        !self.library.ids_where(true).is_empty()
    }

    /// Whether the family has had its first game.
    pub fn has_games_to_lose(&self) -> bool {
        let rolls =
            |game: &Game| game.seated().iter().map(|colour| game.roll_count(colour)).sum::<usize>();
        self.has_finished_games()
            || self.cards.iter().any(|card| rolls(&card.game) >= ROLLS_WORTH_KEEPING)
    }

    /// Whether Back leads to the library.
    pub fn came_from_library(&self) -> bool {
        self.stack.has_library()
    }

    /// What came of the last backup that was opened here.
    pub fn restored(&self) -> Option<Result<Restored, BackupError>> {
        self.restored
    }

    /// The text of a backup file.
    pub fn backup(&mut self) -> Result<String, BackupError> {
        Backup::write(&mut self.library, &self.settings)
    }

    pub(super) fn lists_games(&self) -> bool {
        matches!(self.screen(), Screen::Setup | Screen::Library(_))
    }

    /// Reads only the games that are shown, so that it takes no longer with a thousand.
    pub(super) fn list_games(&mut self) {
        if !self.lists_games() {
            (self.cards, self.has_more_cards) = (Vec::new(), false);
            return;
        }
        if std::mem::take(&mut self.is_library_stale) {
            self.library.refresh();
        }
        let (ids, count, shows_finished) = match *self.screen() {
            Screen::Library(count) => (self.library.ids(), count, true),
            _ => (self.library.ids_where(false), PAGE, false),
        };
        let mut ids = ids.into_iter();
        let cards = ids.by_ref().filter_map(|id| self.card(id));
        self.cards = cards.filter(|card| shows_finished || !card.is_finished).take(count).collect();
        self.has_more_cards = ids.len() > 0;
    }

    pub(super) fn open_library(&mut self) {
        if !matches!(self.screen(), Screen::Library(_)) {
            self.go_home();
            self.stack.push(Screen::Library(PAGE));
        }
    }

    pub(super) fn show_more_games(&mut self) {
        if let Screen::Library(count) = *self.screen() {
            self.stack.update(Screen::Library(count + PAGE));
        }
        self.list_games();
    }

    pub(super) fn open_game(&mut self, id: GameId) {
        match self.listed_game(id) {
            Some(game) if game.due() == Due::Nothing => {
                let result = self.result_of(GameRef::Library(id), game);
                self.stack.push(result);
            }
            Some(game) => {
                self.dismiss_notices();
                self.sit_down(id, game);
            }
            None => self.list_games(),
        }
    }

    /// Shows the result of a game that ended while the app was closing.
    pub(super) fn open_unseen_result(&mut self) {
        if !self.shows_link()
            && let Some(id) = self.library.unseen_result()
        {
            self.library.set_unseen_result(None);
            if self.library.open(id).is_some_and(|entry| entry.is_finished()) {
                self.open_game(id);
            }
        }
    }

    pub(super) fn rematch_of(&mut self, id: GameId) {
        if let Some(game) = self.listed_game(id).and_then(|game| self.new_game(game.rematch())) {
            self.dismiss_notices();
            self.start(game);
        }
    }

    /// Offers to delete the oldest finished games, but never more than half of them.
    pub(super) fn ask_to_delete_oldest(&mut self) {
        let finished = self.library.ids_where(true);
        let count = (finished.len() / 2).clamp(1, MOST_DELETED);
        let is_finished = |&id: &GameId| self.library.open(id).is_some_and(|it| it.is_finished());
        let oldest = Vec::from_iter(finished.into_iter().rev().filter(is_finished).take(count));
        if !oldest.is_empty() {
            self.stack.open(Dialog::Ask(Question::DeleteOldest(oldest)));
        }
    }

    pub(super) fn delete(&mut self, ids: &[GameId]) {
        self.library.delete(ids);
        // The settings may fit now. If they do not, the notice about them stays.
        _ = self.keep_settings(self.settings.clone());
        self.list_games();
    }

    pub(super) fn restore(&mut self, backup: Result<Box<Backup>, BackupError>) {
        if !self.lists_games() {
            return;
        }
        self.restored = Some(backup.map(|backup| {
            backup.restore(&mut self.library, self.settings.clone(), |merged| {
                self.settings_file.sync(&merged).map(|stored| self.settings = stored)
            })
        }));
        self.list_games();
    }

    fn listed_game(&mut self, id: GameId) -> Option<Rc<Game>> {
        self.lists_games().then(|| self.library.open(id))?.map(|entry| entry.game)
    }

    fn card(&mut self, id: GameId) -> Option<Card> {
        let entry = self.library.open(id)?;
        let is_finished = entry.is_finished();

        Some(Card { id, game: entry.game, played: entry.played, is_finished })
    }
}
