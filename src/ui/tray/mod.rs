//! Within a thumb's reach, in the colour of whoever is to play: the prompt, the die and the moves.

mod announcer;
mod board_in_words;
mod cards;
mod hand;

pub use announcer::Announcer;
pub use board_in_words::BoardInWords;
use cards::MoveCards;
use dioxus::prelude::*;
pub use hand::{dice_to_pick_up, whole_hand};

use crate::rules::Roll;
use crate::table::{Effect, Input, Line, Mood, TrayContent, TrayView};
use crate::ui::live::LiveTable;
use crate::ui::parts::{
    HandDice, Icon, IconButton, Picture, fit, flat_die, icon, language, picture, pips, t,
};

#[component]
pub fn Tray() -> Element {
    let table: LiveTable = use_context();
    let view = use_memo(move || table.read().tray())();
    let (has_several, is_real) =
        table.with_game(|game| (game.setup().rules.has_several_dice(), game.setup().real_die));
    let prompt =
        table.briefly(table.with_game(|game| language().headline(game.lineup(), view.words)));
    let rolled = view.hand.map(|hand| table.say(Line::Rolled(view.colour, hand)));
    let is_due = view.content == TrayContent::Roll;
    let (look, held) = match &view.content {
        TrayContent::Cards { held, .. } => ("choosing carded", held.as_slice()),
        TrayContent::Numbers => ("choosing", [].as_slice()),
        TrayContent::Bot => ("of-bot", [].as_slice()),
        TrayContent::Finishing => ("finishing", [].as_slice()),
        _ => ("", [].as_slice()),
    };
    rsx! {
        div {
            class: "tray {view.colour} {look}",
            class: if !held.is_empty() { "picking-dice holds-{held.len()}" },
            class: if has_several { "several" },
            class: if is_real { "real" },
            class: if !view.is_lit { "resting" },
            "data-testid": "tray",
            p { class: "prompt fit", style: fit(&prompt), "{prompt}" }
            if view.content == TrayContent::Bot {
                {table.face(view.colour, Mood::Calm)}
            }
            button {
                class: "throw",
                class: if view.are_dice_blamed { "blamed" },
                "data-testid": "roll",
                "data-question": view.questions,
                "data-roller": if view.is_same_person { "same" } else { "new" },
                onclick: move |_| table.tell(Input::Roll),
                aria_keyshortcuts: "Space",
                aria_label: rolled.unwrap_or_else(|| t!(RollTheDie)),
                disabled: !is_due,
                {centrepiece(table, &view)}
                if is_due {
                    span { class: "hand", class: if view.points_at_once { "at-once" }, {icon(Icon::Tap)} }
                    kbd { aria_hidden: true, "data-key": t!(KeySpace) }
                }
            }
            if !held.is_empty() {
                {dice_to_pick_up(table, held)}
            }
            {aids(table, &view)}
            match view.content.clone() {
                TrayContent::Cards { cards, .. } => rsx! { MoveCards { cards } },
                TrayContent::Numbers => numbers(table, view.questions),
                _ => rsx! {},
            }
        }
    }
}

/// The dice, or the faces of whom this moment is about.
fn centrepiece(table: LiveTable, view: &TrayView) -> Element {
    match view.content {
        TrayContent::Event(choice) => rsx! {
            span { class: "event",
                {table.face(view.colour, Mood::Glad)}
                {choice.step.captures.iter().map(|victim| table.face(victim, Mood::Dismayed))}
                if choice.effect != Effect::Capture {
                    {picture(Picture::Move(choice.effect))}
                }
            }
        },
        TrayContent::Handover => {
            rsx! { span { class: "event handover", {table.face(view.colour, Mood::Glad)} } }
        }
        TrayContent::Bot => {
            rsx! { span { class: "dice of-{view.dice.len()}", {view.dice.iter().copied().map(flat_die)} } }
        }
        TrayContent::Win(winners) => {
            rsx! { span { class: "event", {winners.iter().map(|colour| table.face(colour, Mood::Glad))} } }
        }
        TrayContent::Finishing => rsx! {},
        _ => rsx! { HandDice { dice: view.dice.clone() } },
    }
}

fn aids(table: LiveTable, view: &TrayView) -> Element {
    rsx! {
        div { class: "aids",
            if let Some((used, left)) = view.tries {
                span { class: "tries", "data-tries": left,
                    for index in 0..used + left {
                        span { class: if index >= left { "used" }, {icon(Icon::Die)} }
                    }
                }
            }
            if let TrayContent::Cards { whole_hand: button, can_hint, .. } = view.content {
                {button.zip(view.hand).map(|(button, hand)| whole_hand(table, button, hand))}
                if can_hint {
                    IconButton { picture: Icon::Bulb, id: "hint", label: t!(Hint), shortcut: "H", on_press: move |()| table.tell(Input::Hint) }
                }
            }
            if view.can_correct_roll {
                button { class: "fix", "data-testid": "correct-roll", aria_label: t!(CorrectRoll), onclick: move |_| table.tell(Input::CorrectRoll), {icon(Icon::Pencil)} span { {t!(CorrectRoll)} } }
            }
            if view.content == TrayContent::Finishing {
                button { class: "stop", "data-testid": "stop", onclick: move |_| table.tell(Input::Finish(false)), {icon(Icon::Pause)} {t!(FinishStop)} }
            }
        }
    }
}

fn numbers(table: LiveTable, questions: usize) -> Element {
    rsx! {
        div { class: "choices numbers", role: "toolbar", tabindex: -1, "data-focus": "choices", aria_label: t!(RealDieFaces),
            for roll in Roll::ALL {
                button {
                    class: "flat-die",
                    "data-face": "{roll}",
                    "data-question": questions,
                    onclick: move |_| table.tell(Input::Number(roll)),
                    aria_label: "{roll}",
                    aria_keyshortcuts: "{roll}",
                    {pips(roll)}
                }
            }
        }
    }
}
