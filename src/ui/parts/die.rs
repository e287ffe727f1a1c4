use dioxus::prelude::*;

use super::{Icon, icon};
use crate::rules::Roll;

/// The pips of each face, as places on a grid of three by three.
const PIPS: [&[u8]; 6] =
    [&[4], &[2, 6], &[2, 4, 6], &[0, 2, 6, 8], &[0, 2, 4, 6, 8], &[0, 2, 3, 5, 6, 8]];

pub fn die_face(roll: Roll) -> Element {
    rsx! {
        svg { class: "face", view_box: "0 0 44 44", "aria-hidden": "true",
            for place in PIPS[usize::from(roll.pips() - 1)] {
                circle { cx: 11 + place % 3 * 11, cy: 11 + place / 3 * 11, r: 4.3 }
            }
        }
    }
}

/// A die seen from a corner, which nobody can take for a result.
pub fn unrolled_die() -> Element {
    rsx! {
        svg { class: "face unrolled", view_box: "0 0 44 44", "aria-hidden": "true",
            path { d: "M22 5l15 8.5v17L22 39 7 30.5v-17zM7 13.5 22 22l15-8.5M22 22v17" }
            path { class: "pips", d: "M22 13.5h0M11.5 21.5h0m6 9.5h0m8.5 1h0m3.5-5.7h0m3.5-5.8h0" }
        }
    }
}

/// The die of the seat whose turn it is. Until it has been rolled, `roll` is `None`.
#[component]
pub fn Die(
    roll: Option<Roll>,
    is_tumbling: bool,
    is_due: bool,
    label: String,
    /// False for the dice of the help's examples.
    is_the_games: bool,
    question: String,
    on_roll: EventHandler,
) -> Element {
    rsx! {
        button {
            class: "die",
            class: if is_tumbling { "tumbling" },
            "data-testid": is_the_games.then_some("roll"),
            aria_keyshortcuts: is_the_games.then_some("Space"),
            aria_label: label,
            "data-question": question,
            disabled: !is_due,
            onclick: move |_| on_roll(()),
            span { class: "cube",
                {roll.map_or_else(unrolled_die, die_face)}
                if is_tumbling {
                    span { class: "blur", {die_face(Roll::ALL[2])} }
                    span { class: "blur", {die_face(Roll::ALL[3])} }
                }
            }
            if is_due {
                span { class: "hand", {icon(Icon::Tap)} }
            }
        }
    }
}
