use dioxus::prelude::*;

use super::Lesson;
use crate::game::Game;
use crate::rules::{Colour, Rules};
use crate::table::{Line, Phase, Purpose, Table};
use crate::ui::board::Board;
use crate::ui::parts::{Die, Icon, icon, language, t};
use crate::ui::session::use_table;

/// A corner of a real board, on which the reader rolls and moves.
#[component]
pub fn Example(lesson: Lesson, rules: Rules) -> Element {
    let mut attempt = use_signal(|| 0_u32);
    rsx! {
        // Only in a list does a new key make a new component.
        for game in lesson.game(rules) {
            Attempt {
                key: "{attempt}",
                game: Box::new(game),
                task: language().under(rules, lesson.texts().1),
                on_retry: move |()| attempt += 1,
            }
        }
    }
}

#[component]
fn Attempt(game: Box<Game>, task: String, on_retry: EventHandler) -> Element {
    let table = use_table(|| *game, Purpose::Example);
    let view = use_memo(move || table.read().scene().board.clone());
    let now = table.read();
    let (scene, phase) = (now.scene(), now.phase());
    let is_done = phase == Phase::Over;
    let caption = match scene.headline {
        Line::Turn(_) | Line::Roll(_) | Line::Pick(..) | Line::Rolled(..) => task,
        line => table.say(line),
    };
    rsx! {
        div { class: "example", style: table.pace_style(),
            div { class: "corner",
                Board { view, phase, question: now.question(), seated: scene.board.position.seated(), is_focusable: true, on_tap: move |id| table.tell(|it| it.tap_piece(id)) }
            }
            div { class: "coach",
                if is_done {
                    button {
                        class: "round",
                        aria_label: t!(TryAgain),
                        onmounted: move |event| async move { _ = event.set_focus(true).await },
                        onclick: move |_| on_retry(()),
                        {icon(Icon::Again)}
                    }
                } else {
                    Die {
                        roll: scene.last_rolls[Colour::Red],
                        is_tumbling: scene.is_tumbling,
                        is_due: phase == Phase::Roll,
                        label: t!(RollTheDie),
                        is_the_games: false,
                        question: now.question(),
                        on_roll: move |()| table.tell(Table::tap_die),
                    }
                }
                p { aria_live: "polite", {caption} }
            }
        }
    }
}
