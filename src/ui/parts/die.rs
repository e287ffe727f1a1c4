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

/// The die of the seat whose turn it is. Until it has been rolled, `roll` is `None`.
#[component]
pub fn Die(
    roll: Option<Roll>,
    is_tumbling: bool,
    is_due: bool,
    label: String,
    /// False for the dice of the help's examples.
    is_the_games: bool,
    on_roll: EventHandler,
) -> Element {
    rsx! {
        button {
            class: "die",
            class: if is_tumbling { "tumbling" },
            "data-testid": is_the_games.then_some("roll"),
            aria_keyshortcuts: is_the_games.then_some("Space"),
            aria_label: label,
            disabled: !is_due,
            onclick: move |_| on_roll(()),
            span { class: "cube",
                match roll {
                    Some(roll) => die_face(roll),
                    None => rsx! { span { class: "unrolled", {die_face(Roll::ALL[4])} } },
                }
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
