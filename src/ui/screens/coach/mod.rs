//! Throws to try, on a board as large as in play: a person's three moments, and the puzzles.

mod attempt;
mod moments;
mod puzzles;
mod verdict;

use dioxus::prelude::*;

pub use moments::MomentsScreen;
pub use puzzles::{DailyPuzzlesScreen, SharedPuzzleScreen};

use crate::session::Command;
use crate::ui::live::LiveSession;
use crate::ui::parts::{Icon, IconButton, t};

/// `step` is which of how many this is, from 0. `children` are a board and a `.panel`.
#[component]
fn Frame(
    title: String,
    step: Option<(usize, usize)>,
    action: Option<Element>,
    children: Element,
) -> Element {
    let session: LiveSession = use_context();
    rsx! {
        main { class: "game trial",
            header { class: "bar",
                IconButton { picture: Icon::Back, id: "back", label: t!(Back), on_press: move |()| session.send(Command::Back) }
                div { class: "heading",
                    h1 { {title} }
                    if let Some((number, count)) = step {
                        span { class: "dots", role: "img", aria_label: t!(CoachStep, number = number + 1, count = count),
                            for index in 0..count {
                                i { class: if index < number { "done" } else if index == number { "now" } }
                            }
                        }
                    }
                }
                {action}
            }
            {children}
        }
    }
}

#[component]
fn Working(percent: Option<usize>) -> Element {
    let session: LiveSession = use_context();
    rsx! {
        div { class: "panel alone",
            if session.lacks_weights() {
                p { role: "alert", {t!(NoNetwork)} }
            } else {
                label { class: "working", {t!(ReviewWorking)} progress { max: 100, value: percent } }
            }
        }
    }
}

/// The one gold button at the foot of a panel.
fn onward(id: &'static str, label: String, mut on_press: impl FnMut() + 'static) -> Element {
    rsx! { button { class: "primary big", "data-testid": id, aria_keyshortcuts: "N", onclick: move |_| on_press(), {label} } }
}
