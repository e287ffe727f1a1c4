//! Shows the screen and the dialog that the session names.

use std::rc::Rc;

use dioxus::prelude::*;

use super::parts::{GoBack, LANGUAGE, language, t};
use super::screens::bad_link::BadLinkScreen;
use super::screens::help::HelpDialog;
use super::screens::past_games::PastGamesScreen;
use super::screens::play::{PlayScreen, TableSettings};
use super::screens::question::QuestionDialog;
use super::screens::result::ResultScreen;
use super::screens::review::ReviewScreen;
use super::screens::settings::SettingsDialog;
use super::screens::setup::SetupScreen;
use super::session::{Dialog, Screen, Session, use_table};
use crate::game::Game;
use crate::platform::{self, PageEvent, Request};
use crate::rules::Rules;
use crate::table::{Phase, Purpose};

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
pub fn App() -> Element {
    let session = use_context_provider(Session::new);
    let mut page = use_context_provider(|| session.page);
    use_context_provider(|| GoBack(Callback::new(move |()| session.go_back())));
    use_future(move || async move {
        while let Some(event) = page.next_event().await {
            session.hear(event);
        }
    });
    use_future(move || platform::watch_storage(move || session.hear(PageEvent::StorageChanged)));
    // Behind the first screen, so that the weights are there when they are wanted.
    use_future(move || session.network());

    let chosen = use_memo(move || session.language());
    // Set while drawing, so that not even the first frame is in the wrong language.
    if *LANGUAGE.peek() != chosen() {
        *LANGUAGE.write() = chosen();
    }
    use_effect(move || page.ask(Request::Language { code: language().code(), title: t!(AppName) }));
    use_effect(move || {
        page.ask(Request::Layers { depth: session.depth(), keeps_link: session.shows_link() });
    });

    rsx! {
        style { {STYLES} }
        // Only in a list does a new key make a new component.
        for (visit, screen) in [session.visit()] {
            Visit { key: "{visit}", screen }
        }
    }
}

#[component]
fn Visit(screen: Screen) -> Element {
    let session: Session = use_context();
    use_effect(move || session.page.ask(Request::ScrollToTop));
    let shown = match screen {
        Screen::Play { game, purpose } => return rsx! { AtTheTable { game, purpose } },
        Screen::Setup => rsx! { SetupScreen {} },
        Screen::PastGames => rsx! { PastGamesScreen {} },
        Screen::Review { game, moment } => rsx! { ReviewScreen { game, moment } },
        Screen::BadLink(error) => rsx! { BadLinkScreen { cause: language().link_error(&error) } },
        Screen::BadShare(error) => rsx! { BadLinkScreen { cause: language().share_error(&error) } },
    };
    rsx! {
        {shown}
        SharedDialogs { rules: session.settings.read().setup.rules() }
    }
}

#[component]
fn AtTheTable(game: Rc<Game>, purpose: Purpose) -> Element {
    let table = use_table(|| Game::clone(&game), purpose);
    let is_over = use_memo(move || table.read().phase() == Phase::Over);
    rsx! {
        PlayScreen {}
        if is_over() {
            ResultScreen {}
        }
        SharedDialogs { rules: game.setup().rules, TableSettings {} }
    }
}

/// The dialogs that open over more than one screen. `children` join the settings.
#[component]
fn SharedDialogs(rules: Rules, children: Element) -> Element {
    let session: Session = use_context();
    match session.dialog.cloned() {
        Some(Dialog::Help) => rsx! { HelpDialog { rules } },
        Some(Dialog::Settings) => rsx! { SettingsDialog { {children} } },
        Some(Dialog::Ask(question)) => rsx! { QuestionDialog { question } },
        _ => rsx! {},
    }
}
