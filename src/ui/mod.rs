//! The screens. [`app::App`] holds what they share, and [`table::Table`] one game on show.

mod app;
mod bad_link;
mod board;
mod confirm_dialog;
mod dice_page;
mod help;
mod parts;
mod past_games;
mod play;
mod review;
mod root;
mod settings;
mod settings_dialog;
mod setup;
mod store;
mod table;
mod text;

/// Opens the app, and returns only on the web.
pub fn launch() {
    let title = text::Language::of_device().format("app-name", &[]);
    crate::platform::launch(root::Root, title);
}
