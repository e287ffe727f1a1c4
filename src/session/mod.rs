//! One window's use of the app: which screens and dialogs are open, the family's table, and
//! what each command does to the store. It owns no clock, task or signal.

mod bookmark;
mod command;
mod games;
mod library;
mod links;
mod offers;
mod setup;
mod stack;
mod table;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use command::{Command, CommandError, Conditions, Time};
pub use library::Card;
pub use offers::Offer;
use stack::Stack;
pub use stack::{Dialog, GameRef, Question, Screen, ShareMethod};
pub use table::TableWarning;

use crate::family::{Settings, SideEffect};
use crate::game::{DiceKey, Game};
use crate::store::{
    BackupError, GameId, Library, Notice, Restored, SettingsFile, Storage, StorageError, Store,
};
use crate::table::{Input, Table, Weights};

/// What a session needs from outside.
pub struct Device {
    pub storage: Rc<dyn Storage>,

    pub new_key: Box<dyn FnMut() -> Option<DiceKey>>,
    /// Whether there are texts for a tag such as `pt-PT`.
    pub has_language: fn(&str) -> bool,
}

pub struct Session {
    device: Device,
    store: Store,
    library: Library,
    conditions: Conditions,
    settings_file: SettingsFile,
    stack: Stack,
    table: Option<Table>,
    /// The finished games that screens show away from the table.
    finished: Vec<(GameRef, Rc<Game>)>,
    /// How many unstored games have been opened. It gives each its number.
    unstored_games: u32,
    /// The last game at the table, and the stamp that this window gave it on sitting down.
    last_game: Option<(GameId, u32)>,
    has_unseen_result: bool,
    /// The offers made so far, each with the length of the log at that time.
    offers: Vec<(Offer, usize)>,
    settings: Settings,
    /// Why the settings on screen are not the stored ones.
    settings_error: Option<StorageError>,
    side_effect: Option<SideEffect>,
    /// The games that the screen on show lists, and whether it could list more.
    cards: Vec<Card>,
    has_more_cards: bool,
    /// Another window may have changed the library since it was listed.
    is_library_stale: bool,
    restored: Option<Result<Restored, BackupError>>,
}

impl Session {
    /// Opens what the fragment of the address names, which without one is the first screen.
    pub fn open(device: Device, fragment: &str, now: Time) -> Self {
        let store = Store::new(device.storage.clone());
        let mut session = Self {
            library: Library::new(store.clone()),
            conditions: Conditions {
                is_in_view: false,
                has_voice: false,
                reduces_motion: false,
                weights: Weights::Loading,
            },
            settings_file: SettingsFile::new(store.clone()),
            device,
            store,
            stack: Stack::default(),
            table: None,
            finished: Vec::new(),
            unstored_games: 0,
            last_game: None,
            has_unseen_result: false,
            offers: Vec::new(),
            settings: Settings::default(),
            settings_error: None,
            side_effect: None,
            cards: Vec::new(),
            has_more_cards: false,
            is_library_stale: false,
            restored: None,
        };
        session.library.set_time(now.date);
        session.follow_link(fragment);
        session.open_unseen_result();
        session.begin_visit();
        _ = session.brief_the_table();
        session
    }

    /// A command that is not due does nothing, so a fast finger or a late timer can do no harm.
    pub fn handle(&mut self, command: Command, now: Time) -> Result<(), CommandError> {
        self.library.set_time(now.date);
        let visit = self.visit();
        let outcome = self.carry_out(command);
        self.stack.close_dialogs_unless(|dialog| dialog.has_subject_in(&self.settings));
        let briefing = self.brief_the_table();
        if self.visit() != visit {
            self.begin_visit();
        }
        outcome.and(briefing)
    }

    pub fn screen(&self) -> &Screen {
        self.stack.screen()
    }

    /// A number that is new for each screen that is opened, so that no state carries over from the
    /// last one.
    pub fn visit(&self) -> u32 {
        self.stack.visit()
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.stack.dialog()
    }

    /// How many times Back has something to close.
    pub fn depth(&self) -> usize {
        self.stack.depth()
    }

