//! What all screens share, and the ways from one to another.

use dioxus::prelude::*;

use super::settings::Settings;
use super::store::{Notice, Store};
use super::table::Pace;
use super::text::Language;
use crate::game::{DiceKey, Due, Game, LinkError, PracticeLink, Setup};
use crate::platform::{self, Cue, Install, Page, PageEvent};

#[derive(Clone, PartialEq)]
pub enum Screen {
    Setup,
    /// `visit` differs for each game, so that nothing of one reaches the next.
    Board {
        visit: u32,
        opening: Box<Game>,
        is_practice: bool,
    },
    BadLink(LinkError),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Help,
    Settings,
    Rules,
    History,
    ConfirmNewGame,
}

/// The game that the first screen offers.
#[derive(Clone, PartialEq)]
pub struct Kept {
    pub game: Game,
    pub is_played_elsewhere: bool,
    /// The player has already agreed to replace it.
    pub is_given_up: bool,
}

#[derive(Clone, Copy)]
pub struct App {
    pub screen: Signal<Screen>,
    pub dialog: Signal<Option<Dialog>>,
    pub settings: Signal<Settings>,
    pub kept: Signal<Option<Kept>>,
    pub notices: Signal<Vec<Notice>>,
    pub cannot_save: Signal<bool>,
    pub is_hidden: Signal<bool>,
    pub install: Signal<Option<Install>>,
    pub page: Page,
    store: CopyValue<Store>,
    visits: CopyValue<u32>,
}

impl App {
    pub fn new() -> Self {
        let app = Self {
            screen: Signal::new(Screen::Setup),
            dialog: Signal::new(None),
            settings: Signal::new(Settings::default()),
            kept: Signal::new(None),
            notices: Signal::new(Vec::new()),
            cannot_save: Signal::new(false),
            is_hidden: Signal::new(false),
            install: Signal::new(None),
            page: Page::connect(),
            store: CopyValue::new(Store::new(platform::storage())),
            visits: CopyValue::new(0),
        };
        app.follow_link(&platform::link());
        app
    }

    pub fn hear(mut self, event: PageEvent) {
        match event {
            PageEvent::Hidden(is_hidden) => self.is_hidden.set(is_hidden),
            PageEvent::Back if self.dialog.peek().is_some() => self.dialog.set(None),
            PageEvent::Back => self.leave_board(),
            PageEvent::Link(fragment) => self.follow_link(&fragment),
            PageEvent::StorageChanged => _ = self.yield_to_other_window(),
            PageEvent::Install(way) => self.install.set(way),
        }
    }

    /// Whether the screen came from a link. Nothing is stored while it does.
    pub fn shows_link(self) -> bool {
        matches!(*self.screen.read(), Screen::Board { is_practice: true, .. } | Screen::BadLink(_))
    }

    pub fn shows_saved_game(self) -> bool {
        matches!(*self.screen.read(), Screen::Board { is_practice: false, .. })
    }

    pub fn open(mut self, dialog: Dialog) {
        self.dialog.set(Some(dialog));
    }

