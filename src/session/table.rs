//! The family's table. Whatever changes its game is stored here, before anything can be drawn.

use std::rc::Rc;

use super::{CommandError, Conditions, Dialog, GameRef, Screen, Session, Time};
use crate::bot::Level;
use crate::family::Roster;
use crate::game::{Due, Game, Player};
use crate::rules::Colour;
use crate::store::{GameId, Lost, Notice, StorageError};
use crate::table::{Input, Options, Phase, Purpose, Requests, Table, Tip, Weights};

/// What is amiss while a game goes on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TableWarning {
    NotSaved(StorageError),
    /// Expert's weights have not been downloaded, so Normal plays for it.
    NoExpert,
}

impl Session {
    /// The table keeps its last game until the next one starts, but plays only while it is on
    /// screen.
    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    /// Whether a game is in play on the screen, with nothing over it.
    pub fn is_playing(&self) -> bool {
        let goes_on = self.table().is_some_and(|table| table.phase() != Phase::Over);
        matches!(self.screen(), Screen::Table(_)) && self.dialog().is_none() && goes_on
    }

    /// `None` once the game is over: the result has its own.
    pub fn table_warning(&self) -> Option<TableWarning> {
        let game = self.table().filter(|table| table.phase() != Phase::Over)?.game();
        let is_expert = |colour| {
            game.seat(colour).is_some_and(|seat| seat.player == Player::Bot(Level::Expert))
        };
        let lacks_expert = matches!(self.conditions.weights, Weights::Missing)
            && Colour::ALL.into_iter().any(is_expert);
        self.save_error()
            .map(TableWarning::NotSaved)
            .or(lacks_expert.then_some(TableWarning::NoExpert))
    }

    /// Does all that is due by `now`. It is to be called after every command, and at the time that
    /// it names.
    pub fn advance(&mut self, now: Time) -> Requests {
        self.library.set_time(now.date);
        let visit = self.visit();
        let Some(table) = self.table_on_show() else { return Requests::default() };
        let requests = table.advance(now.uptime);
        if requests.has_changed {
            self.save_the_table();
        }
        if let Some(tip) = requests.explained {
            // The first screen has a notice of any failure.
            _ = self.change_settings(|settings| settings.explained.push(tip));
        }
        self.note_that_the_result_is_seen();
        if self.visit() == visit {
            return requests;
        }
        self.begin_visit();
        Requests::default()
    }

    /// Replaces the table with one for this game, and returns the screen that shows it.
    pub(super) fn lay_table(&mut self, place: GameRef, game: Rc<Game>) -> Screen {
        let is_stored = matches!(place, GameRef::Library(_));
        let purpose = if is_stored { Purpose::Match } else { Purpose::Practice };
        let is_new = |tip: &Tip| is_stored && !self.settings.explained.contains(tip);
        let unexplained = Tip::ALL.into_iter().filter(is_new).collect();
        let options = self.table_options();
        self.table = Some(Table::new(game, purpose, options, unexplained));
        self.offers.clear();
        Screen::Table(place)
    }

    pub(super) fn tell_the_table(&mut self, input: Input) -> Result<(), CommandError> {
        let Some(table) = self.table_on_show() else { return Ok(()) };
        let before = Roster::of(table.game());
        table.handle(input);
        if !table.take_change() {
            return Ok(());
        }
        let (after, is_stored) = (Roster::of(table.game()), table.purpose() == Purpose::Match);
        self.save_the_table();
        if before == after || !is_stored {
            return Ok(());
        }
        self.change_settings(|settings| settings.follow_seats(&before, &after))
    }

    /// Tells the table of the settings, the device and the dialogs as they now are.
    pub(super) fn brief_the_table(&mut self) -> Result<(), CommandError> {
        let (conditions, dialog) = (self.conditions, self.dialog().cloned());
        let options = self.table_options();
        let Some(table) = self.table_on_show() else { return Ok(()) };
        table.handle(Input::Weights(conditions.weights));
        table.handle(Input::Options(options));
        table.handle(Input::Covered(dialog.is_some() || !conditions.is_in_view));
        self.make_offers()?;
        match dialog {
            Some(Dialog::TableSeat(_)) => Ok(()),
            _ => self.tell_the_table(Input::SeatDone),
        }
    }

    pub(super) fn catch_up_with_other_windows(&mut self) -> Result<(), CommandError> {
        self.is_library_stale = true;
        match self.stored_game_at_table() {
            Some((id, game)) if game.due() != Due::Nothing && self.library.is_lost(id) => {
                self.save_the_table()
            }
            _ => self.list_games(),
        }
        self.keep_settings(self.settings.clone())
    }

    /// Leaves the table, and says why.
    pub(super) fn give_up_the_game(&mut self, lost: Lost) {
        self.is_library_stale = true;
        self.go_home();
        self.store.notify(Notice::Lost(lost));
    }

    pub(super) fn forget_unseen_result(&mut self) {
        if std::mem::take(&mut self.has_unseen_result) {
            self.library.set_unseen_result(None);
        }
    }

    fn save_the_table(&mut self) {
        let Some((id, game)) = self.stored_game_at_table() else { return };
        if game.due() == Due::Nothing {
            self.has_unseen_result = true;
            self.library.set_unseen_result(Some(id));
        }
        let has_moved = game.was_just_played();
        match self.library.save(id, game, has_moved) {
            Ok(id) => self.stack.update(Screen::Table(GameRef::Library(id))),
            Err(lost) => self.give_up_the_game(lost),
        }
    }

    fn note_that_the_result_is_seen(&mut self) {
        let is_over = self.table_on_show().is_some_and(|table| table.phase() == Phase::Over);
        if is_over && self.conditions.is_in_view {
            self.forget_unseen_result();
        }
    }

    fn table_options(&self) -> Options {
        let Conditions { has_voice, reduces_motion, .. } = self.conditions;
        Options { reduces_motion, ..self.settings.table_options(has_voice) }
    }

    fn table_on_show(&mut self) -> Option<&mut Table> {
        self.table.as_mut().filter(|_| matches!(self.stack.screen(), Screen::Table(_)))
    }

    fn stored_game_at_table(&self) -> Option<(GameId, Rc<Game>)> {
        let &Screen::Table(GameRef::Library(id)) = self.screen() else { return None };
        Some((id, self.table()?.game().clone()))
    }
}
