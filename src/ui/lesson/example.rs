use std::rc::Rc;

use dioxus::prelude::*;

use super::RuleRow;
use crate::game::Game;
use crate::rules::{Colour, HouseRule, Rules};
use crate::table::Corners;
use crate::table::{Input, Phase, TrayContent};
use crate::ui::board::Board;
use crate::ui::live::use_example_table;
use crate::ui::parts::{HandDice, Icon, icon, language, t};
use crate::ui::tray::{dice_to_grip, whole_hand};

/// A corner of a real board, on which the reader rolls and moves.
#[component]
pub fn Example(rule: HouseRule, rules: Rules) -> Element {
    let mut attempt = use_signal(|| 0_u32);
    let stage = RuleRow::of(rule, rules).stage;
    rsx! {
        // Only in a list does a new key make a new component.
        for game in stage.game(rules) {
            Attempt {
                key: "{attempt} {rules}",
                game: Rc::new(game),
                task: language().word(stage.task),
                on_retry: move |()| attempt += 1,
            }
        }
    }
}

#[component]
fn Attempt(game: Rc<Game>, task: String, on_retry: EventHandler) -> Element {
    let table = use_example_table(|| game);
    let view = use_memo(move || table.read().scene().board.clone());
    let now = table.read();
    let (scene, phase) = (now.scene(), now.phase());
    let is_done = phase == Phase::Over;
    let tray = now.tray();
    let (held, whole) = match tray.content {
        TrayContent::Cards { held, whole_hand, .. } => (held, whole_hand.zip(tray.hand)),
        _ => Default::default(),
    };
    let caption = match (phase, scene.log.latest()) {
        (Phase::Roll, None) => task,
        (Phase::Pick, None) if scene.headline.asks_for_move() => task,
        (Phase::Roll | Phase::Pick, _) | (_, None) => table.say(scene.headline),
        (_, Some(news)) => table.say(news),
    };
    rsx! {
        div { class: "example", "data-in-play": true, style: table.pace_style(),
            div { class: "cutout",
                Board { view, phase, seated: scene.board.position.seated(), corners: Corners::seen_by(Colour::Red), is_focusable: true, questions: now.questions(), on_tap: move |target| table.tell(Input::Tap(target)) }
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
                } else if !held.is_empty() {
                    {dice_to_grip(table, &held)}
                    {whole.map(|(button, hand)| whole_hand(table, button, hand))}
                } else {
                    button { class: "throw", aria_label: t!(RollTheDie), disabled: phase != Phase::Roll, "data-roller": "same", onclick: move |_| table.tell(Input::Roll),
                        HandDice { dice: scene.dice() }
                    }
                }
                p { aria_live: "polite", {scene.remark.map_or(caption, |remark| table.say(remark))} }
            }
        }
    }
}
