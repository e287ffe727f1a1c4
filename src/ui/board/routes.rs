//! What lies under the pieces: the moves on offer, and the trails of those just made.

use dioxus::prelude::*;

use super::landing::{Landing, TAG, landings};
use super::layout::{BOARD, Spot};
use super::marks::emphasis;
use crate::rules::Move;
use crate::table::{BoardView, Corners};
use crate::ui::parts::digit_path;

#[component]
pub fn Trails(trails: Vec<Move>, corners: Corners) -> Element {
    let spots = |step: Move| {
        let places = std::iter::once(step.from).chain(step.walk());
        Vec::from_iter(places.map(|at| Spot::of_place(step.colour, at, corners)))
    };
    rsx! {
        svg { class: "lines trails", view_box: "0 0 {BOARD} {BOARD}", "aria-hidden": "true",
            for (colour, spots) in trails.iter().map(|&step| (step.colour, spots(step))) {
                g { class: "{colour}", "data-trail": "{colour}",
                    path { d: line(&spots) }
                    circle { cx: spots[0].x, cy: spots[0].y, r: 17 }
                }
            }
        }
    }
}

/// For each move on offer, a row of dots and an outline of the square where it ends.
pub fn routes(view: &BoardView, corners: Corners) -> Element {
    let landings = landings(view, corners);
    let dots = |Landing { choice, .. }: &Landing| {
        let passed = choice.walk().map(|at| Spot::of_place(choice.step.colour, at, corners));
        Vec::from_iter(passed.filter(|&spot| landings.iter().all(|landing| landing.square != spot)))
    };
    rsx! {
        if !landings.is_empty() {
            svg { class: "lines routes", view_box: "0 0 {BOARD} {BOARD}", "aria-hidden": "true",
                for landing @ &Landing { choice, square, .. } in &landings {
                    g { class: "route {choice.step.colour} {emphasis(view, choice)}", "data-route": "{choice.step.from}",
                        for dot in dots(landing) {
                            circle { class: "dot", cx: dot.x, cy: dot.y, r: 13 }
                        }
                        rect { class: "landing", "data-effect": choice.effect.name(), x: square.x - 47, y: square.y - 47, width: 94, height: 94, rx: 16 }
                    }
                }
                // Above every outline.
                {landings.iter().map(|landing| number(view, landing))}
            }
        }
    }
}

fn number(view: &BoardView, &Landing { choice, square, tag }: &Landing) -> Element {
    let Some(number) = view.number_of(choice) else { return rsx! {} };
    let Spot { x, y, .. } = tag.unwrap_or(square);
    rsx! {
        g { class: "landing-number {choice.step.colour} {emphasis(view, choice)}", "data-landing": "{choice.step.from}", transform: "translate({x} {y})",
            if tag.is_some() {
                circle { r: TAG }
            }
            path { "data-number": number, d: digit_path(number), transform: if tag.is_some() { "scale(2.2)" } else { "scale(3.3)" } }
        }
    }
}

pub fn line(spots: &[Spot]) -> String {
    spots.iter().fold("M".to_owned(), |path, at| format!("{path} {} {}", at.x, at.y))
}
