//! The open screens as a text, from which a session can return to them when a phone has taken the
//! app's window away.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Dialog, OpenGame, Origin, Screen, Session};
use crate::game::analysis::History;
use crate::game::{Due, Game};
use crate::rules::Colour;
use crate::store::GameId;

/// Android ends an app that asks it to keep too much. A usual game takes a few kilobytes.
const LONGEST_SAVE: usize = 30_000;

/// A screen above the first one.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Mark {
    Library(usize),
    Table(MarkedGame),
    /// A table with a dialog over it, so that its bots were waiting.
    Paused(MarkedGame),
    Result(MarkedGame),
    Review(MarkedGame, usize),
    Moments(MarkedGame, Colour),
    DailyPuzzles,
}

/// A game that is not in the library comes along as its save.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum MarkedGame {
    Library(GameId),
    Practice(String),
    Shared(String),
}

impl Session {
    pub fn bookmark(&self) -> String {
        let screens = self.stack.screens().skip(1);
        let marks = Vec::from_iter(screens.map_while(|it| Mark::of(it, self.dialog().is_some())));
        serde_json::to_string(&marks).expect("a mark holds only text and numbers")
    }

    /// Opens the screens again, up to the first whose game is gone.
    pub(super) fn return_to(&mut self, bookmark: &str) {
        self.go_home();
        let marks: Vec<Mark> = serde_json::from_str(bookmark).unwrap_or_default();
        _ = marks.into_iter().try_for_each(|mark| self.reopen(mark));
    }

    fn reopen(&mut self, mark: Mark) -> Option<()> {
        let is_won = |open: &OpenGame| !open.game.winners().is_empty();
        match mark {
            Mark::DailyPuzzles => self.stack.push(Screen::DailyPuzzles),
            Mark::Moments(game, colour) => {
                let open = self.find(game).filter(is_won)?;
                self.stack.push(Screen::Moments(open, colour));
            }
            Mark::Library(count) => self.stack.push(Screen::Library(count)),
            Mark::Table(game) => match self.find(game)? {
                OpenGame { game, origin: Origin::Library(id) } => self.sit_down(id, game),
                open => self.stack.push(Screen::Table(open)),
            },
            Mark::Paused(game) => {
                self.reopen(Mark::Table(game))?;
                self.stack.open(Dialog::Pause);
            }
            Mark::Result(game) => {
                let open = self.find(game).filter(is_won)?;
                self.stack.push(Screen::Result(open));
            }
            Mark::Review(game, moment) => {
                let open = self.find(game).filter(is_won)?;
                let moment = moment.min(History::of(&open.game).plays.len());
                self.stack.push(Screen::Review(open, moment));
            }
        }
        Some(())
    }

    fn find(&mut self, game: MarkedGame) -> Option<OpenGame> {
        let read = |save: String| Game::from_save(save.as_bytes()).ok().map(Rc::new);
        let (game, origin) = match game {
            MarkedGame::Library(id) => (self.library.open(id)?.game, Origin::Library(id)),
            MarkedGame::Practice(save) => (read(save)?, Origin::Practice),
            MarkedGame::Shared(save) => (read(save)?, Origin::Shared),
        };
        Some(OpenGame { game, origin })
    }
}

impl Mark {
    fn of(screen: &Screen, has_dialog: bool) -> Option<Self> {
        Some(match screen {
            Screen::Library(count) => Self::Library(*count),
            Screen::Table(open) if open.game.due() != Due::Nothing => {
                let game = MarkedGame::of(open)?;
                if has_dialog { Self::Paused(game) } else { Self::Table(game) }
            }
            Screen::Table(open) | Screen::Result(open) => Self::Result(MarkedGame::of(open)?),
            Screen::Review(open, moment) => Self::Review(MarkedGame::of(open)?, *moment),
            Screen::Moments(open, colour) => Self::Moments(MarkedGame::of(open)?, *colour),
            Screen::DailyPuzzles => Self::DailyPuzzles,
            Screen::Setup | Screen::SharedPuzzle(_) | Screen::BadLink(_) | Screen::BadShare(_) => {
                return None;
            }
        })
    }
}

impl MarkedGame {
    fn of(open: &OpenGame) -> Option<Self> {
        let save = || Some(open.game.to_save()).filter(|it| it.len() <= LONGEST_SAVE);
        match open.origin {
            Origin::Library(id) => Some(Self::Library(id)),
            Origin::Practice => save().map(Self::Practice),
            Origin::Shared => save().map(Self::Shared),
        }
    }
}
