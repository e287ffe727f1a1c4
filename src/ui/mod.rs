//! The screens. [`session::App`] holds what they share.

mod app;
mod board;
mod dice_page;
pub(crate) mod parts;
mod screens;
pub(crate) mod session;

/// Opens the app, and returns only on the web.
pub fn launch() {
    let title = crate::text::Language::of_device().format("app-name", &[]);
    crate::platform::launch(app::Root, title);
}
