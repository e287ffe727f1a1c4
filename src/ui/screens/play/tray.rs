//! Within a thumb's reach, in the colour of whoever is to play: the prompt, the die and the moves.

use dioxus::prelude::*;

use super::cards::MoveCards;
use super::hand::{dice_to_grip, whole_hand};
use crate::rules::{Refusal, Roll};
use crate::table::{Effect, Line, Mood, Phase, Table};
use crate::ui::live::LiveTable;
use crate::ui::parts::{
    Corners, HandDice, Icon, IconButton, Picture, avatar_in, icon, language, length_class, picture,
    pips, t,
};

#[component]
pub fn Tray(corners: Corners, is_upside_down: bool) -> Element {
    let table: LiveTable = use_context();
    let now = table.read();
    let (game, scene, phase) = (now.game(), now.scene(), now.phase());
    let colour = scene.board.position.turn();
    let asks_for_number = phase == Phase::Roll && game.wants_real_roll();
    let is_due = phase == Phase::Roll && !asks_for_number;
    let (line, event) = match scene.headline {
        Line::Moved(_, choice)
            if matches!(choice.effect, Effect::Capture | Effect::Goal | Effect::Blockade) =>
        {
            (scene.headline, Some(choice))
        }
        // The news tells of the smaller moves.
        Line::Moved(colour, choice) if choice.effect != Effect::Round => {
            (scene.board.hand.map_or(Line::Turn(colour), |it| Line::Rolled(colour, it)), None)
        }
        line => (line, None),
    };
    let prompt = language().short_line(game, line);
    let rolled = scene.board.hand.map(|hand| language().line(game, Line::Rolled(colour, hand)));
    let dice = scene.dice();
    let is_gripping = phase == Phase::Pick && dice.len() > 1;
    rsx! {
        div {
            class: "tray {colour}",
            class: if phase == Phase::Pick || asks_for_number { "choosing" },
            class: if is_gripping { "gripping holds-{dice.len()}" },
            class: if game.setup().rules.has_several_dice() { "several" },
            "data-testid": "tray",
            "data-question": now.question(),
            p { class: "prompt {length_class(&prompt)}", class: if matches!(line, Line::Refused(..) | Line::Hint(..) | Line::NoHint(_)) || (is_gripping && matches!(line, Line::MustCapture(_) | Line::PickForPartner(_))) { "remark" }, aria_live: if line.is_prompt() { "polite" } else { "off" }, aria_atomic: true,
                if line.asks_for_move() {
                    span { class: "for-readers", {rolled.clone()} ". " }
                }
                span { "{prompt}" }
            }
            button {
                class: "throw",
                class: if matches!(scene.board.cause, Some(Refusal::NeedsSix | Refusal::ThirdSix)) { "blamed" },
                "data-testid": "roll",
                aria_keyshortcuts: "Space",
                aria_label: rolled.unwrap_or_else(|| t!(RollTheDie)),
                disabled: !is_due,
                onclick: move |_| table.tell(Table::tap_die),
                if let Some(choice) = event {
                    span { class: "event",
                        {avatar_in(game, colour, Mood::Glad)}
                        for victim in choice.step.captures.iter() {
                            {avatar_in(game, victim, Mood::Dismayed)}
                        }
                        if choice.effect != Effect::Capture {
                            {picture(Picture::Move(choice.effect))}
                        }
                    }
                } else {
                    HandDice { dice: dice.clone() }
                }
                if is_due {
                    span { class: "hand", {icon(Icon::Tap)} }
                    kbd { aria_hidden: true, {t!(KeySpace)} }
                }
            }
            if is_gripping {
                {dice_to_grip(table, &now)}
            }
            {aids(table, &now)}
            if phase == Phase::Pick {
                MoveCards { corners, is_upside_down }
            } else if asks_for_number {
                {real_die(table)}
            }
        }
    }
}

fn aids(table: LiveTable, now: &Table) -> Element {
    let can_hint = now.game().setup().hints
        && now.phase() == Phase::Pick
        && now.game().turn().is_some_and(|turn| turn.has_choice());
    let position = now.scene().board.position;
    rsx! {
        div { class: "aids",
            if position.tries_left() > 0 && now.phase() != Phase::Pick {
                span { class: "tries", "data-tries": position.tries_left(),
                    for left in 0..position.tries() + position.tries_left() {
                        span { class: if left >= position.tries_left() { "used" }, {icon(Icon::Die)} }
                    }
                }
            }
            {now.scene().board.hand.map(|hand| whole_hand(table, now, hand))}
            if now.game().can_correct_roll() && now.phase() != Phase::Over {
                button { "data-testid": "correct-roll", onclick: move |_| table.tell(Table::correct_roll), {icon(Icon::Pencil)} {t!(CorrectRoll)} }
            }
            if can_hint {
                IconButton { picture: Icon::Bulb, id: "hint", label: t!(Hint), shortcut: "H", on_press: move |()| table.tell(Table::ask_for_hint) }
            }
            if now.can_hurry() {
                button { "data-testid": "hurry", aria_keyshortcuts: "Space", onclick: move |_| table.tell(Table::hurry), {icon(Icon::Forward)} {t!(Hurry)} }
            }
            if now.can_rush() && now.people().is_empty() {
                button { "data-testid": "finish", onclick: move |_| table.tell(Table::rush), {icon(Icon::Forward)} {t!(FinishAtOnce)} }
            }
        }
    }
}

fn real_die(table: LiveTable) -> Element {
    rsx! {
        div { class: "choices numbers", role: "group", tabindex: -1, "data-focus": "choices", aria_label: t!(RealDieFaces),
            for roll in Roll::ALL {
                button {
                    class: "flat-die",
                    "data-face": "{roll}",
                    aria_label: "{roll}",
                    aria_keyshortcuts: "{roll}",
                    onclick: move |_| table.tell(|it| it.enter_real_roll(roll)),
                    {pips(roll)}
                }
            }
        }
    }
}
