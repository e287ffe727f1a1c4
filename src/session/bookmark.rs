//! The open screens as a text, from which a session can return to them when a phone has taken the
//! app's window away.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Dialog, GameRef, Screen, Session};
use crate::game::{Due, Game, Participant};
use crate::store::GameId;
use crate::story::History;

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
    Review(usize),
    Moments(Participant),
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
        let marks = Vec::from_iter(screens.map_while(|screen| self.mark(screen)));
        serde_json::to_string(&marks).expect("a mark holds only text and numbers")
    }

    /// Opens the screens again, up to the first whose game is gone.
    pub(super) fn return_to(&mut self, bookmark: &str) {
        self.go_home();
        let marks: Vec<Mark> = serde_json::from_str(bookmark).unwrap_or_default();
        _ = marks.into_iter().try_for_each(|mark| self.reopen(mark));
    }

    fn reopen(&mut self, mark: Mark) -> Option<()> {
        let screen = match mark {
            Mark::DailyPuzzles => Screen::DailyPuzzles,
            Mark::Library(count) => Screen::Library(count),
            Mark::Table(game) => match self.find(game)? {
                (GameRef::Library(id), game) => {
                    self.sit_down(id, game);
                    return Some(());
                }
                (place, game) => self.lay_table(place, game),
            },
            Mark::Paused(game) => {
                return self.reopen(Mark::Table(game)).map(|()| self.stack.open(Dialog::Pause));
            }
            Mark::Result(game) => {
                let (place, game) =
                    self.find(game).filter(|(_, game)| game.due() == Due::Nothing)?;
                self.result_of(place, game)
            }
            // The review and the moments open on top of their game's result.
            Mark::Review(moment) => {
                let last = History::of(self.game()?).plays.len();
                Screen::Review(self.screen().game()?, moment.min(last))
            }
            Mark::Moments(who) => {
                self.open_moments(who);
                return Some(());
            }
        };
        self.stack.push(screen);
        Some(())
    }

    fn find(&mut self, game: MarkedGame) -> Option<(GameRef, Rc<Game>)> {
        let read = |save: String| Game::from_save(save.as_bytes()).ok().map(Rc::new);
        Some(match game {
            MarkedGame::Library(id) => (GameRef::Library(id), self.library.open(id)?.game),
            MarkedGame::Practice(save) => (GameRef::Practice(self.new_number()), read(save)?),
            MarkedGame::Shared(save) => (GameRef::Shared(self.new_number()), read(save)?),
        })
    }

    fn mark(&self, screen: &Screen) -> Option<Mark> {
        let save =
            || Some(self.game_of(screen)?.to_save()).filter(|save| save.len() <= LONGEST_SAVE);
        let game = || match screen.game()? {
            GameRef::Library(id) => Some(MarkedGame::Library(id)),
            GameRef::Practice(_) => save().map(MarkedGame::Practice),
            GameRef::Shared(_) => save().map(MarkedGame::Shared),
        };
        Some(match *screen {
            Screen::Library(count) => Mark::Library(count),
            Screen::Table(_) if self.game_of(screen)?.due() != Due::Nothing => {
                if self.dialog().is_some() { Mark::Paused(game()?) } else { Mark::Table(game()?) }
            }
            Screen::Table(_) | Screen::Result(_) => Mark::Result(game()?),
            Screen::Review(_, moment) => Mark::Review(moment),
            Screen::Moments(_, who) => Mark::Moments(who),
            Screen::DailyPuzzles => Mark::DailyPuzzles,
            Screen::Setup | Screen::SharedPuzzle(_) | Screen::BadLink(_) | Screen::BadShare(_) => {
                return None;
            }
        })
    }
}
