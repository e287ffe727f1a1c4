//! What lies on the board besides the pieces: blockades, the moves on offer, and a refusal's cause.

use dioxus::prelude::*;

use super::labels::Labels;
use super::layout::Spot;
use crate::rules::{Colour, Move, Refusal, Square};
use crate::table::{Effect, Motion, Phase, Scene};
use crate::ui::parts::{Icon, icon};

pub fn beneath_pieces(scene: &Scene) -> Element {
    let trails = steps(scene).flat_map(|(step, class)| {
        let places = step.path().filter(move |&place| place != step.to);
        places.filter_map(move |place| Some((place.cell(step.colour)?, class)))
    });
    rsx! {
        for (colour, square) in blockades(scene) {
            div { key: "{colour}{square.number()}", class: "spot {colour}", style: Spot::of_cell(square.cell()).as_style(),
                span { class: "blockade", {icon(Icon::Blockade)} }
            }
        }
        for (cell, class) in trails {
            div { class: "spot trail {class}", style: Spot::of_cell(cell).as_style() }
        }
    }
}

pub fn above_pieces(scene: &Scene, labels: &[Labels]) -> Element {
    let choices = scene.choices.iter().zip(labels).zip(steps(scene));
    let landings = choices.filter_map(|((choice, labels), (step, class))| {
        Some((choice.effect, Spot::of_cell(step.to.cell(step.colour)?), labels.effect, class))
    });
    let cause = scene.cause.and_then(|cause| match cause {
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
                    if effect == Effect::Walk && scene.phase != Phase::Over { b { "{number}" } } else { {icon(effect.icon())} }
                }
            }
        }
        if let Some(spot) = cause {
            div { class: "spot above", style: spot.as_style(), span { class: "cause" } }
        }
    }
}

/// The classes that single out a move on offer.
pub fn emphasis(scene: &Scene, step: Move) -> &'static str {
    match (scene.hint == Some(step), scene.weighed == Some(step)) {
        (true, true) => "hinted weighed",
        (true, false) => "hinted",
        (false, true) => "weighed",
        (false, false) => "",
    }
}

fn steps(scene: &Scene) -> impl Iterator<Item = (Move, &'static str)> {
    scene.choices.iter().map(|choice| (choice.step, emphasis(scene, choice.step)))
}

/// The blockades that stand as far as the eye can tell: one forms as its second piece arrives, and
/// opens as that piece sets off.
fn blockades(scene: &Scene) -> Vec<(Colour, Square)> {
    let mut blockades = Vec::new();
    for piece in &scene.pieces {
        let colour = piece.id.colour;
        let Some(square) = piece.at.square(colour) else { continue };
        let company = scene.pieces.iter().filter(|it| it.id.colour == colour && it.at == piece.at);
        let stands = scene.position.has_blockade(colour, square)
            || piece.motion == Motion::Arrived(Effect::Blockade);
        if stands && company.count() > 1 && !blockades.contains(&(colour, square)) {
            blockades.push((colour, square));
        }
    }
    blockades
}
