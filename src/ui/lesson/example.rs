use std::rc::Rc;

use dioxus::prelude::*;

use super::RuleRow;
use super::staging::Stage;
use crate::game::Game;
use crate::platform::Page;
use crate::rules::{Colour, HouseRule, Rules};
use crate::table::{Corners, Input, Line, Phase, Pointer, TrayContent};
use crate::ui::board::{Board, pointing_hand};
use crate::ui::live::{LiveTable, use_example_table};
use crate::ui::parts::{HandDice, Icon, fit, icon, language, t};
use crate::ui::tray::{dice_to_pick_up, whole_hand};

/// A corner of a real board, on which the reader rolls and moves.
#[component]
pub fn Example(
    rule: HouseRule,
    rules: Rules,
    #[props(default)] scrolls_into_view: bool,
) -> Element {
    let mut attempt = use_signal(|| 0_u32);
    let stage = RuleRow::of(rule, rules).stage;
    let scroll = move |event: MountedEvent| async move {
        if scrolls_into_view {
            _ = event.scroll_to(ScrollBehavior::Instant).await;
        }
    };
    rsx! {
        div { class: "example", "data-in-play": true, onmounted: scroll,
            // Dioxus starts a component afresh for a new key only inside a list.
            for game in stage.game(rules) {
                Attempt { key: "{attempt} {rules}", game: Rc::new(game), name: rule.name(), stage, points: attempt() > 0, on_retry: move |()| attempt += 1 }
            }
        }
    }
}

/// With `points`, a hand shows the piece that the task is about. `name` tells it from other boards.
#[component]
fn Attempt(
    game: Rc<Game>,
    name: &'static str,
    stage: Stage,
    points: bool,
    on_retry: EventHandler,
) -> Element {
    let table = use_example_table(|| game, stage.throws);
    let view = use_memo(move || table.read().scene().board.clone());
    let mut was_shown = use_hook(|| CopyValue::new(false));
    use_focus_on_what_is_due(table, name, points);
    let now = table.read();
    let (scene, phase, tray) = (now.scene(), now.phase(), now.tray());
    *was_shown.write() |= stage.is_shown_on(&now);
    let (held, whole) = match tray.content {
        TrayContent::Cards { held, whole_hand, .. } => (held, whole_hand.zip(tray.hand)),
        _ => Default::default(),
    };
    let say = |lines: &[Option<Line>]| {
        Vec::from_iter(lines.iter().flatten().map(|&line| table.say(line))).join(" ")
    };
    let caption = match phase {
        _ if scene.remark.is_some() => say(&[scene.remark]),
        Phase::Over if !was_shown() => t!(TryMissed),
        Phase::Roll => say(&[scene.log.latest(), Some(scene.headline)]),
        Phase::Pick | Phase::Busy => say(&[Some(scene.headline)]),
        Phase::Over => say(&[now
            .news()
            .explanation
            .filter(|line| !matches!(line, Line::Forced(..)))
            .or(scene.log.latest())]),
    };
    let corners = Corners::seen_by(Colour::Red);
    let piece = stage.piece().filter(|_| points && phase == Phase::Pick && !was_shown());
    let pointer =
        piece.map(|at| Pointer { piece: scene.board.find(Colour::Red, at), is_at_once: true });
    let (task, told) = (language().word(stage.task), format!("{name}-task {name}-caption"));
    rsx! {
        p { id: "{name}-task", class: "task fit", style: fit(&task), "{task}" }
        div { class: "cutout", style: table.pace_style(), role: "toolbar", tabindex: -1, "data-focus": (phase == Phase::Pick).then_some(name), aria_labelledby: "{name}-caption",
            Board { view, phase, seated: scene.board.position.seated(), corners, is_focusable: true, questions: now.questions(), on_tap: move |target| table.tell(Input::Tap(target)),
                {pointer.and_then(|pointer| pointing_hand(&scene.board, corners, pointer))}
            }
        }
        div { class: "coach", style: table.pace_style(),
            if phase == Phase::Over {
                button {
                    class: "round",
                    aria_label: t!(TryAgain),
                    aria_describedby: "{name}-caption",
                    "data-focus": name,
                    onclick: move |_| on_retry(()),
                    {icon(Icon::Again)}
                }
            } else if !held.is_empty() {
                {dice_to_pick_up(table, &held)}
                {whole.map(|(button, hand)| whole_hand(table, button, hand))}
            } else {
                button { class: "throw", aria_label: t!(RollTheDie), aria_describedby: told, "data-focus": name, disabled: phase != Phase::Roll, "data-roller": "same", onclick: move |_| table.tell(Input::Roll),
                    HandDice { dice: scene.dice() }
                }
            }
            p { id: "{name}-caption", class: "fit", style: fit(&caption), "{caption}" }
        }
    }
}

/// The board takes the focus only once the reader has begun on it.
fn use_focus_on_what_is_due(table: LiveTable, name: &'static str, is_retry: bool) {
    let page: Page = use_context();
    let due = use_memo(move || (table.read().phase(), table.read().game().hand()));
    use_effect(move || {
        if due().0 != Phase::Busy
            && (is_retry || table.peek().scene().log.count() > 0 || due().1.is_some())
        {
            page.focus(&[name]);
        }
    });
}
