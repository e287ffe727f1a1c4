use dioxus::prelude::*;

use super::{Icon, icon};
use crate::rules::Roll;
use crate::table::DieLook;

/// The pips of each side, as places on a grid of three by three.
const PIPS: [&[u8]; 6] =
    [&[4], &[2, 6], &[2, 4, 6], &[0, 2, 6, 8], &[0, 2, 4, 6, 8], &[0, 2, 3, 5, 6, 8]];

/// One side of a die, flat.
pub fn pips(roll: Roll) -> Element {
    rsx! {
        svg { class: "pips", view_box: "0 0 44 44", "aria-hidden": "true",
            for place in PIPS[usize::from(roll.pips() - 1)] {
                circle { cx: 11 + place % 3 * 11, cy: 11 + place / 3 * 11, r: 4.4 }
            }
        }
    }
}

/// A die from above. One that has yet to be thrown is blank.
pub fn flat_die(look: DieLook) -> Element {
    rsx! { span { class: "flat-die {state(look)}", {look.roll().map(pips)} } }
}

/// The dice of a hand, as cubes.
#[component]
pub fn HandDice(dice: Vec<DieLook>) -> Element {
    rsx! {
        span { class: "dice of-{dice.len()}",
            for &look in &dice {
                Die { look }
            }
        }
    }
}

fn state(look: DieLook) -> &'static str {
    match look {
        DieLook::Waiting => "waiting",
        DieLook::Tumbling(_) => "tumbling",
        DieLook::Held(Roll::SIX) => "settled six",
        DieLook::Held(_) => "settled",
        DieLook::Spent(_) => "settled spent",
        DieLook::Lost(_) => "settled lost",
    }
}

/// A cube. Until it has been rolled it stands on a corner, which nobody can take for a result.
#[component]
fn Die(look: DieLook) -> Element {
    // Front, top and right, and then the sides opposite them.
    let [a, b, c] = match look.roll().map_or(5, Roll::pips) {
        front @ (1 | 6) => [front, 2, 3],
        front @ (2 | 5) => [front, 3, 1],
        front => [front, 1, 2],
    };
    let sides = [a, b, c, 7 - a, 7 - b, 7 - c].map(|pips| Roll::ALL[usize::from(pips - 1)]);
    rsx! {
        span { class: "die {state(look)}", aria_hidden: true,
            span { class: "cube",
                for side in sides {
                    span { class: "side", {pips(side)} }
                }
            }
            if look == DieLook::Held(Roll::SIX) {
                for ray in 0..8 {
                    span { class: "spark", style: "--ray:{ray};", {icon(Icon::Star)} }
                }
            }
        }
    }
}
