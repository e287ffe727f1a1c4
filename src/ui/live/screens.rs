//! The screens, and the ways from one to another. They lie in a stack, and Back takes one off.

use std::mem::discriminant;
use std::rc::Rc;

use dioxus::prelude::*;

use super::LiveSession;
use crate::game::analysis::Highlight;
use crate::game::{Game, LinkError, ShareError};
use crate::rules::Colour;
use crate::store::Loss;
use crate::table::Purpose;

#[derive(Clone, PartialEq)]
pub enum Screen {
    Setup,
    /// With the game as it stood when the screen opened.
    Play {
        game: Rc<Game>,
        purpose: Purpose,
    },
    Library,
    Review {
        game: Rc<Game>,
        moment: usize,
    },
    BadLink(LinkError),
    BadShare(ShareError),
}

#[derive(Clone, PartialEq)]
pub enum Dialog {
    Menu,
    Seat(Colour),
    Help,
    Settings,
    Languages,
    Rules,
    History,
    Dice,
    Moment(Highlight),
    Ask(Question),
}

/// What is asked before something is lost.
#[derive(Clone, PartialEq)]
pub enum Question {
    GiveUp,
    /// With the game that would take the saved one's place.
    Replace(Loss, Rc<Game>),
    ShowKey,
    Delete(Rc<Game>),
}

impl LiveSession {
    /// The screen on show, with its number.
    pub fn visit(self) -> (u32, Screen) {
        self.screens.read().last().cloned().unwrap_or((0, Screen::Setup))
    }

    /// How many times Back has something to close.
    pub fn depth(self) -> usize {
        self.screens.read().len().saturating_sub(1) + usize::from(self.has_dialog())
    }

    pub fn has_dialog(self) -> bool {
        self.dialog.read().is_some()
    }

    /// Whether the screens came from a link. Nothing is stored while they do.
    pub fn shows_link(self) -> bool {
        !matches!(self.screens.read().first(), Some((_, Screen::Setup)))
    }

    /// What the nearest board is for: the one on show, or the one beneath its review.
    pub fn purpose(self) -> Option<Purpose> {
        self.screens.read().iter().rev().find_map(|(_, screen)| match screen {
            Screen::Play { purpose, .. } => Some(*purpose),
            _ => None,
        })
    }

    pub fn open(mut self, dialog: Dialog) {
        self.dialog.set(Some(dialog));
    }

    pub fn close_dialog(mut self) {
        self.dialog.set(None);
    }

    /// Does nothing if such a screen is already on show.
    pub fn go_to(self, screen: Screen) {
        if !self.shows(&screen) {
            self.push(screen);
        }
    }

    /// Shows `next`, and Back then leads to `this`: the screen on show, as it now stands.
    pub fn go_from(self, this: Screen, next: Screen) {
        if self.shows(&this) {
            self.replace(this);
            self.push(next);
        }
    }

    pub fn go_back(mut self) {
        if self.has_dialog() {
            self.close_dialog();
        } else if self.screens.read().len() > 1 {
            self.screens.pop();
        } else {
            self.go_to_setup();
        }
    }

    /// A game in progress is kept.
    pub fn go_to_setup(mut self) {
        if self.shows_link() {
            return self.follow_link("");
        }
        self.close_dialog();
        self.screens.truncate(1);
    }

    pub(super) fn push(mut self, screen: Screen) {
        *self.visits.write() += 1;
        self.close_dialog();
        self.screens.push((self.visits.cloned(), screen));
    }

    pub(super) fn replace(mut self, screen: Screen) {
        self.screens.pop();
        self.push(screen);
    }

    pub(super) fn shows(self, kind: &Screen) -> bool {
        discriminant(&self.visit().1) == discriminant(kind)
    }
}
