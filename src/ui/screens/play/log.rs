//! What has happened: lately, and in the whole game.

use dioxus::prelude::*;

use crate::game::Actors;
use crate::table::{Line, transcript};
use crate::ui::live::LiveTable;
use crate::ui::parts::{Modal, actor_avatar, language, t};

/// So many lines of the list are drawn at a time.
const PAGE: usize = 60;

/// For a screen reader to go through again.
#[component]
pub fn RecentLog() -> Element {
    let table: LiveTable = use_context();
    let lines = use_memo(move || Vec::from_iter(table.read().scene().log.lines()));
    rsx! {
        div { class: "log for-readers", role: "log", aria_live: "off", aria_label: t!(History),
            for (number, (line, actors)) in lines() {
                LogLine { key: "{number}", line, actors }
            }
        }
    }
}

#[component]
fn LogLine(line: Line, actors: Actors) -> Element {
    let table: LiveTable = use_context();
    rsx! { p { {table.with_game(|game| language().line(game.lineup_of(actors), line))} } }
}

#[component]
pub fn HistoryDialog() -> Element {
    let table: LiveTable = use_context();
    let game = use_hook(|| table.peek().game().clone());
    let lines = use_hook(|| transcript(&game));
    let mut count = use_signal(|| PAGE);
    rsx! {
        Modal { title: t!(History),
            div { class: "log",
                for (line, lineup) in lines.iter().take(count()).map(|&(line, actors)| (line, game.lineup_of(actors))) {
                    p { {line.colour().map(|colour| actor_avatar(lineup, colour))} span { {language().line(lineup, line)} } }
                }
                if lines.is_empty() {
                    p { {t!(HistoryEmpty)} }
                }
            }
            if lines.len() > count() {
                button { "data-testid": "more-lines", onclick: move |_| count += PAGE, {t!(LibraryMore)} }
            }
        }
    }
}
