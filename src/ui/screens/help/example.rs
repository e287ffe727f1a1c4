use dioxus::prelude::*;

use super::Lesson;
use crate::game::{Action, Game};
use crate::rules::{Colour, Rules};
use crate::table::{Line, Phase, Purpose, use_table};
use crate::text::{t, t_under};
use crate::ui::board::Board;
use crate::ui::parts::{Die, Icon, icon};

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
                task: t_under(rules, &format!("{}-try", lesson.id()), &[]),
                on_retry: move |()| attempt += 1,
            }
        }
    }
}

#[component]
fn Attempt(game: Box<Game>, task: String, on_retry: EventHandler) -> Element {
    let table = use_table(|| *game, Purpose::Example);
    let (scene, phase) = (table.scene.read(), table.phase());
    let is_done = phase == Phase::Over;
    let caption = match scene.headline {
        Line::Turn(_) | Line::Roll(_) | Line::Pick(..) | Line::Rolled(..) => task,
        line => table.say(line),
    };
    rsx! {
        div { class: "example", style: table.pace().as_style(),
            div { class: "corner",
                Board { scene: table.scene, phase, seated: scene.position.seated(), is_focusable: true, on_tap: move |id| table.tap(id) }
            }
            div { class: "coach",
                if is_done {
                    button {
                        class: "round",
                        aria_label: t("try-again"),
                        onmounted: move |event| async move { _ = event.set_focus(true).await },
                        onclick: move |_| on_retry(()),
                        {icon(Icon::Again)}
                    }
                } else {
                    Die {
                        roll: scene.last_rolls[Colour::Red],
                        is_tumbling: scene.is_tumbling,
                        is_due: phase == Phase::Roll,
                        label: t("roll-the-die"),
                        is_the_games: false,
                        on_roll: move |()| table.roll(Action::Roll),
                    }
                }
                p { aria_live: "polite", {caption} }
            }
        }
    }
}
