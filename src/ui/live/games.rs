//! Starting, resuming, keeping and deleting games, with one window at a time in charge.

use std::rc::Rc;

use dioxus::prelude::*;

use super::{Dialog, LiveSession, Question, Screen};
use crate::game::{Action, DiceKey, Game, PracticeLink, Setup};
use crate::platform::{Request, seconds_now};
use crate::store::{Loss, Notice, Notices};
use crate::table::Purpose;

impl LiveSession {
    /// Starts the game of the first screen.
    pub fn play(self) {
        if self.shows(&Screen::Setup) {
            let draft = self.settings.peek().setup.clone();
            self.change_settings(|it| {
                draft.seats().iter().rev().for_each(|(colour, seat)| it.remember(*colour, seat))
            });
            let setup = draft.to_setup();
            self.new_game(setup).into_iter().for_each(|game| self.offer_the_table(game));
        }
    }

    pub fn rematch(self, finished: &Game) {
        let Screen::Play { game, purpose } = self.visit().1 else { return };
        let is_on_show = game.fingerprint() == finished.fingerprint();
        match is_on_show.then(|| self.new_game(finished.rematch())).flatten() {
            Some(game) if purpose == Purpose::Match => self.offer_the_table(game),
            Some(game) => self.replace(Screen::Play { game: game.into(), purpose }),
            None => {}
        }
    }

    pub fn resume(self) {
        self.catch_up_with_other_window();
        let game = self.games.peek().in_progress().cloned();
        game.into_iter().for_each(|game| self.sit_down(game));
    }

    /// Plays on for the other places in a past game.
    pub fn play_on(self, past: &Game) {
        let mut game = self.latest(past);
        if game.can_continue() {
            // A game that is already being played on refuses this, and goes on from where it is.
            game.apply(Action::PlayOn).ok();
            self.offer_the_table(game);
        }
    }

    /// Leaves the board for the first screen, and asks first if that is the end of a game.
    pub fn leave_for_new_game(self, game: &Game) {
        if game.winners().is_empty() {
            self.open(Dialog::Ask(Question::GiveUp));
        } else {
            self.go_to_setup();
        }
    }

    pub fn answer_yes(mut self, question: Question) {
        self.close_dialog();
        match question {
            Question::GiveUp => {
                self.is_given_up.set(self.purpose() == Some(Purpose::Match));
                self.go_to_setup();
            }
            Question::Replace(_, game) => self.sit_down(Game::clone(&game)),
            Question::ShowKey => self.show_key(),
            Question::Delete(game) => {
                self.catch_up_with_other_window();
                if let Err(error) = self.games.write().delete(&game) {
                    self.notices.write().add(Notice::NotDeleted(error));
                }
            }
        }
    }

    pub fn practice_board(self, link: &PracticeLink) -> Option<Screen> {
        let game = link.start(self.fresh_key()?).into();
        Some(Screen::Play { game, purpose: Purpose::Practice })
    }

    /// Saves `game`, unless another window has taken it over.
    pub(super) fn keep(mut self, game: &Game) {
        if self.yield_to_other_window() {
            return;
        }
        let mut settings = self.settings.peek().clone();
        self.games.peek().saved().iter().for_each(|before| settings.follow_seats(before, game));
        if settings != *self.settings.peek() {
            self.change_settings(|it| *it = settings);
        }
        self.games.write().save(game, seconds_now());
    }

    /// Whether another window has just claimed the game. If so, this one leaves the board.
    pub(super) fn yield_to_other_window(mut self) -> bool {
        let is_match =
            |it: &(u32, Screen)| matches!(it.1, Screen::Play { purpose: Purpose::Match, .. });
        let is_playing = self.screens.peek().iter().any(is_match);
        let is_claimed =
            !self.shows_link() && self.presence.write().is_claimed_elsewhere(is_playing);
        if is_claimed {
            self.is_played_elsewhere.set(true);
            self.load_game();
            if is_playing {
                self.go_to_setup();
            }
        }
        is_claimed
    }

    pub(super) fn load_game(mut self) {
        self.is_given_up.set(false);
        self.noting(|notices| self.games.write().load(seconds_now(), notices));
    }

    fn catch_up_with_other_window(self) {
        if !self.yield_to_other_window() && *self.is_played_elsewhere.peek() {
            self.load_game();
        }
    }

    fn latest(self, game: &Game) -> Game {
        self.catch_up_with_other_window();
        self.games.peek().latest(game).unwrap_or_else(|| game.clone())
    }

    /// Plays `game` in the saved one's place, and asks first if anything would be lost by that.
    fn offer_the_table(mut self, game: Game) {
        self.catch_up_with_other_window();
        match self.noting(|notices| self.games.write().loss_by(&game, seconds_now(), notices)) {
            Some(Loss::Unfinished) if *self.is_given_up.peek() => self.sit_down(game),
            Some(loss) => self.open(Dialog::Ask(Question::Replace(loss, game.into()))),
            None => self.sit_down(game),
        }
    }

    fn sit_down(mut self, game: Game) {
        self.presence.write().claim();
        self.page.ask(Request::PersistStorage);
        self.notices.set(Notices::default());
        self.is_played_elsewhere.set(false);
        self.is_given_up.set(false);
        self.games.write().save(&game, seconds_now());
        self.screens.truncate(1);
        self.push(Screen::Play { game: game.into(), purpose: Purpose::Match });
    }

    /// Ends the game under review for good, which is what lets its key be seen.
    fn show_key(mut self) {
        let Screen::Review { game, .. } = self.visit().1 else { return };
        let is_stored = self.purpose() != Some(Purpose::Practice);
        let mut game = if is_stored { self.latest(&game) } else { Game::clone(&game) };
        if game.apply(Action::Close).is_ok() && is_stored {
            if self.games.peek().saved().is_some_and(|it| it.fingerprint() == game.fingerprint()) {
                // No other window may play on now.
                self.presence.write().claim();
            }
            self.games.write().update(&game, seconds_now());
        }
        let ended = Rc::new(game);
        for (_, screen) in self.screens.write().iter_mut().rev().take(2) {
            if let Screen::Play { game, .. } | Screen::Review { game, .. } = screen {
                game.clone_from(&ended);
            }
        }
    }

    fn new_game(self, setup: Setup) -> Option<Game> {
        Game::new(setup, self.fresh_key()?).ok()
    }

    fn fresh_key(mut self) -> Option<DiceKey> {
        let key = DiceKey::random().ok();
        if key.is_none() {
            self.go_to_setup();
            self.notices.write().add(Notice::NoRandomness);
        }
        key
    }
}
