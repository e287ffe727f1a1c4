//! Several dice in the tray, as buttons that pick one up.

use dioxus::prelude::*;

use crate::rules::Hand;
use crate::table::{DieLook, HeldDie, Input, WholeHand};
use crate::ui::live::LiveTable;
use crate::ui::parts::{flat_die, language, t};

pub fn dice_to_pick_up(table: LiveTable, dice: &[HeldDie]) -> Element {
    let label = |look| match look {
        DieLook::Held(roll) => t!(DieInHand, roll = roll.pips()),
        _ => t!(DieSpent, roll = look.roll().map_or(0, |roll| roll.pips())),
    };
    rsx! {
        div { class: "dice-buttons", role: "group", aria_label: t!(YourDice),
            for &HeldDie { look, is_up, dice_choice, is_next } in dice {
                button {
                    "data-die": look.roll().map(|roll| roll.to_string()),
                    aria_label: label(look),
                    aria_pressed: is_up,
                    aria_keyshortcuts: is_next.then_some("D"),
                    disabled: dice_choice.is_none(),
                    onclick: move |_| dice_choice.into_iter().for_each(|dice_choice| table.tell(Input::PickUp(dice_choice))),
                    {flat_die(look)}
                }
            }
        }
    }
}

pub fn whole_hand(table: LiveTable, button: WholeHand, hand: Hand) -> Element {
    let sum = language().dice(hand.left());
    rsx! {
        button {
            class: "whole",
            "data-testid": "whole-hand",
            aria_label: t!(WholeHand, dice = sum.clone()),
            aria_pressed: button.is_up,
            aria_keyshortcuts: button.is_next.then_some("D"),
            onclick: move |_| table.tell(Input::PickUp(button.dice_choice)),
            "{sum}"
        }
    }
}
