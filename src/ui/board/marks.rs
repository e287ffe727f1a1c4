//! What lies on the board besides the pieces: blockades, gates, a refusal's cause and a pointing
//! hand.

use dioxus::prelude::*;

use super::layout::{Spot, arrange, resting_on};
use crate::rules::{Progress, Refusal};
use crate::table::Corners;
use crate::table::{BoardView, Choice, Pointer};
use crate::ui::parts::{Icon, icon};

pub fn blockades(view: &BoardView, corners: Corners) -> Element {
    let placements = arrange(view.pieces(), corners);
    let mut plates = Vec::new();
    for (colour, square) in view.blockades() {
        if resting_on(square.cell(), view.pieces()).all(|piece| piece.id.colour == colour) {
            plates.push((colour, Spot::of_cell(square.cell(), corners)));
        } else {
            // On a shared square, the blockade is drawn only behind its own pieces.
            let own = view.pieces().iter().zip(&placements).filter(|(piece, _)| {
                (piece.id.colour, piece.at.square(colour)) == (colour, Some(square))
            });
            plates.extend(own.map(|(_, placement)| (colour, placement.spot)));
        }
    }
    rsx! {
        for (colour, spot) in plates {
            div { key: "{spot.x} {spot.y}", class: "spot {colour}", style: spot.as_style(), span { class: "blockade" } }
        }
    }
}

/// A gate on the first square of each home column. An open one stays, so that it can swing.
pub fn gates(view: &BoardView, corners: Corners) -> Element {
    let spot =
        |colour| Spot::of_place(colour, Progress::LAST_ON_TRACK.ahead(1), corners).as_style();
    rsx! {
        for (colour, is_closed) in view.gates() {
            div { key: "{colour}", class: "spot {colour}", style: spot(colour), "data-gate": if is_closed { "closed" } else { "open" },
                span { class: "gate", style: "--quarters:{corners.number(colour)};", i {} i {} }
                span { class: "padlock", {icon(Icon::Lock)} }
            }
        }
    }
}

pub fn cause(view: &BoardView, corners: Corners) -> Element {
    let spot = view.cause.and_then(|cause| match cause {
        Refusal::Blocked { square, .. } => Some(Spot::of_cell(square.cell(), corners)),
        Refusal::TooHigh { .. } | Refusal::AtGoal => Some(Spot::CENTRE),
        Refusal::MustCapture => {
            view.choices.first().map(|it| Spot::of_place(it.step.colour, it.step.landing, corners))
        }
        // The other refusals are caused by the die, which the tray marks.
        _ => None,
    });
    rsx! {
        if let Some(spot) = spot {
            div { class: "spot", style: spot.as_style(), span { class: "cause" } }
        }
    }
}

/// `None` unless it points at a piece.
pub fn pointing_hand(view: &BoardView, corners: Corners, pointer: Pointer) -> Option<Element> {
    let mut placements = view.pieces().iter().zip(arrange(view.pieces(), corners));
    let (_, placement) = placements.find(|placed| Some(placed.0.id) == pointer.piece)?;
    Some(rsx! {
        div { class: "spot pointer", style: placement.spot.as_style(),
            span { class: "hand", class: if pointer.is_at_once { "at-once" }, {icon(Icon::Tap)} }
        }
    })
}

/// The class that lights a move up, or dims it beside one that is lit.
pub fn emphasis(view: &BoardView, choice: Choice) -> &'static str {
    match view.focused.or(view.hint) {
        Some(lit) if lit == choice.step => "lit",
        Some(_) => "dim",

        None => "",
    }
}
