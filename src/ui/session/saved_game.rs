//! The family's one saved game: keeping it, resuming it, and sharing it with other windows.

use dioxus::prelude::*;

use super::{App, Screen};
use crate::game::{Action, Due, Game};
use crate::platform;

/// The saved game, until it is closed.
#[derive(Clone, PartialEq)]
pub struct Kept {
    pub game: Game,
    pub is_played_elsewhere: bool,
    /// The player has already agreed to replace it.
    pub is_given_up: bool,
}

impl App {
    /// The game that the first screen offers.
    pub fn kept_in_progress(self) -> Option<Kept> {
        self.kept.cloned().filter(|kept| kept.game.due() != Due::Nothing)
    }

    pub fn resume(mut self) {
        self.yield_to_other_window();
        if self.kept.peek().as_ref().is_some_and(|kept| kept.is_played_elsewhere) {
            self.load_game(false);
        }
        if let Some(kept) = self.kept.take() {
            self.sit_down(kept.game);
        }
    }

    /// Saves `game`. False if another window has taken it over, and this one has left the board.
    pub fn keep(mut self, game: &Game) -> bool {
        if self.yield_to_other_window() {
            return false;
        }
        let failed = self.store.read().save_game(game, platform::seconds_now()).is_err();
        if failed != *self.cannot_save.peek() {
            self.cannot_save.set(failed);
        }
        self.offer(Some(game.clone()), false);
        true
    }

    pub(super) fn sit_down(mut self, game: Game) {
        self.store.write().claim();
        self.page.persist_storage();
        self.notices.clear();
        self.screens.truncate(1);
        self.keep(&game);
        self.push(Screen::Board { opening: game.into(), is_practice: false });
    }

    /// A game with a winner that is being left for good joins the past games.
    pub(super) fn close_game(mut self) {
        let Some(Kept { mut game, .. }) = self.kept.cloned() else { return };
        if game.apply(Action::Close).is_ok() {
            // Its key now shows, so no other window may play on.
            self.store.write().claim();
            self.keep(&game);
        }
    }

    pub(super) fn close_finished_game(self) {
        if self.kept_in_progress().is_none() {
            self.close_game();
        }
    }

    pub(super) fn yield_to_other_window(mut self) -> bool {
        let is_playing = self.plays_saved_game();
        let is_claimed = !self.shows_link() && self.store.write().is_claimed_elsewhere(is_playing);
        if is_claimed {
            self.load_game(true);
            if is_playing {
                self.dialog.set(None);
                self.screens.truncate(1);
            }
        }
        is_claimed
    }

    pub(super) fn load_game(mut self, is_played_elsewhere: bool) {
        let mut notices = Vec::new();
        let game = self.store.write().load_game(&mut notices);
        notices.retain(|notice| !self.notices.peek().contains(notice));
        self.notices.extend(notices);
        self.offer(game, is_played_elsewhere);
    }

    fn offer(mut self, game: Option<Game>, is_played_elsewhere: bool) {
        let game = game.filter(|game| !game.is_closed());
        self.kept.set(game.map(|game| Kept { game, is_played_elsewhere, is_given_up: false }));
    }
}
