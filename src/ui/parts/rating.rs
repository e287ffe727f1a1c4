use dioxus::prelude::*;

use super::{Icon, icon, t};

/// A row of five pictures, of which `lit` are bright, followed by `words`.
pub fn rating(picture: Icon, lit: usize, words: String) -> Element {
    rsx! {
        p { class: "rating",
            span { role: "img", aria_label: t!(CoachStep, number = lit, count = 5),
                for index in 0..5 {
                    span { class: if index < lit { "lit" }, {icon(picture)} }
                }
            }
            span { {words} }
        }
    }
}
