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
    "M-6.5 2.2A13 13 0 1 1 6.5 2.2C7 8 15.5 11 15.5 17c0 8-31 8-31 0 0-6 8.5-9 9-14.8z";

/// The light and shade that every pawn and yard shares. It must be on the page, and not hidden.
pub fn shading() -> Element {
    rsx! {
        svg { class: "for-readers", "aria-hidden": "true",
            radialGradient { id: "shading", cx: 0.34, cy: 0.2, r: 0.95,
                stop { offset: 0, stop_color: "#fff", stop_opacity: 0.4 }
                stop { offset: 0.35, stop_color: "#fff", stop_opacity: 0 }
                stop { offset: 0.5, stop_opacity: 0 }
                stop { offset: 1, stop_opacity: 0.42 }
            }
        }
    }
}

pub fn pawn(colour: Colour) -> Element {
    numbered_pawn(colour, None)
}

/// With the number of its move on its head, in place of its emblem.
pub fn numbered_pawn(colour: Colour, number: Option<u8>) -> Element {
    rsx! {
        svg { class: "pawn {colour}", view_box: "-20 -25 40 52", "aria-hidden": "true",
            path { class: "rim", d: SILHOUETTE }
            path { class: "body", d: SILHOUETTE }
            path { d: SILHOUETTE, fill: "url(#shading)" }
            path { class: "collar", d: "M-6.5 2.2Q0 6 6.5 2.2" }
            path { class: "gloss", d: "M-10-11a10.5 10.5 0 0 1 5.5-7M-11 15q2-4 5-6.5" }
            {mark(colour, number)}
        }
    }
}

/// A piece seen from above, for a square that has no room for pawns.
pub fn counter(colour: Colour, number: Option<u8>) -> Element {
    rsx! {
        svg { class: "pawn counter {colour}", view_box: "-15 -24 30 30", "aria-hidden": "true",
            circle { class: "rim", cy: -9, r: 12 }
            circle { class: "body", cy: -9, r: 13 }
            {mark(colour, number)}
        }
    }
}

/// The digits are drawn, so that they are as bold on every device, and in every script's font.
pub fn digit_path(number: u8) -> &'static str {
    match number {
        1 => "M-3.5-4 1-7V7",
        2 => "M-4.5-4c1-4.5 9-4.5 9 .5C4.5 0-1 2.5-4.5 7h9.5",
        3 => "M-4-5.5C0-9 8-5-.5-.5 9 0 4 10.5-4.5 5.5",
        _ => "M2.5 7V-7l-8 9.5h11",
    }
}

fn mark(colour: Colour, number: Option<u8>) -> Element {
    match number {
        Some(number) => {
            rsx! { path { class: "digit", "data-number": number, d: digit_path(number), transform: "translate(0 -9)" } }
        }
        None => {
            rsx! { path { class: "mark", d: emblem_path(colour), transform: "translate(0 -8.5) scale(.74)" } }
        }
    }
}
