//! What lies on the board besides the pieces: blockades, the moves on offer, and a refusal's cause.

use dioxus::prelude::*;

use super::layout::{Spot, colours_on};
use crate::rules::{Move, Progress, Refusal};
use crate::table::{BoardView, Choice, Effect};
use crate::ui::parts::{Corners, Icon, ghost, icon};

pub fn blockades(view: &BoardView, corners: Corners) -> Element {
    let plates = view.blockades().into_iter().map(|(colour, square)| {
        let present = colours_on(square.cell(), view.pieces());
        (colour, square, Spot::of_cell(square.cell(), corners).share(colour, present))
    });
    rsx! {
        for (colour, square, spot) in plates {
            div { key: "{colour}{square.number()}", class: "spot {colour}", style: spot.as_style(), span { class: "blockade" } }
        }
    }
}

/// A dot on each square that a move passes, and a mark where it lands.
pub fn route(view: &BoardView, Choice { step, effect }: Choice, corners: Corners) -> Element {
    let spot = |at: Progress| Spot::of_place(step.colour, at, corners).as_style();
    let cell = step.to.cell(step.colour);
    let mut there = view.pieces().iter().filter(|it| it.at.cell(it.id.colour) == cell);
    let landing = match effect {
        Effect::Capture => "victim",
        Effect::Goal => "open",
        // A tap there picks the piece, so no ghost may promise anything else.
        _ if there.clone().any(|it| view.move_of(it).is_some()) => "yields",
        _ if there.next().is_some() => "shared",
        _ => "open",
    };
    rsx! {
        div { class: "route {step.colour} {emphasis(view, step)}", "data-route": "{step.from}",
            for at in step.path().filter(|&at| at != step.to) {
                div { class: "spot trail", style: spot(at) }
            }
            div { class: "spot landing {landing}", style: spot(step.to), "data-effect": effect.name(),
                if effect == Effect::Capture { {icon(Icon::Burst)} } else { {ghost(step.colour)} }
            }
        }
    }
}

pub fn cause(view: &BoardView, corners: Corners) -> Element {
    let spot = view.cause.and_then(|cause| match cause {
        Refusal::Blocked { square, .. } => Some(Spot::of_cell(square.cell(), corners)),
        Refusal::TooHigh { .. } | Refusal::AtGoal => Some(Spot::CENTRE),
        // The cause of the others is the die, which points at itself.
        _ => None,
    });
    rsx! {
        if let Some(spot) = spot {
            div { class: "spot above", style: spot.as_style(), span { class: "cause" } }
        }
    }
}

/// The class that lights a move up, or dims it beside one that is lit.
pub fn emphasis(view: &BoardView, step: Move) -> &'static str {
    match view.focused.or(view.hint) {
        Some(lit) if lit == step => "lit",
        Some(_) => "dim",
        None => "",
    }
}