    pub fn change_settings(mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings.write());
        if !self.shows_link() {
            self.store.read().save_settings(&self.settings.peek());
        }
    }

    pub fn cue(self, cue: Cue) {
        let settings = self.settings.peek();
        if settings.sound {
            self.page.sound(cue);
        }
        if settings.vibration {
            self.page.vibrate(cue);
        }
    }

    /// Starts the game of the setup screen, unless one in progress has yet to be given up.
    pub fn play(self) {
        self.yield_to_other_window();
        if self.kept.peek().as_ref().is_some_and(|kept| !kept.is_given_up) {
            return self.open(Dialog::ConfirmNewGame);
        }
        let setup = self.settings.peek().setup.to_setup();
        self.start(setup);
    }

    pub fn start(self, setup: Setup) {
        if let Some(game) = self.fresh_key().and_then(|key| Game::new(setup, key).ok()) {
            self.sit_down(game, self.shows_link());
        }
    }

    pub fn resume(mut self) {
        self.yield_to_other_window();
        if self.kept.peek().as_ref().is_some_and(|kept| kept.is_played_elsewhere) {
            self.load_game(false);
        }
        if let Some(kept) = self.kept.take() {
            self.sit_down(kept.game, false);
        }
    }

    /// What follows a confirmed wish for a new game.
    pub fn give_up_game(mut self) {
        let is_practice = self.shows_link();
        if let Some(kept) = self.kept.write().as_mut().filter(|_| !is_practice) {
            kept.is_given_up = true;
        }
        if *self.screen.peek() == Screen::Setup { self.play() } else { self.leave_board() }
    }

    pub fn leave_board(mut self) {
        if self.shows_link() {
            return self.follow_link("");
        }
        self.dialog.set(None);
        self.screen.set(Screen::Setup);
    }

    /// Saves `game`. False if another window has taken it over, and this one has left the board.
    pub fn keep(mut self, game: &Game) -> bool {
        if self.yield_to_other_window() {
            return false;
        }
        let failed = self.store.read().save_game(game).is_err();
        if failed != *self.cannot_save.peek() {
            self.cannot_save.set(failed);
        }
        self.offer(Some(game.clone()), false);
        true
    }

    fn sit_down(mut self, game: Game, is_practice: bool) {
        if !is_practice {
            self.store.write().claim();
            self.page.persist_storage();
            self.notices.clear();
            self.keep(&game);
        }
        *self.visits.write() += 1;
        self.dialog.set(None);
        self.screen.set(Screen::Board {
            visit: self.visits.cloned(),
            opening: game.into(),
            is_practice,
        });
    }

    fn yield_to_other_window(mut self) -> bool {
        let is_playing = self.shows_saved_game();
        let is_claimed = !self.shows_link() && self.store.write().is_claimed_elsewhere(is_playing);
        if is_claimed {
            self.load_game(true);
            self.leave_board();
        }
        is_claimed
    }

    fn load_game(mut self, is_played_elsewhere: bool) {
        let mut notices = Vec::new();
        let game = self.store.write().load_game(&mut notices);
        notices.retain(|notice| !self.notices.peek().contains(notice));
        self.notices.extend(notices);
        self.offer(game, is_played_elsewhere);
    }

    fn offer(mut self, game: Option<Game>, is_played_elsewhere: bool) {
        let game = game.filter(|game| game.due() != Due::Nothing);
        self.kept.set(game.map(|game| Kept { game, is_played_elsewhere, is_given_up: false }));
    }

    fn follow_link(mut self, fragment: &str) {
        self.dialog.set(None);
        let is_link = !fragment.trim_start_matches('#').is_empty();
        self.settings.set(self.store.write().load_settings(&mut self.notices.write()));
        if !is_link {
            self.screen.set(Screen::Setup);
            self.store.write().is_claimed_elsewhere(false);
            self.load_game(false);
            if self.kept.peek().is_some() {
                self.store.write().knock();
            }
        } else if let Err(error) = self.practise(fragment) {
            // The complaint is in the language that the link asks for, if that much can be read.
            let code = fragment.split(['#', '&']).find_map(|part| part.strip_prefix("lang="));
            if let Some(language) = code.and_then(Language::from_code) {
                self.settings.write().language = Some(language);
            }
            self.screen.set(Screen::BadLink(error));
        }
    }

    fn practise(mut self, fragment: &str) -> Result<(), LinkError> {
        let link: PracticeLink = fragment.parse()?;
        let bad = |part, value: &str| LinkError::BadValue { part, value: value.to_owned() };
        if let Some(code) = link.language() {
            let language = Language::from_code(code).ok_or_else(|| bad("lang", code))?;
            self.settings.write().language = Some(language);
        }
        if let Some(name) = link.pace() {
            self.settings.write().pace = Pace::from_name(name).ok_or_else(|| bad("pace", name))?;
        }
        if let Some(key) = self.fresh_key() {
            self.sit_down(link.start(key), true);
        }
        Ok(())
    }

    fn fresh_key(mut self) -> Option<DiceKey> {
        let key = DiceKey::random().ok();
        if key.is_none() {
            self.notices.set(vec![Notice::NoRandomness]);
            self.screen.set(Screen::Setup);
        }
        key
    }
}
