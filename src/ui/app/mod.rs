//! What all screens share.

mod links;
mod network;
mod saved_game;
mod screens;

use dioxus::prelude::*;
pub use saved_game::Kept;
pub use screens::{Dialog, Screen};

use super::settings::Settings;
use super::store::{Notice, Store};
use crate::bot::expert::Network;
use crate::platform::{self, Cue, Install, Page, PageEvent};

#[derive(Clone, Copy)]
pub struct App {
    pub dialog: Signal<Option<Dialog>>,
    pub settings: Signal<Settings>,
    pub kept: Signal<Option<Kept>>,
    pub notices: Signal<Vec<Notice>>,
    pub cannot_save: Signal<bool>,
    /// Expert's weights were asked for and did not come.
    pub lacks_network: Signal<bool>,
    pub is_hidden: Signal<bool>,
    pub install: Signal<Option<Install>>,
    /// Whether the last wish to copy a text came true.
    pub has_copied: Signal<Option<bool>>,
    pub page: Page,
    pub store: CopyValue<Store>,
    /// The number of the screen that was last drawn.
    pub drawn_visit: CopyValue<u32>,
    /// The screen on show is the last. Each has a number that no other has had, so that nothing
    /// of one game reaches the next.
    screens: Signal<Vec<(u32, Screen)>>,
    visits: CopyValue<u32>,
    network: CopyValue<Option<&'static Network>>,
}

impl App {
    pub fn new() -> Self {
        let app = Self {
            dialog: Signal::new(None),
            settings: Signal::new(Settings::default()),
            kept: Signal::new(None),
            notices: Signal::new(Vec::new()),
            cannot_save: Signal::new(false),
            lacks_network: Signal::new(false),
            is_hidden: Signal::new(false),
            install: Signal::new(None),
            has_copied: Signal::new(None),
            page: Page::connect(),
            store: CopyValue::new(Store::new(platform::storage())),
            drawn_visit: CopyValue::new(0),
            screens: Signal::new(Vec::new()),
            visits: CopyValue::new(0),
            network: CopyValue::new(None),
        };
        app.follow_link(&platform::link());
        if platform::was_rebuilt() {
            app.resume();
        }
        app
    }

    pub fn hear(mut self, event: PageEvent) {
        match event {
            PageEvent::Hidden(is_hidden) => self.is_hidden.set(is_hidden),
            PageEvent::Back if self.dialog.peek().is_some() => self.dialog.set(None),
            PageEvent::Back => self.go_back(),
            PageEvent::Link(fragment) => self.follow_link(&fragment),
            PageEvent::StorageChanged => _ = self.yield_to_other_window(),
            PageEvent::Install(way) => self.install.set(way),
            PageEvent::Copied(is_done) => self.has_copied.set(Some(is_done)),
        }
    }

    pub fn change_settings(mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings.write());
        if !self.shows_link() && !self.shows_practice() {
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
}
