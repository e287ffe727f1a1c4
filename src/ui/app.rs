//! Shows the screen and the dialog that the session names.

use std::rc::Rc;
use std::time::Duration;

use dioxus::prelude::*;

use super::live::{Dialog, LiveSession, Screen, Toast, use_table};
use super::parts::{GoBack, language, shading, t};
use super::screens::bad_link::BadLinkScreen;
use super::screens::help::HelpDialog;
use super::screens::languages::LanguagesDialog;
use super::screens::library::LibraryScreen;
use super::screens::play::PlayScreen;
use super::screens::question::QuestionDialog;
use super::screens::result::ResultScreen;
use super::screens::review::ReviewScreen;
use super::screens::settings::SettingsDialog;
use super::screens::setup::SetupScreen;
use crate::game::Game;
use crate::platform::{self, PageEvent, Request};
use crate::rules::Rules;
use crate::store::Theme;
use crate::table::{Phase, Purpose};

/// Embedded, because a program placed by `cargo install` has no files beside it.
macro_rules! styles {
    ($($name:literal),*) => { concat!($(include_str!(concat!("../../assets/styles/", $name, ".css"))),*) };
}

const STYLES: &str = styles!(
    "base",
    "controls",
    "figures",
    "dialog",
    "setup",
    "seat-sheet",
    "rules",
    "board",
    "game-layout",
    "game",
    "tray",
    "hand",
    "result",
    "help",
    "page",
    "review",
    "direction",
    "motion"
);

fn tokens(table: Option<Theme>) -> &'static str {
    match table {
        Some(Theme::Felt) => styles!("tables/felt"),
        Some(Theme::Daylight) => styles!("tables/daylight"),
        Some(Theme::Night) => styles!("tables/night"),
        None => concat!(
            styles!("tables/felt"),
            "@media (prefers-color-scheme: dark) {",
            styles!("tables/night"),
            "}"
        ),
    }
}

#[component]
pub fn App() -> Element {
    let session = use_context_provider(LiveSession::new);
    let mut page = use_context_provider(|| session.page);
    use_context_provider(|| GoBack(Callback::new(move |()| session.go_back())));
    use_future(move || async move {
        while let Some(event) = page.next_event().await {
            session.hear(event);
        }
    });
    use_future(move || platform::watch_storage(move || session.hear(PageEvent::StorageChanged)));
    // Behind the first screen, so that the weights are there when they are wanted.
    use_future(move || session.weights());

    use_resource(move || session.show_wanted_language());
    use_effect(move || {
        if (session.has_texts)() {
            let (folder, direction) = (language().folder(), language().direction());
            let (code, font, line_height) = (folder.code, folder.font, folder.line_height);
            page.ask(Request::Language { code, direction, font, line_height, title: &t!(AppName) });
        }
    });
    use_effect(move || {
        page.ask(Request::Layers { depth: session.depth(), keeps_link: session.shows_link() });
    });

    // The loading screen stays until something is drawn.
    if !(session.has_texts)() {
        return rsx! {};
    }
    rsx! {
        style { {STYLES} }
        style { {tokens(session.settings.read().table)} }
        {shading()}
        // Only in a list does a new key make a new component.
        for (visit, screen) in [session.visit()] {
            Visit { key: "{visit}", number: visit, screen }
        }
        ToastLine {}
    }
}

#[component]
fn Visit(number: u32, screen: Screen) -> Element {
    let session: LiveSession = use_context();
    use_effect(move || session.page.ask(Request::Visit(number)));
    let shown = match screen {
        Screen::Play { game, purpose } => return rsx! { AtTheTable { game, purpose } },
        Screen::Setup => rsx! { SetupScreen {} },
        Screen::Library => rsx! { LibraryScreen {} },
        Screen::Review { game, moment } => rsx! { ReviewScreen { game, moment } },
        Screen::BadLink(error) => rsx! { BadLinkScreen { cause: language().link_error(&error) } },
        Screen::BadShare(error) => rsx! { BadLinkScreen { cause: language().share_error(&error) } },
    };
    rsx! {
        {shown}
        SharedDialogs { rules: session.settings.read().setup.rules(), has_real_die: session.settings.read().setup.real_die }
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
        SharedDialogs { rules: game.setup().rules, has_real_die: game.setup().real_die }
    }
}

#[component]
fn ToastLine() -> Element {
    let session: LiveSession = use_context();
    let mut toast = session.toast;
    // A new toast starts the wait again.
    use_resource(move || async move {
        if toast.read().is_some() {
            dioxus_sdk::time::sleep(Duration::from_secs(4)).await;
            toast.set(None);
        }
    });
    let text = toast().map(|toast| match toast {
        Toast::Copied => t!(ShareCopied),
        Toast::NotCopied => t!(ShareNotCopied),
        Toast::Saved(path) => t!(ShareSaved, path = language().isolated(&path.to_string_lossy())),
        Toast::NotSaved => t!(ShareNotSaved),
        Toast::NoLanguage => session.missing_language(),
    });
    rsx! { p { class: "toast", aria_live: "polite", {text} } }
}

/// The dialogs that open over more than one screen.
#[component]
fn SharedDialogs(rules: Rules, has_real_die: bool) -> Element {
    let session: LiveSession = use_context();
    match session.dialog.cloned() {
        Some(Dialog::Help) => rsx! { HelpDialog { rules } },
        Some(Dialog::Settings) => rsx! { SettingsDialog { has_real_die } },
        Some(Dialog::Languages) => rsx! { LanguagesDialog {} },
        Some(Dialog::Ask(question)) => rsx! { QuestionDialog { question } },
        _ => rsx! {},
    }
}
