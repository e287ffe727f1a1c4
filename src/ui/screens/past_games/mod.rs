//! The last finished games, and a way to open one that was shared.

mod open_shared;

use dioxus::prelude::*;
use open_shared::OpenShared;

use crate::platform;
use crate::store::{Notice, PastGame, Store};
use crate::table::{Line, say};
use crate::text::{name_of, t, t_with};
use crate::ui::parts::{Icon, IconButton, PageHead, emblem, icon, warning};
use crate::ui::session::{App, Screen};

#[component]
pub fn PastGamesScreen() -> Element {
    let app: App = use_context();
    let mut games: Signal<Option<Vec<PastGame>>> = use_signal(|| None);
    let mut notices: Signal<Vec<Notice>> = use_signal(Vec::new);
    use_future(move || async move {
        let mut found: Vec<PastGame> = Vec::new();
        for slot in 0..Store::PAST_GAMES {
            let past = app.store.read().past_game(slot);
            match past {
                Ok(Some(past)) => {
                    found.insert(found.partition_point(|it| it.ended > past.ended), past);
                    App::breathe().await;
                }
                Err(notice) if !notices.peek().contains(&notice) => notices.push(notice),
                _ => {}
            }
        }
        games.set(Some(found));
    });
    let delete = move |slot: usize| {
        if app.store.read().forget(slot).is_ok() {
            games.write().iter_mut().for_each(|games| games.retain(|past| past.slot != slot));
            app.page.focus(&[".page h1"]);
        }
    };
    rsx! {
        main { class: "page",
            PageHead { title: t("past-games") }
            for notice in notices() {
                {warning(t(notice.message_id()))}
            }
            if let Some(games) = &*games.read() {
                p { if games.is_empty() { {t("past-none")} } else { {t("past-note")} } }
                for past in games {
                    Entry { key: "{past.slot}", past: past.clone(), on_delete: delete }
                }
                OpenShared {}
            }
        }
    }
}

#[component]
fn Entry(past: PastGame, on_delete: EventHandler<usize>) -> Element {
    let app: App = use_context();
    let mut is_asking = use_signal(|| false);
    let PastGame { slot, ended, game } = past;
    let reviewed = game.clone();
    rsx! {
        div { class: "card past", "data-past": slot,
            button { class: "open", onclick: move |_| app.go_to(Screen::Review { game: reviewed.clone().into(), moment: 0 }),
                b { {say(&game, Line::Won(game.winners()))} }
                span { class: "table",
                    for colour in game.setup().seated().iter() {
                        span { {emblem(colour)} span { class: "name", {name_of(colour, game.seat(colour))} " " } }
                    }
                }
                small { {ago(platform::seconds_now().saturating_sub(ended))} }
            }
            IconButton { picture: Icon::Delete, id: "delete", on_press: move |()| is_asking.toggle() }
            // Away from the first button, so that a double tap deletes nothing.
            if is_asking() {
                div { class: "asides",
                    button { "data-testid": "confirm", onclick: move |_| on_delete(slot), {icon(Icon::Delete)} {t("delete-confirm")} }
                }
            }
        }
    }
}

fn ago(seconds: u64) -> String {
    let (id, count) = match seconds / 60 {
        minutes @ 0..60 => ("ago-minutes", minutes),
        minutes @ 60..1440 => ("ago-hours", minutes / 60),
        minutes => ("ago-days", minutes / 1440),
    };
    t_with(id, &[("count", count.into())])
}
