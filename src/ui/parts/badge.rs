use dioxus::prelude::*;

use crate::table::Badge;

/// A shape on a disc. No player has any of the four shapes or colours.
pub fn badge(badge: Badge) -> Element {
    let shape = match badge {
        Badge::Moon => "M1-12A12 12 0 1 0 11.5 3.5 9.3 9.3 0 0 1 1-12z",
        Badge::Fish => {
            "M-13.5 0C-9-9.5 1-9.5 6-2.5l6.5-5v15l-6.5-5C1 9.5-9 9.5-13.5 0zM-7.5-3a1.6 1.6 0 1 0 .01 0z"
        }
        Badge::Drop => "M0-13.5C4-7 9-2.5 9 3.5a9 9 0 0 1-18 0C-9-2.5-4-7 0-13.5z",
        Badge::Flower => {
            "M-3.8-5.3a5 5 0 1 1 7.6 0 5 5 0 1 1 2.4 7.3A5 5 0 1 1 0 6.5 5 5 0 1 1-6.2 2a5 5 0 1 1 2.4-7.3zM0-3a3 3 0 1 0 .01 0z"
        }
    };
    rsx! {
        svg { class: "badge {badge.name()}", "data-badge": badge.name(), view_box: "-20 -20 40 40", "aria-hidden": "true",
            circle { r: 18.5 }
            path { d: shape }
        }
    }
}
