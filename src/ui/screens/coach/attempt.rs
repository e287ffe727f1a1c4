use std::rc::Rc;

use dioxus::prelude::*;

use super::seat_names;
use crate::game::Game;
use crate::story::{History, Play};
use crate::table::Corners;
use crate::table::{Input, Phase};
use crate::ui::board::Board;
use crate::ui::live::{LiveSession, use_example_table};
use crate::ui::tray::{BoardInWords, Tray};

/// The board and the usual cards, until the hand has been played.
#[component]
pub fn Attempt(game: Rc<Game>, task: String, on_played: EventHandler<Play>) -> Element {
    let session: LiveSession = use_context();
    let table = use_example_table(|| game.clone());
    let view = use_memo(move || table.read().scene().board.clone());
    let phase = use_memo(move || table.read().phase());
    use_effect(move || match phase() {
        Phase::Over => History::of(table.peek().game())
            .plays
            .first()
            .copied()
            .into_iter()
            .for_each(&*on_played),
        Phase::Pick => session.page.focus(&["choices"]),
        Phase::Roll | Phase::Busy => {}
    });
    let corners = Corners::of(game.setup());
    rsx! {
        div { class: "attempt", "data-in-play": true, style: table.pace_style(),
            Board { view, phase: phase(), seated: game.seated(), corners, questions: table.read().questions(), on_tap: move |target| table.tell(Input::Tap(target)), {seat_names(&game)} }
            div { class: "panel",
                p { class: "task", role: "status", {table.read().remark().map_or(task, |remark| table.say(remark))} }
                Tray {}
            }
            BoardInWords {}
        }
    }
}
