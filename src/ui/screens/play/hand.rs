//! Several dice in the tray, as buttons that pick one up.

use dioxus::prelude::*;

use crate::rules::Hand;
use crate::table::{DieLook, Grip, Table};
use crate::ui::live::LiveTable;
use crate::ui::parts::{flat_die, language, t};

pub fn dice_to_grip(table: LiveTable, now: &Table) -> Element {
    let (dice, gripped, others) = (now.scene().dice(), now.scene().grip, now.other_grips());
    let buttons = dice.iter().enumerate().map(|(index, &look)| {
        let grip = if let DieLook::Held(roll) = look { Some(Grip::Die(roll)) } else { None };
        // Of two alike, the first is played first.
        let is_first = !dice[..index].contains(&look);
        let is_up = grip.is_some() && (gripped == Some(Grip::Whole) || is_first && gripped == grip);
        let is_live = grip.is_some_and(|it| gripped == Some(it) || others.contains(&it));
        let label = match look {
            DieLook::Held(roll) => t!(DieInHand, roll = roll.pips()),
            _ => t!(DieSpent, roll = look.roll().map_or(0, |roll| roll.pips())),
        };
        rsx! {
            button {
                "data-die": look.roll().map(|roll| roll.to_string()),
                aria_label: label,
                aria_pressed: is_up,
                aria_keyshortcuts: (is_first && grip.is_some() && grip.as_ref() == others.first()).then_some("D"),
                disabled: !is_live,
                onclick: move |_| grip.into_iter().for_each(|grip| table.tell(|it| it.grip(grip))),
                {flat_die(look)}
            }
        }
    });
    rsx! {
        div { class: "grips", role: "group", aria_label: t!(YourDice), {buttons} }
    }
}

/// Puts all the dice on one piece, or goes back to one die.
pub fn whole_hand(table: LiveTable, now: &Table, hand: Hand) -> Element {
    let (is_up, others) = (now.scene().grip == Some(Grip::Whole), now.other_grips());
    let next = others.iter().copied().find(|&grip| is_up || grip == Grip::Whole);
    let sum = language().dice(hand.left());
    rsx! {
        if let Some(grip) = next {
            button {
                class: "whole",
                "data-testid": "whole-hand",
                aria_label: t!(WholeHand, dice = sum.clone()),
                aria_pressed: is_up,
                aria_keyshortcuts: (others[0] == Grip::Whole).then_some("D"),
                onclick: move |_| table.tell(|it| it.grip(grip)),
                "{sum}"
            }
        }
    }
}
