//! What is shown after a try: a row for each move, and one of those moves on the board.

use std::rc::Rc;

use dioxus::prelude::*;

use super::{panel, seat_names};
use crate::coach::{Row, Verdict};
use crate::game::Game;
use crate::table::{BoardView, Choice, Corners, Phase};
use crate::ui::board::Board;
use crate::ui::live::use_playback;
use crate::ui::parts::{language, play_marks, t};

/// `children` are the buttons that lead on.
#[component]
pub fn VerdictView(
    game: Rc<Game>,
    verdict: Verdict,
    heading: Option<String>,
    is_rough: bool,
    children: Element,
) -> Element {
    let (playback, mut chosen) = (use_playback(), use_signal(|| 0));
    let corners = Corners::of(game.setup());
    let still = |row: &Row| BoardView::showing(&row.play, corners);
    let view =
        playback.scene.cloned().map_or_else(|| still(&verdict.rows[chosen()]), |scene| scene.board);
    let heading = heading.unwrap_or_else(|| language().outcome(verdict.outcome));
    let rows = rsx! {
        h2 { {heading} }
        for (index, row) in verdict.rows.iter().copied().enumerate() {
            button {
                class: "move-row",
                "data-testid": "move-row",
                aria_pressed: index == chosen(),
                onclick: move |_| {
                    chosen.set(index);
                    playback.run(&row.sequel());
                },
                {play_marks(&still(&row), &Choice::of_play(&row.play))}
                span { class: "words", b { {language().label(row.label)} } " " span { {language().comment(game.lineup(), row.comment)} } }
                if let Some(chance) = row.chance {
                    span { class: "chance", b { "{(100.0 * chance).round()}%" } " " small { {t!(CoachToWin)} } }
                }
            }
        }
        if is_rough {
            small { {t!(ReviewRough)} }
        }
    };
    rsx! {
        div { class: "attempt", style: playback.pace_style(),
            Board { view, phase: Phase::Over, seated: game.seated(), corners, {seat_names(&game)} }
            {panel("", rows, children)}
        }
    }
}