    /// Whether the screens came from a link. Nothing is stored while they do.
    pub fn shows_link(&self) -> bool {
        !self.stack.is_on_setup()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// What else the last change to the next game did.
    pub fn side_effect(&self) -> Option<SideEffect> {
        self.side_effect
    }

    /// What the player should be told. If several writes have failed, only the most serious is
    /// listed.
    pub fn notices(&self) -> Vec<Notice> {
        let mut notices = self.store.notices();
        let other =
            notices.extract_if(.., |notice| matches!(notice, Notice::WriteFailed(_))).last();
        let game = self.library.error().map(Notice::GameNotSaved);
        notices.extend(game.or(self.settings_error.map(Notice::SettingsNotSaved)).or(other));
        notices
    }

    fn carry_out(&mut self, command: Command) -> Result<(), CommandError> {
        match command {
            Command::Back if self.depth() > 0 => self.stack.pop(),
            Command::Back | Command::Home => self.go_home(),
            Command::CloseDialogs => self.stack.close_dialogs_unless(|_| false),
            Command::Open(dialog) => self.stack.open(dialog),
            Command::Confirm => return self.confirm(),
            Command::FollowLink(fragment) => self.follow_link(&fragment),
            Command::ReturnTo(bookmark) => self.return_to(&bookmark),
            Command::StorageChanged => return self.catch_up_with_other_windows(),
            Command::SetConditions(conditions) => self.conditions = conditions,

            Command::Set(setting) => return self.change_settings(|it| it.set(setting)),
            Command::SetPlayerCount(count) => {
                return self.change_setup(|it| it.setup.set_count(count));
            }
            Command::SetRules(rules) => return self.change_setup(|it| it.setup.choose_game(rules)),
            Command::EditRules(rules) => return self.change_setup(|it| it.edit_rules(rules)),
            Command::SetSeat(colour, seat) => return self.set_seat(colour, seat),
            Command::Recolour(colour) => return self.recolour(colour),
            Command::NameSet { name, reserved } => return self.name_set(&name, &reserved),

            Command::Play => return self.play(),
            Command::Table(input) => return self.tell_the_table(input),
            Command::AnswerOffer { offer, is_accepted } => {
                return self.answer_offer(offer, is_accepted);
            }
            Command::GoOn(action) => self.go_on(action),
            Command::Rematch => self.rematch(|setup| setup),
            Command::RematchWith(bots) => return self.rematch_with(bots),
            Command::Review => self.review(),
            Command::Moments(who) => self.open_moments(who),
            Command::PlayFromHere(moment) => self.play_from_here(moment),
            Command::OpenPuzzles => self.open_puzzles(),

            Command::OpenLibrary => self.open_library(),
            Command::ShowMoreGames => self.show_more_games(),
            Command::OpenGame(id) => self.open_game(id),
            Command::RematchOf(id) => self.rematch_of(id),
            Command::OpenShared { text, is_from_file } => {
                return self.open_shared(&text, is_from_file);
            }
            Command::AskToDeleteOldest => self.ask_to_delete_oldest(),
            Command::Restore(backup) => self.restore(backup),
        }
        Ok(())
    }

    fn confirm(&mut self) -> Result<(), CommandError> {
        let Some(Dialog::Ask(question)) = self.dialog().cloned() else { return Ok(()) };
        self.stack.pop();
        match question {
            Question::Finish => self.tell_the_table(Input::Finish(true))?,
            Question::ShowKey => self.show_key()?,
            Question::Share(way) => {
                self.show_key()?;
                self.stack.open(Dialog::Share(Some(way)));
            }
            Question::DeleteGame { id, .. } => self.delete(&[id]),
            Question::DeleteOldest(ids) => self.delete(&ids),
            Question::ReplaceSet(name) => self.change_sets(|it| it.replace_set(&name))?,
            Question::DeleteSet(name) => self.change_sets(|it| it.delete_set(&name))?,
            Question::Forget(name) => self.change_settings(|it| it.forget(&name))?,
        }
        Ok(())
    }

    fn open_puzzles(&mut self) {
        if matches!(self.screen(), Screen::Setup | Screen::SharedPuzzle(_)) {
            self.go_home();
            self.stack.push(Screen::DailyPuzzles);
        }
    }

    /// Another screen has come on show.
    fn begin_visit(&mut self) {
        (self.side_effect, self.restored) = (None, None);
        self.finished
            .retain(|&(place, _)| self.stack.screens().any(|screen| screen.game() == Some(place)));
        self.list_games();
    }

    fn go_home(&mut self) {
        if self.shows_link() {
            self.follow_link("");
        }
        self.stack.return_to_setup();
    }
}
