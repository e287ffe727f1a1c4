//! What lies on the board besides the pieces: blockades, the moves on offer, and a refusal's cause.

use dioxus::prelude::*;

use super::labels::Labels;
use super::layout::Spot;
use crate::rules::{Move, Refusal};
use crate::table::{BoardView, Effect};
use crate::ui::parts::{Icon, icon};

pub fn beneath_pieces(view: &BoardView) -> Element {
    let trails = steps(view).flat_map(|(step, class)| {
        let places = step.path().filter(move |&place| place != step.to);
        places.filter_map(move |place| Some((place.cell(step.colour)?, class)))
    });
    rsx! {
        for (colour, square) in view.blockades() {
            div { key: "{colour}{square.number()}", class: "spot {colour}", style: Spot::of_cell(square.cell()).as_style(),
                span { class: "blockade", {icon(Icon::Blockade)} }
            }
        }
        for (cell, class) in trails {
            div { class: "spot trail {class}", style: Spot::of_cell(cell).as_style() }
        }
    }
}

pub fn above_pieces(view: &BoardView, labels: &[Labels], is_numbered: bool) -> Element {
    let choices = view.choices.iter().zip(labels).zip(steps(view));
    let landings = choices.filter_map(|((choice, labels), (step, class))| {
        Some((choice.effect, Spot::of_cell(step.to.cell(step.colour)?), labels.effect, class))
    });
    let cause = view.cause.and_then(|cause| match cause {
        Refusal::Blocked { square, .. } => Some(Spot::of_cell(square.cell())),
        Refusal::TooHigh { .. } | Refusal::AtGoal => Some(Spot::CENTRE),
        // The cause of the others is the die, which points at itself.
        _ => None,
    });
    rsx! {
        for (number, (effect, spot, label, class)) in (1..).zip(landings) {
            // On an empty square it lies low, or it would hide the emblem of a piece in front.
            div { class: "spot {class}", class: if label.is_some() || effect == Effect::Goal { "above" }, style: spot.as_style(),
                span { class: "landing", class: if label.is_some() { "taken" }, style: label.map(|it| it.as_style_from(spot)), "data-effect": effect.name(), aria_hidden: true,
                    if effect == Effect::Walk && is_numbered { b { "{number}" } } else { {icon(Icon::of(effect))} }
                }
            }
        }
        if let Some(spot) = cause {
            div { class: "spot above", style: spot.as_style(), span { class: "cause" } }
        }
    }
}

/// The classes that single out a move on offer.
pub fn emphasis(view: &BoardView, step: Move) -> &'static str {
    match (view.hint == Some(step), view.focused == Some(step)) {
        (true, true) => "hinted focused",
        (true, false) => "hinted",
        (false, true) => "focused",
        (false, false) => "",
    }
}

fn steps(view: &BoardView) -> impl Iterator<Item = (Move, &'static str)> {
    view.choices.iter().map(|choice| (choice.step, emphasis(view, choice.step)))
}
