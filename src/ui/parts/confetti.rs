use dioxus::prelude::*;

use crate::rules::Colour;

const SCRAPS: usize = 48;

pub fn confetti() -> Element {
    rsx! {
        div { class: "confetti", aria_hidden: true,
            for index in 0..SCRAPS {
                // Multiplying by a prime scatters the scraps well enough without randomness.
                i { class: "{Colour::Red.clockwise(index)}", style: "--from-left:{index * 37 % 100};--late:{index * 53 % 90};--sway:{index * 29 % 21};" }
            }
        }
    }
}
