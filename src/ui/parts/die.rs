use dioxus::prelude::*;

use super::{Icon, icon};
use crate::rules::Roll;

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

/// A cube. Until it has been rolled it stands on a corner, which nobody can take for a result.
#[component]
pub fn Die(roll: Option<Roll>, is_tumbling: bool) -> Element {
    // Front, top and right, and then the sides opposite them.
    let [a, b, c] = match roll.map_or(5, Roll::pips) {
        front @ (1 | 6) => [front, 2, 3],
        front @ (2 | 5) => [front, 3, 1],
        front => [front, 1, 2],
    };
    let sides = [a, b, c, 7 - a, 7 - b, 7 - c].map(|pips| Roll::ALL[usize::from(pips - 1)]);
    let state = match roll {
        None => "waiting",
        Some(_) if is_tumbling => "tumbling",
        Some(Roll::SIX) => "settled six",
        Some(_) => "settled",
    };
    rsx! {
        span { class: "die {state}", aria_hidden: true,
            span { class: "cube",
                for side in sides {
                    span { class: "side", {pips(side)} }
                }
            }
            if state == "settled six" {
                for ray in 0..8 {
                    span { class: "spark", style: "--ray:{ray};", {icon(Icon::Star)} }
                }
            }
        }
    }
}
