use dioxus::prelude::*;

use crate::rules::Colour;

/// A heart, a fir tree, a sun and a diamond, around the origin and 20 across. They tell the
/// colours apart for those who cannot.
pub fn emblem_path(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "M0 9C-6 4.5-9.5 1-9.5-3A5 5 0 0 1 0-5a5 5 0 0 1 9.5 2C9.5 1 6 4.5 0 9z",
        Colour::Green => "M0-10.5 9.5 5.5H2.5v4h-5v-4h-7z",
        Colour::Yellow => {
            "M0-5.5a5.5 5.5 0 1 0 .01 0zM0-11l2.3 4h-4.6zM0 11l2.3-4h-4.6zM11 0 7 2.3v-4.6zM-11 0l4 2.3v-4.6zM7.8-7.8 6.6-3.3 3.3-6.6zM-7.8-7.8l1.2 4.5 3.3-3.3zM7.8 7.8 6.6 3.3 3.3 6.6zM-7.8 7.8l1.2-4.5 3.3 3.3z"
        }
        Colour::Blue => "M0-10.5 8.5 0 0 10.5-8.5 0z",
    }
}

/// The colour's emblem on a disc.
pub fn emblem(colour: Colour) -> Element {
    rsx! {
        svg { class: "emblem {colour}", view_box: "-15 -15 30 30", "aria-hidden": "true",
            circle { r: 15 }
            path { d: emblem_path(colour) }
        }
    }
}

const SILHOUETTE: &str =
    "M-7 3.5A13.5 13.5 0 1 1 7 3.5C8 8 15 11 15 16c0 7.5-30 7.5-30 0 0-5 7-8 8-12.5z";

pub fn pawn(colour: Colour) -> Element {
    rsx! {
        svg { class: "pawn {colour}", view_box: "-20 -25 40 52", "aria-hidden": "true",
            ellipse { class: "shadow", cx: 1, cy: 20, rx: 17, ry: 7 }
            path { class: "rim", d: SILHOUETTE }
            path { class: "body", d: SILHOUETTE }
            path { class: "shade", d: "M-7 3.5Q0 7.5 7 3.5C8 8 15 11 15 16c0 7.5-30 7.5-30 0 9 4 25 1 18-7.5Q-3 9-8.5 6.5z" }
            path { class: "gloss", d: "M-10.5-11a11 11 0 0 1 6-7" }
            path { class: "mark", d: emblem_path(colour), transform: "translate(0 -8) scale(.85)" }
        }
    }
}
