//! The last finished games, and a way to open one that was shared.

mod open_shared;

use std::rc::Rc;

use dioxus::prelude::*;
use open_shared::OpenShared;

use crate::game::Game;
use crate::game::analysis::{Highlight, History};
use crate::platform;
use crate::store::{Notice, PastGame};
use crate::table::Line;
use crate::ui::live::{Dialog, LiveSession, Question, Screen};
use crate::ui::parts::{Icon, IconButton, Page, huddle, language, t, warning};

#[component]
pub fn LibraryScreen() -> Element {
    let session: LiveSession = use_context();
    let found = use_memo(move || {
        let mut notices = session.notices.cloned();
        notices.0.retain(|notice| matches!(notice, Notice::NotDeleted(_)));
        (session.games.read().past(&mut notices), notices)
    });
    let (games, notices) = &*found.read();
    rsx! {
        Page { title: t!(PastGames), is_covered: session.has_dialog(),
            OpenShared { is_open: games.is_empty() }
            for &notice in &notices.0 {
                {warning(language().notice(notice))}
            }
            if !games.is_empty() {
                p { {t!(PastNote)} }
            } else if notices.0.is_empty() {
                p { {t!(PastNone)} }
            }
            for PastGame { ended, game } in games {
                Entry { key: "{ended}{game.fingerprint()}", ended: *ended, game: Rc::new(game.clone()) }
            }
        }
    }
}

#[component]
fn Entry(ended: u64, game: ReadSignal<Rc<Game>>) -> Element {
    let session: LiveSession = use_context();
    let shown = game();
    let highlight = use_hook(|| Highlight::of(&History::of(&shown), &shown, None).first().copied());
    rsx! {
        div { class: "card past", "data-past": ended,
            button { class: "open", onclick: move |_| session.go_to(Screen::Review { game: game(), moment: 0 }),
                span {
                    {huddle(&shown, shown.standings().into_iter().map(|it| it.colour))}
                    b { {language().short_line(&shown, Line::Won(shown.winners()))} }
                }
                span { class: "for-readers", {Vec::from_iter(shown.setup().seated().iter().map(|it| language().name(&shown, it))).join(", ")} }
                if let Some([title, text]) = highlight.map(|it| language().highlight(&shown, it)) {
                    span { class: "told", b { {title} } " " {text} }
                }
                small { {language().rules_name(shown.setup().rules)} " · " {ago(platform::seconds_now().saturating_sub(ended))} }
            }
            IconButton { picture: Icon::Delete, id: "delete", label: t!(Delete), on_press: move |()| session.open(Dialog::Ask(Question::Delete(game()))) }
        }
    }
}

fn ago(seconds: u64) -> String {
    match seconds / 60 {
        minutes @ 0..60 => t!(AgoMinutes, count = minutes),
        minutes @ 60..1440 => t!(AgoHours, count = minutes / 60),
        minutes => t!(AgoDays, count = minutes / 1440),
    }
}
