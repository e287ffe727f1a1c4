use dioxus::prelude::*;

use crate::platform::{self, PageEvent};
use crate::text::{LANGUAGE, Language, t};
use crate::ui::screens::bad_link::{BadLinkScreen, link_cause, share_cause};
use crate::ui::screens::past_games::PastGamesScreen;
use crate::ui::screens::play::GameScreen;
use crate::ui::screens::review::ReviewScreen;
use crate::ui::screens::setup::SetupScreen;
use crate::ui::session::{App, Screen};

/// Embedded, because a program placed by `cargo install` has no files beside it.
const STYLES: &str = concat!(
    include_str!("../../assets/styles/base.css"),
    include_str!("../../assets/styles/controls.css"),
    include_str!("../../assets/styles/setup.css"),
    include_str!("../../assets/styles/dialog.css"),
    include_str!("../../assets/styles/board.css"),
    include_str!("../../assets/styles/game-layout.css"),
    include_str!("../../assets/styles/game.css"),
    include_str!("../../assets/styles/review.css"),
    include_str!("../../assets/styles/motion.css"),
);

#[component]
pub fn Root() -> Element {
    let mut app = use_context_provider(App::new);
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
    use_effect(move || app.page.set_layers(app.depth(), app.shows_link()));
    // Behind the first screen, so that the weights are there when they are wanted.
    use_future(move || app.evaluator());

    let (visit, screen) = app.screen();
    app.drawn_visit.set(visit);
    rsx! {
        style { {STYLES} }
        // Only in a list does a new key make a new component.
        for screen in [screen] {
            Visit { key: "{visit}", screen }
        }
    }
}

#[component]
fn Visit(screen: Screen) -> Element {
    let app: App = use_context();
    use_effect(move || app.page.scroll_to_top());
    match screen {
        Screen::Setup => rsx! { SetupScreen {} },
        Screen::Board { opening, is_practice } => rsx! { GameScreen { opening, is_practice } },
        Screen::PastGames => rsx! { PastGamesScreen {} },
        Screen::Review { game, moment } => rsx! { ReviewScreen { opening: game, moment } },
        Screen::BadLink(error) => rsx! { BadLinkScreen { cause: link_cause(&error) } },
        Screen::BadShare(error) => rsx! { BadLinkScreen { cause: share_cause(&error) } },
    }
}
