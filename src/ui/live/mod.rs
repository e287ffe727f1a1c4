//! What all screens share: it joins the store, the table and the platform to Dioxus's signals.

mod games;
mod links;
mod screens;
mod sounds;
mod table;
mod texts;
mod toast;
mod weights;

use std::rc::Rc;

use dioxus::prelude::*;
pub use screens::{Dialog, Question, Screen};
pub use table::{LiveTable, pace_style, use_table};
pub use toast::Toast;

use crate::bot::expert::Network;
use crate::platform::{self, Install, Page, PageEvent};
use crate::store::{Games, Notices, Presence, Settings, SettingsFile, Store};

#[derive(Clone, Copy)]
pub struct LiveSession {
    pub page: Page,
    pub dialog: Signal<Option<Dialog>>,
    pub settings: Signal<Settings>,
    pub games: Signal<Games>,
    pub notices: Signal<Notices>,
    pub is_played_elsewhere: Signal<bool>,
    /// The player has already agreed to replace the game in progress.
    pub is_given_up: Signal<bool>,
    /// Expert's weights were asked for and did not come.
    pub lacks_weights: Signal<bool>,
    /// The texts of some language have come, so the screens can be drawn.
    pub has_texts: Signal<bool>,
    /// Those of the wanted language were asked for and did not come.
    pub lacks_language: Signal<bool>,
    pub install: Signal<Option<Install>>,
    pub can_vibrate: Signal<bool>,
    pub toast: Signal<Option<Toast>>,
    is_hidden: Signal<bool>,
    /// The screen on show is the last. Each has a number that no other has had, so that nothing
    /// of one game reaches the next.
    screens: Signal<Vec<(u32, Screen)>>,
    visits: CopyValue<u32>,
    settings_file: CopyValue<SettingsFile>,
    presence: CopyValue<Presence>,
    network: CopyValue<Option<&'static Network>>,
}

impl LiveSession {
    pub fn new() -> Self {
        let store = Store(Rc::new(platform::storage()));
        let session = Self {
            page: Page::connect(),
            dialog: Signal::default(),
            settings: Signal::default(),
            games: Signal::new(Games::new(store.clone())),
            notices: Signal::default(),
            is_played_elsewhere: Signal::default(),
            is_given_up: Signal::default(),
            lacks_weights: Signal::default(),
            has_texts: Signal::default(),
            lacks_language: Signal::default(),
            install: Signal::default(),
            can_vibrate: Signal::default(),
            toast: Signal::default(),
            is_hidden: Signal::default(),
            screens: Signal::default(),
            visits: CopyValue::new(0),
            presence: CopyValue::new(Presence::new(&store)),
            settings_file: CopyValue::new(SettingsFile::new(store)),
            network: CopyValue::new(None),
        };
        session.follow_link(&platform::link());
        if platform::was_rebuilt() {
            session.resume();
        }
        session
    }

    pub fn hear(mut self, event: PageEvent) {
        match event {
            PageEvent::Hidden(is_hidden) => self.is_hidden.set(is_hidden),
            PageEvent::Back => self.go_back(),
            PageEvent::Link(fragment) => self.follow_link(&fragment),
            PageEvent::StorageChanged => {
                self.yield_to_other_window();
                self.change_settings(|_| {});
            }
            PageEvent::Install(way) => self.install.set(way),
            PageEvent::Copied(is_done) => {
                self.toast.set(Some(if is_done { Toast::Copied } else { Toast::NotCopied }))
            }
            PageEvent::Download { name, bytes } => {
                self.toast.set(Some(
                    platform::save_download(&name, &bytes).map_or(Toast::NotSaved, Toast::Saved),
                ));
            }
            PageEvent::CanVibrate(can) => self.can_vibrate.set(can),
        }
    }

    /// Stores the change too, unless the screens came from a link.
    pub fn change_settings<T>(mut self, change: impl FnOnce(&mut Settings) -> T) -> T {
        let mut settings = self.settings.peek().clone();
        let answer = change(&mut settings);
        if !self.shows_link() {
            settings = self.noting(|notices| self.settings_file.write().sync(settings, notices));
        }
        if settings != *self.settings.peek() {
            self.settings.set(settings);
        }
        answer
    }

    /// Lends the notices to `work`, and draws them again only if it adds one.
    fn noting<T>(mut self, work: impl FnOnce(&mut Notices) -> T) -> T {
        let mut notices = self.notices.peek().clone();
        let answer = work(&mut notices);
        if notices != *self.notices.peek() {
            self.notices.set(notices);
        }
        answer
    }
}
