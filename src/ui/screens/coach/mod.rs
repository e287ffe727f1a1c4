//! Throws to try, on a board as large as in play: a person's three moments, and the puzzles.

mod exercise;
mod moments;
mod puzzles;
mod verdict;

use dioxus::prelude::*;

pub use moments::MomentsScreen;
pub use puzzles::{DailyPuzzlesScreen, SharedPuzzleScreen};

use crate::game::Game;
use crate::platform::Page;
use crate::session::Command;
use crate::table::{Corners, Mood};
use crate::ui::live::LiveSession;
use crate::ui::parts::{Icon, IconButton, avatar_in, language, name_tag, t};

/// `step` is which of how many this is, from 0. `children` are a board and a `.panel`.
#[component]
fn ExerciseScreen(
    title: String,
    step: Option<(usize, usize)>,
    action: Option<Element>,
    children: Element,
) -> Element {
    let session: LiveSession = use_context();
    rsx! {
        main { class: "game trying",
            header { class: "bar",
                IconButton { picture: Icon::Back, id: "back", label: t!(Back), on_press: move |()| session.send(Command::Back) }
                div { class: "heading",
                    h1 { {title} }
                    if let Some((number, count)) = step {
                        span { class: "dots", role: "img", aria_label: step_in_words((number, count)),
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

fn step_in_words((number, count): (usize, usize)) -> String {
    t!(CoachStep, number = number + 1, count = count)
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

/// What is said can scroll, and the buttons under it stay in view.
fn panel(class: &str, words: Element, buttons: Element) -> Element {
    rsx! {
        div { class: "panel {class}",
            Said { {words} }
            div { class: "again", {buttons} }
        }
    }
}

/// It takes the focus, so that a screen reader reads it.
#[component]
fn Said(children: Element) -> Element {
    let page: Page = use_context();
    use_effect(move || page.focus(&["verdict"]));
    rsx! { section { class: "said", tabindex: -1, "data-testid": "verdict", "data-focus": "verdict", {children} } }
}

/// Each player's face and name, at the edge of their yard.
fn seat_names(game: &Game) -> Element {
    let corners = Corners::of(game.setup());
    rsx! {
        for colour in game.seated().iter() {
            span { class: "yard-name {colour} {corners.class(colour)}", "data-seat": "{colour}",
                {avatar_in(game.lineup(), colour, Mood::Calm)}
                {name_tag(&language().plain_name(game.lineup(), colour))}
            }
        }
    }
}

/// The one gold button at the foot of a panel.
fn onward(id: &'static str, label: String, mut on_press: impl FnMut() + 'static) -> Element {
    rsx! { button { class: "primary big", "data-testid": id, aria_keyshortcuts: "N", onclick: move |_| on_press(), {label} } }
}
