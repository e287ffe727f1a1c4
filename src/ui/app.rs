//! Shows the screen and the dialog that the session names.

use std::rc::Rc;
use std::time::Duration;

use dioxus::prelude::*;

use super::lesson::{helped_at, helped_in};
use super::live::{LiveSession, Toast, page_words, use_family_table};
use super::parts::{GoBack, language, shading, t};
use super::saved_games::SafariDialog;
use super::screens::bad_link::BadLinkScreen;
use super::screens::coach::{DailyPuzzlesScreen, MomentsScreen, SharedPuzzleScreen};
use super::screens::help::{HelpDialog, LessonDialog};
use super::screens::languages::LanguagesDialog;
use super::screens::library::LibraryScreen;
use super::screens::play::{self, PlayScreen};
use super::screens::privacy::PrivacyDialog;
use super::screens::question::QuestionDialog;
use super::screens::result::{HighlightDialog, ResultScreen};
use super::screens::review::{self, ReviewScreen};
use super::screens::settings::SettingsDialog;
use super::screens::setup::{self, SetupScreen};
use super::screens::share::ShareDialog;
use crate::family::Theme;
use crate::game::{Due, Game};
use crate::platform::{self, PageEvent, Request};
use crate::session::{Command, Dialog, GameRef, Screen};
use crate::table::Phase;

/// Embedded, because a program placed by `cargo install` has no files beside it.
macro_rules! styles {
    ($($name:literal),*) => { concat!($(include_str!(concat!("../../assets/styles/", $name, ".css"))),*) };
}

const STYLES: &str = styles!(
    "base",
    "fit",
    "controls",
    "figures",
    "dialog",
    "setup",
    "bad-link",
    "seat-sheet",
    "rules",
    "dice",
    "board",
    "marks",
    "pieces",
    "game-layout",
    "bar",
    "seat",
    "tray",
    "tray-choosing",
    "tray-shapes",
    "dice-buttons",
    "cards",
    "frame",
    "result",
    "coach",
    "help",
    "page",
    "library",
    "review",
    "direction",
    "motion"
);

// `THEME_SHEETS`, in the order of the themes. See `build/main.rs`.
include!(concat!(env!("OUT_DIR"), "/theme_sheets.rs"));

fn tokens(table: Option<Theme>) -> &'static str {
    const BY_THE_DEVICE: &str = concat!(
        styles!("tables/felt"),
        "@media (prefers-color-scheme: dark) {",
        styles!("tables/night"),
        "}"
    );
    Theme::all().position(|theme| Some(theme) == table).map_or(BY_THE_DEVICE, |at| THEME_SHEETS[at])
}

#[component]
pub fn App() -> Element {
    let session = use_context_provider(LiveSession::new);
    let mut page = use_context_provider(|| session.page);
    use_context_provider(|| GoBack(Callback::new(move |()| session.send(Command::Back))));
    use_future(move || async move {
        while let Some(event) = page.next_event().await {
            session.hear(event);
        }
    });
    use_future(move || platform::watch_storage(move || session.hear(PageEvent::StorageChanged)));
    use_future(move || session.load_weights());
    use_effect(move || session.report_conditions());

    let wanted_language = use_memo(move || session.wanted_language());
    use_effect(move || session.show_language(wanted_language()));
    use_effect(move || {
        if (session.has_texts)() {
            let (folder, direction) = (language().folder(), language().direction());
            let (code, font, line_height) = (folder.code, folder.font, folder.line_height);
            let words = page_words(language());
            page.ask(Request::Language { code, direction, font, line_height, words });
        }
    });
    let theme = use_memo(move || (session.has_texts)().then(|| session.settings.read().table));
    use_effect(move || {
        if theme().is_some() {
            page.ask(Request::MatchBars);
        }
    });
    let layers = use_memo(move || (session.read().depth(), session.read().shows_link()));
    use_effect(move || page.ask(Request::Layers { depth: layers().0, keeps_link: layers().1 }));

    // The loading screen stays until something is drawn.
    if !(session.has_texts)() {
        return rsx! {};
    }
    rsx! {
        style { {STYLES} }
        style { {tokens(session.settings.read().table)} }
        {shading()}
        TopScreen {}
        ToastLine {}
        // Orca 43 falls silent for good if a dialog or a screen goes and no text is left beside it.
        footer { class: "for-readers", {t!(AppName)} }
    }
}

/// The top screen, and the top dialog if there is one.
#[component]
fn TopScreen() -> Element {
    let session: LiveSession = use_context();
    let (number, screen) =
        use_memo(move || (session.read().visit(), session.read().screen().clone()))();
    rsx! {
        // Dioxus starts a component afresh for a new key only inside a list.
        for number in [number] {
            Visit { key: "{number}", number, screen: screen.clone() }
        }
    }
}

#[component]
fn Visit(number: u32, screen: Screen) -> Element {
    let session: LiveSession = use_context();
    use_effect(move || session.page.ask(Request::Visit(number)));
    let game = use_finished_game(number);
    let shown = match screen {
        Screen::Setup => rsx! { SetupScreen {} },
        Screen::Library(_) => rsx! { LibraryScreen {} },
        // Its dialogs need its table.
        Screen::Table(place) => {
            return rsx! { AtTheTable { is_stored: matches!(place, GameRef::Library(_)), game } };
        }
        Screen::Result(_) => {
            rsx! { main { class: "finished", for game in game() { ResultScreen { game } } } }
        }
        Screen::Review(_, moment) => rsx! { for game in game() { ReviewScreen { game, moment } } },
        Screen::Moments(_, who) => rsx! { for game in game() { MomentsScreen { game, who } } },
        Screen::DailyPuzzles => rsx! { DailyPuzzlesScreen {} },
        Screen::SharedPuzzle(throw_to_try) => {
            rsx! { SharedPuzzleScreen { throw_to_try: *throw_to_try } }
        }
        Screen::BadLink(error) => rsx! { BadLinkScreen { cause: language().link_error(&error) } },
        Screen::BadShare(error) => rsx! { BadLinkScreen { cause: language().share_error(&error) } },
    };
    rsx! {
        {shown}
        TopDialog { finished: game }
    }
}

