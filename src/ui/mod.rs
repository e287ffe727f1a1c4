//! Dioxus draws the state and reports taps. Each module imports only those listed before it.

mod parts;

mod board;

mod dice_page;

mod live;

mod tray;

mod lesson;

mod saved_games;

mod screens;

mod app;

use crate::platform;
use crate::text::Language;

/// Opens the app, and returns only on the web.
pub fn launch() {
    platform::launch(app::App, live::page_words(Language::best_of(platform::languages())));
}
