//! Settings that are offered once, in the first game that they suit.

use dioxus::prelude::*;

use crate::rules::Rules;
use crate::store::Settings;
use crate::table::Purpose;
use crate::ui::live::{LiveSession, LiveTable};
use crate::ui::parts::{Icon, IconButton, t};

/// An offer that nobody answers goes after so many lines of the log, since it covers the news.
const PATIENCE: usize = 12;

type Flag = fn(&mut Settings) -> &mut bool;

/// The style sheet shows it only on a tablet.
#[component]
pub fn TabletopOffer() -> Element {
    let table: LiveTable = use_context();
    let suits = table.with_game(|game| game.people().len() > 1);
    let words = [t!(TabletopOffer), t!(SettingTabletop)];
    use_offer("tabletop", words, suits, [|it| &mut it.tabletop, |it| &mut it.was_offered_tabletop])
}

#[component]
pub fn VoiceOffer() -> Element {
    let (session, table): (LiveSession, LiveTable) = (use_context(), use_context());
    let has_child = table.with_game(|game| {
        game.setup().rules == Rules::FIRST_GAME || !game.position().helped().is_empty()
    });
    let words = [t!(VoiceOffer), t!(SettingVoice)];
    use_offer(
        "voice",
        words,
        has_child && session.has_voice(),
        [|it| &mut it.voice, |it| &mut it.was_offered_voice],
    )
}

fn use_offer(
    name: &'static str,
    [question, yes]: [String; 2],
    suits: bool,
    [is_on, was_offered]: [Flag; 2],
) -> Element {
    let (session, table): (LiveSession, LiveTable) = (use_context(), use_context());
    let mut opened_at = use_signal(|| None);
    let is_open = use_memo(move || {
        opened_at().is_some_and(|it| table.read().scene().log.count() < it + PATIENCE)
    });
    use_effect(use_reactive!(|suits| {
        let mut settings = session.peek().settings().clone();
        let is_new = !*is_on(&mut settings) && !*was_offered(&mut settings);
        if suits && is_new && table.peek().purpose() == Purpose::Match {
            opened_at.set(Some(table.peek().scene().log.count()));
            session.change_settings(|it| *was_offered(it) = true);
        }
    }));
    let accept = move |_| {
        session.change_settings(|it| *is_on(it) = true);
        opened_at.set(None);
    };
    rsx! {
        if is_open() {
            div { class: "card offer of-{name}",
                p { {question} }
                button { class: "primary", "data-testid": "try-{name}", "data-wakes-voice": (name == "voice").then_some(""), onclick: accept, {yes} }
                IconButton { picture: Icon::Close, id: "no-{name}", label: t!(Close), on_press: move |()| opened_at.set(None) }
            }
        }
    }
}
