use dioxus::prelude::*;

use super::app::{App, Screen};
use super::bad_link::BadLinkScreen;
use super::play::GameScreen;
use super::setup::SetupScreen;
use super::text::{LANGUAGE, Language, t};
use crate::platform::{self, PageEvent};

/// Embedded, because a program placed by `cargo install` has no files beside it.
const STYLES: &str = concat!(
    include_str!("../../assets/styles/base.css"),
    include_str!("../../assets/styles/controls.css"),
    include_str!("../../assets/styles/setup.css"),
    include_str!("../../assets/styles/dialog.css"),
    include_str!("../../assets/styles/board.css"),
    include_str!("../../assets/styles/game-layout.css"),
    include_str!("../../assets/styles/game.css"),
    include_str!("../../assets/styles/motion.css"),
);

#[component]
pub fn Root() -> Element {
    let app = use_context_provider(App::new);
    use_future(move || async move {
        let mut page = app.page;
        while let Some(event) = page.next_event().await {
            app.hear(event);
        }
    });
    use_future(move || platform::watch_storage(move || app.hear(PageEvent::StorageChanged)));

    let language =
        use_memo(move || app.settings.read().language.unwrap_or_else(Language::of_device));
    // Set while drawing, so that not even the first frame is in the wrong language.
    if *LANGUAGE.peek() != language() {
        *LANGUAGE.write() = language();
    }
    use_effect(move || app.page.set_language(language().code(), &t("app-name")));
    use_effect(move || {
        let depth = usize::from(app.shows_saved_game()) + usize::from(app.dialog.read().is_some());
        app.page.set_layers(depth, app.shows_link());
    });

    rsx! {
        style { {STYLES} }
        match &*app.screen.read() {
            Screen::Setup => rsx! { SetupScreen {} },
            Screen::BadLink(error) => rsx! { BadLinkScreen { error: error.clone() } },
            // Only in a list does a new key make a new component.
            Screen::Board { visit, opening, is_practice } => rsx! {
                for visit in [visit] {
                    GameScreen { key: "{visit}", opening: opening.clone(), is_practice: *is_practice }
                }
            },
        }
    }
}