/// The game of the visit with this number, once nothing more happens in it.
fn use_finished_game(visit: u32) -> Memo<Option<Rc<Game>>> {
    let session: LiveSession = use_context();
    use_memo(move || {
        let now = session.read();
        now.game().filter(|game| now.visit() == visit && game.due() == Due::Nothing).cloned()
    })
}

#[component]
fn AtTheTable(is_stored: bool, game: Memo<Option<Rc<Game>>>) -> Element {
    let session: LiveSession = use_context();
    let table = use_family_table();
    let is_over = use_memo(move || table.read().phase() == Phase::Over);
    use_hook(|| is_stored.then(|| session.page.ask(Request::PersistStorage)));
    rsx! {
        play::FacingDialogs {
            screen: rsx! {
                PlayScreen {}
                if let Some(game) = game().filter(|_| is_over()) {
                    ResultScreen { game, holder: table.peek().holder() }
                }
            },
            TopDialog { finished: game }
        }
    }
}

/// The session opens a dialog only over a screen that it fits.
#[component]
fn TopDialog(finished: Memo<Option<Rc<Game>>>) -> Element {
    let session: LiveSession = use_context();
    let Some(dialog) = session.dialog.cloned() else { return rsx! {} };
    let game = session.peek().game().cloned();
    let next_game = session.settings.read().setup.to_setup();
    let setup = game.as_deref().map_or(&next_game, Game::setup);
    let helped = || game.as_deref().map_or_else(|| helped_at(&next_game.seats), helped_in);
    match dialog {
        Dialog::Menu => rsx! { setup::MenuDialog {} },
        Dialog::Seat(colour) => rsx! { setup::SeatDialog { colour } },
        Dialog::Rules => rsx! { setup::RulesDialog {} },
        Dialog::OwnRules => rsx! { setup::OwnRulesDialog {} },
        Dialog::SaveSet => rsx! { setup::SaveSetDialog {} },
        Dialog::EditSet(name) => rsx! { setup::EditSetDialog { name } },
        Dialog::Pause => rsx! { play::PauseDialog { rules: setup.rules } },
        Dialog::TableSeat(colour) => rsx! { play::SeatDialog { colour } },
        Dialog::Players => rsx! { play::PlayersDialog {} },
        Dialog::Latecomer(colour) => rsx! { play::LatecomerDialog { colour } },

        Dialog::RulesInForce => rsx! { play::RulesDialog { rules: setup.rules, helped: helped() } },
        Dialog::History => rsx! { play::HistoryDialog {} },
        Dialog::Dice => rsx! { play::DiceDialog {} },
        Dialog::Highlight(highlight) => {
            rsx! { for game in finished() { HighlightDialog { game, highlight } } }
        }
        Dialog::ReviewDice => rsx! { for game in finished() { review::DiceDialog { game } } },
        Dialog::Share(method) => rsx! { for game in finished() { ShareDialog { game, method } } },
        Dialog::Help => rsx! { HelpDialog { setup: setup.clone(), helped: helped() } },
        Dialog::Lesson(index) => {
            rsx! { LessonDialog { rules: setup.rules, helped: helped(), index } }
        }
        Dialog::Settings => rsx! { SettingsDialog { has_real_die: setup.real_die } },
        Dialog::Privacy => rsx! { PrivacyDialog {} },
        Dialog::Languages => rsx! { LanguagesDialog {} },
        Dialog::SafariAdvice => rsx! { SafariDialog {} },
        Dialog::Ask(question) => rsx! { QuestionDialog { question } },
    }
}

#[component]
fn ToastLine() -> Element {
    let session: LiveSession = use_context();
    let mut toast = session.toast;
    // A new toast starts the wait again.
    use_resource(move || async move {
        if let Some(shown) = toast() {
            platform::sleep(Duration::from_secs(if shown == Toast::TooSoon { 2 } else { 5 })).await;
            toast.set(None);
        }
    });
    // During a game, the bar shows "Wait a moment" instead.
    let is_playing = use_memo(move || session.read().is_playing());
    let shown = toast().filter(|toast| *toast != Toast::TooSoon || !is_playing());
    let text = shown.map(|toast| match toast {
        Toast::TooSoon => t!(TooSoon),
        Toast::Copied => t!(ShareCopied),
        Toast::NotCopied => t!(ShareNotCopied),
        Toast::Saved(path) => t!(ShareSaved, path = language().isolated(&path.to_string_lossy())),
        Toast::NotSaved => t!(ShareNotSaved),
        Toast::BackupTooLarge => t!(BackupNotWritten),
        Toast::LoadingLanguage => t!(LanguagesLoading),
        Toast::NoLanguage(missing) => language().missing(missing),
        Toast::Failed(error) => language().command_error(error),
    });
    rsx! { p { class: "toast", aria_live: "polite", {text} } }
}
