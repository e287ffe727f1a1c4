//! The screens, and the ways from one to another. They lie in a stack, and Back takes one off.

use dioxus::prelude::*;

use super::App;
use crate::game::{DiceKey, Game, LinkError, PracticeLink, Setup, ShareError};
use crate::store::Notice;

#[derive(Clone, PartialEq)]
pub enum Screen {
    Setup,
    Board { opening: Box<Game>, is_practice: bool },
    PastGames,
    Review { game: Box<Game>, moment: usize },
    BadLink(LinkError),
    BadShare(ShareError),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Help,
    Settings,
    Rules,
    History,
    Dice,
    ConfirmNewGame,
}

impl App {
    pub fn screen(self) -> (u32, Screen) {
        self.screens.read().last().cloned().unwrap_or((0, Screen::Setup))
    }

    /// How many times Back has something to close.
    pub fn depth(self) -> usize {
        self.screens.read().len().saturating_sub(1) + usize::from(self.dialog.read().is_some())
    }

    /// Whether the screens came from a link. Nothing is stored while they do.
    pub fn shows_link(self) -> bool {
        !matches!(self.screens.read().first(), Some((_, Screen::Setup)))
    }

    pub(super) fn shows_practice(self) -> bool {
        matches!(self.screens.read().last(), Some((_, Screen::Board { is_practice: true, .. })))
    }

    /// Whether this window has the saved game open, if only beneath its review.
    pub(super) fn plays_saved_game(self) -> bool {
        let screens = self.screens.read();
        screens.iter().any(|it| matches!(it.1, Screen::Board { is_practice: false, .. }))
    }

    pub fn open(mut self, dialog: Dialog) {
        self.dialog.set(Some(dialog));
    }

    /// Whether a new screen has yet to be drawn. On a busy device the second tap of a double tap
    /// can reach the old one meanwhile, and must not act again.
    fn is_changing_screen(self) -> bool {
        self.screen().0 != self.drawn_visit.cloned()
    }

    pub fn go_to(self, screen: Screen) {
        if !self.is_changing_screen() {
            self.push(screen);
        }
    }

    pub(super) fn push(mut self, screen: Screen) {
        *self.visits.write() += 1;
        self.dialog.set(None);
        self.screens.push((self.visits.cloned(), screen));
    }

    /// Shows `next`, and Back then leads to `this`: the screen on show, as it now stands.
    pub fn push_over(mut self, this: Screen, next: Screen) {
        if self.is_changing_screen() {
            return;
        }
        self.screens.pop();
        self.push(this);
        self.push(next);
    }

    pub fn go_back(mut self) {
        if self.screens.read().len() <= 2 && !self.shows_link() || self.screens.read().len() < 2 {
            return self.go_home();
        }
        self.dialog.set(None);
        self.screens.pop();
    }

    /// Goes to the first screen. A game in progress is kept.
    pub fn go_home(mut self) {
        if self.shows_link() {
            return self.follow_link("");
        }
        if self.plays_saved_game() {
            self.close_finished_game();
        }
        self.dialog.set(None);
        self.screens.truncate(1);
    }

    /// Starts the game of the setup screen, unless one in progress has yet to be given up.
    pub fn play(self) {
        if self.is_changing_screen() {
            return;
        }
        self.yield_to_other_window();
        if self.kept_in_progress().is_some_and(|kept| !kept.is_given_up) {
            return self.open(Dialog::ConfirmNewGame);
        }
        let setup = self.settings.peek().setup.to_setup();
        self.start(setup);
    }

    /// A rematch takes the place of the board on show.
    pub fn start(mut self, setup: Setup) {
        if self.is_changing_screen() {
            return;
        }
        let Some(game) = self.fresh_key().and_then(|key| Game::new(setup, key).ok()) else {
            return;
        };
        if self.shows_practice() {
            self.screens.pop();
            self.push(Screen::Board { opening: game.into(), is_practice: true });
        } else {
            self.close_game();
            self.sit_down(game);
        }
    }

    /// What follows a confirmed wish for a new game.
    pub fn give_up_game(mut self) {
        if self.is_changing_screen() {
            return;
        }
        let is_practice = self.shows_practice();
        if let Some(kept) = self.kept.write().as_mut().filter(|_| !is_practice) {
            kept.is_given_up = true;
        }
        if self.screen().1 == Screen::Setup { self.play() } else { self.go_home() }
    }

    pub fn practice_board(self, link: &PracticeLink) -> Option<Screen> {
        Some(Screen::Board { opening: link.start(self.fresh_key()?).into(), is_practice: true })
    }

    /// Puts a game that its review has closed in the place of the one beneath.
    pub fn replace_reviewed(mut self, closed: &Game) {
        let mut is_saved = false;
        if let [.., (_, Screen::Board { opening, is_practice }), _] = &mut self.screens.write()[..]
        {
            (**opening, is_saved) = (closed.clone(), !*is_practice);
        }
        if is_saved {
            self.keep(closed);
        }
    }

    fn fresh_key(mut self) -> Option<DiceKey> {
        let key = DiceKey::random().ok();
        if key.is_none() {
            self.go_home();
            self.notices.set(vec![Notice::NoRandomness]);
        }
        key
    }
}
