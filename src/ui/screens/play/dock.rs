//! Within a thumb's reach: what is going on, and the buttons for what is due.

use dioxus::prelude::*;

use crate::rules::{Move, Roll};
use crate::table::{Choice, Phase, Table};
use crate::ui::parts::{Icon, IconButton, die_face, icon, language, pawn, t, unrolled_die};
use crate::ui::session::LiveTable;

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
    fn of(table: &Table) -> Self {
        match table.phase() {
            _ if table.is_paused() => Self::Unpause,
            Phase::Pick => Self::Moves(table.scene().board.choices.clone()),
            Phase::Roll if table.game().wants_real_roll() => Self::RealDie,
            // Several people each roll at their own seat, where another's late tap cannot land.
            Phase::Roll if table.people().len() == 1 => Self::Roll,
            _ if table.can_rush() => Self::FinishAtOnce,
            _ => Self::None,
        }
    }
}

#[component]
pub fn Dock() -> Element {
    let table: LiveTable = use_context();
    let now = table.read();
    let (buttons, headline) = (Buttons::of(&now), now.scene().headline);
    let can_correct = now.game().can_correct_roll() && now.phase() != Phase::Over;
    let can_hint = now.game().setup().hints
        && matches!(&buttons, Buttons::Moves(choices) if choices.len() > 1);
    rsx! {
        div { class: "dock", "data-question": now.question(),
            div { class: "headline",
                {headline.colour().map(pawn)}
                p { aria_live: if headline.is_prompt() { "polite" } else { "off" }, aria_atomic: true,
                    if now.is_paused() { {t!(Paused)} } else { {language().short_line(now.game(), headline)} }
                }
            }
            if can_correct || can_hint {
                div { class: "aids",
                    if can_correct {
                        button { "data-testid": "correct-roll", onclick: move |_| table.tell(Table::correct_roll), {icon(Icon::Pencil)} {t!(CorrectRoll)} }
                    }
                    if can_hint {
                        IconButton { picture: Icon::Bulb, id: "hint", label: t!(Hint), shortcut: "H", on_press: move |()| table.tell(Table::ask_for_hint) }
                    }
                }
            }
            match buttons {
                Buttons::None => rsx! {},
                Buttons::Unpause => rsx! {
                    button { class: "primary wide unpause", onclick: move |_| table.tell(|it| it.set_paused(false)), {icon(Icon::Play)} {t!(Unpause)} }
                },
                Buttons::FinishAtOnce => rsx! {
                    button { class: "wide", "data-testid": "finish", onclick: move |_| table.tell(Table::rush), {icon(Icon::Forward)} {t!(FinishAtOnce)} }
                },
                // A second way to the die, for thumbs alone.
                Buttons::Roll => rsx! {
                    button { class: "primary wide", tabindex: -1, aria_hidden: true, onclick: move |_| table.tell(Table::tap_die),
                        {unrolled_die()}
                        {t!(Roll)}
                    }
                },
                Buttons::RealDie => real_die(table),
                Buttons::Moves(choices) => moves(table, choices, now.scene().board.hint),
            }
        }
    }
}

fn real_die(table: LiveTable) -> Element {
    rsx! {
        div { class: "choices faces", role: "group", tabindex: -1, "data-focus": "choices", aria_label: t!(RealDieFaces),
            for roll in Roll::ALL {
                button {
                    class: "cube",
                    "data-face": "{roll}",
                    aria_label: "{roll}",
                    aria_keyshortcuts: "{roll}",
                    onclick: move |_| table.tell(|it| it.enter_real_roll(roll)),
                    {die_face(roll)}
                }
            }
        }
    }
}

fn moves(table: LiveTable, choices: Vec<Choice>, hint: Option<Move>) -> Element {
    let focus = move |step| table.tell(|it| it.focus_move(step));
    let effect = |choice: Choice| language().effect(choice.effect);
    let label = |number: usize, choice: Choice| {
        let [from, to] = [choice.step.from, choice.step.to].map(|at| language().place(at));
        t!(MoveLabel, number = number, effect = effect(choice), from = from, to = to)
    };
    rsx! {
        div { class: "choices moves", role: "group", tabindex: -1, "data-focus": "choices", aria_label: t!(Moves),
            for (number, choice) in (1..).zip(choices) {
                button {
                    class: "primary",
                    class: if hint == Some(choice.step) { "hinted" },
                    "data-move": "{choice.step.from}",
                    aria_label: label(number, choice),
                    aria_keyshortcuts: "{number}",
                    onfocus: move |_| focus(Some(choice.step)),
                    onblur: move |_| focus(None),
                    onclick: move |_| table.tell(|it| it.tap_move(choice.step)),
                    span { b { "{number} " } {icon(Icon::of(choice.effect))} }
                    span { {effect(choice)} }
                }
            }
        }
    }
}
