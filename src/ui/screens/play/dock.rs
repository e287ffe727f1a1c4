//! Within a thumb's reach: what is going on, and the buttons for what is due.

use dioxus::prelude::*;
use dioxus_sdk::time::sleep;

use crate::game::Action;
use crate::rules::{Move, Roll};
use crate::table::{Choice, Line, Phase, Table};
use crate::text::{place_name, t, t_with};
use crate::ui::parts::{Icon, IconButton, die_face, icon, pawn, unrolled_die};

#[derive(Clone, PartialEq)]
enum Buttons {
    None,
    Unpause,
    Roll,
    RealDie,
    Moves(Vec<Choice>),
    FinishAtOnce,
}

impl Buttons {
    fn of(table: Table) -> Self {
        match table.phase() {
            _ if (table.is_paused)() => Self::Unpause,
            Phase::Pick => Self::Moves(table.scene.read().choices.clone()),
            Phase::Roll if table.game.read().wants_real_roll() => Self::RealDie,
            // Several people each roll at their own seat, where another's late tap cannot land.
            Phase::Roll if table.people().len() == 1 => Self::Roll,
            Phase::Busy if table.people().is_empty() && !(table.is_rushing)() => Self::FinishAtOnce,
            _ => Self::None,
        }
    }
}

#[component]
pub fn Dock() -> Element {
    let mut table: Table = use_context();
    let buttons = use_memo(move || Buttons::of(table));
    let headline = use_memo(move || table.scene.read().headline);
    let can_correct = use_memo(move || table.game.read().can_correct_roll());
    let hint = use_memo(move || table.scene.read().hint);
    let can_hint = table.game.peek().setup().hints
        && matches!(&*buttons.read(), Buttons::Moves(choices) if choices.len() > 1);
    // The moves take the place of the button that rolled, where a second tap would choose one.
    let mut recent_rolls = use_signal(|| 0_u32);
    let roll = use_callback(move |action| {
        table.roll(action);
        recent_rolls += 1;
        spawn(async move {
            sleep(table.pace().second_tap_time()).await;
            recent_rolls -= 1;
        });
    });
    // The log reads out everything else.
    let is_request = matches!(
        headline(),
        Line::Roll(_)
            | Line::RollAgain(_)
            | Line::RollReal(_)
            | Line::Pick(..)
            | Line::PickForPartner(..)
            | Line::Refused(..)
            | Line::Hint(..)
            | Line::NoHint(_)
    );
    rsx! {
        div { class: "dock", class: if recent_rolls() > 0 { "unarmed" },
            div { class: "headline",
                {headline().colour().map(pawn)}
                p { aria_live: if is_request { "polite" } else { "off" }, aria_atomic: true,
                    if (table.is_paused)() { {t("paused")} } else { {table.say_briefly(headline())} }
                }
            }
            if can_correct() || can_hint {
                div { class: "aids",
                    if can_correct() {
                        IconButton { picture: Icon::Pencil, id: "correct-roll", on_press: move |()| table.interrupt(Action::CorrectRoll) }
                    }
                    if can_hint {
                        IconButton { picture: Icon::Bulb, id: "hint", shortcut: "H", on_press: move |()| async move { _ = table.hint().await } }
                    }
                }
            }
            match buttons() {
                Buttons::None => rsx! {},
                Buttons::Unpause => rsx! {
                    button { class: "primary wide unpause", onclick: move |_| table.is_paused.set(false), {icon(Icon::Play)} {t("unpause")} }
                },
                Buttons::FinishAtOnce => rsx! {
                    button { class: "wide", "data-testid": "finish", onclick: move |_| table.is_rushing.set(true), {icon(Icon::Forward)} {t("finish-at-once")} }
                },
                // A second way to the die, for thumbs alone.
                Buttons::Roll => rsx! {
                    button { class: "primary wide", tabindex: -1, aria_hidden: true, onclick: move |_| roll(Action::Roll),
                        {unrolled_die()}
                        {t("roll")}
                    }
                },
                Buttons::RealDie => real_die(roll),
                Buttons::Moves(choices) => moves(table, choices, hint()),
            }
        }
    }
}

fn real_die(on_roll: Callback<Action>) -> Element {
    rsx! {
        div { class: "choices faces", role: "group", tabindex: -1, aria_label: t("real-die-faces"),
            for roll in Roll::ALL {
                button {
                    class: "cube",
                    "data-face": "{roll}",
                    aria_label: "{roll}",
                    aria_keyshortcuts: "{roll}",
                    onclick: move |_| on_roll(Action::RealRoll(roll)),
                    {die_face(roll)}
                }
            }
        }
    }
}

fn moves(mut table: Table, choices: Vec<Choice>, hint: Option<Move>) -> Element {
    let mut weigh = move |step| table.scene.write().weighed = step;
    let pick = move |Choice { step, .. }: Choice| {
        let piece = table.scene.peek().find(step.colour, step.from);
        piece.into_iter().for_each(|id| table.tap(id));
    };
    let effect = |choice: Choice| t(&format!("effect-{}", choice.effect.name()));
    let label = |number: usize, choice: Choice| {
        let [from, to] = [choice.step.from, choice.step.to].map(|at| place_name(at).into());
        let (number, effect) = (number.into(), effect(choice).into());
        t_with("move-label", &[("number", number), ("effect", effect), ("from", from), ("to", to)])
    };
    rsx! {
        div { class: "choices moves", role: "group", tabindex: -1, aria_label: t("moves"),
            for (number, choice) in (1..).zip(choices) {
                button {
                    class: "primary",
                    class: if hint == Some(choice.step) { "hinted" },
                    "data-move": "{choice.step.from}",
                    aria_label: label(number, choice),
                    aria_keyshortcuts: "{number}",
                    onfocus: move |_| weigh(Some(choice.step)),
                    onblur: move |_| weigh(None),
                    onclick: move |_| pick(choice),
                    span { b { "{number} " } {icon(choice.effect.icon())} }
                    span { {effect(choice)} }
                }
            }
        }
    }
}
