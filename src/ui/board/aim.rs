//! What a tap on the board was meant for. A square on a phone is half as wide as a fingertip.

use super::labels;
use super::layout::{self, CELL, Spot};
use crate::table::{BoardView, Choice, PieceId};

const REACH_PIXELS: f64 = 22.0;

/// `tap` is in the board's units, of which `pixel` make one CSS pixel.
pub fn target(view: &BoardView, tap: [f64; 2], pixel: f64) -> Option<PieceId> {
    let spots = layout::arrange(view.pieces());
    let pieces = || view.pieces().iter().zip(spots.iter().copied());
    let movable = pieces().filter(|(piece, _)| view.choice_number(piece).is_some());
    let choices = view.choices.iter().zip(labels::arrange(view, &spots));
    let marks = choices.flat_map(|(Choice { step, .. }, labels)| {
        let landing = step.to.cell(step.colour).map(Spot::of_cell);
        let id = view.find(step.colour, step.from);
        [landing, labels.number, labels.effect].into_iter().filter_map(move |spot| id.zip(spot))
    });
    let move_meant = nearest(tap, movable.map(|(piece, spot)| (piece.id, spot)).chain(marks));
    let any_piece = nearest(tap, pieces().map(|(piece, spot)| (piece.id, spot)));

    // In reach of a move's centre; or right on another piece; or in reach of either's edge.
    let reach = REACH_PIXELS * pixel;
    let rules = [
        (move_meant, reach, 0.0),
        (any_piece, 0.0, 1.0),
        (move_meant, reach, 1.0),
        (any_piece, reach, 0.0),
    ];
    rules.into_iter().find_map(|(candidate, reach, radii)| {
        let Near { id, distance, radius } = candidate?;
        (distance <= reach + radii * radius).then_some(id)
    })
}

#[derive(Clone, Copy)]
struct Near {
    id: PieceId,
    distance: f64,
    radius: f64,
}

/// Of equally near ones, the first.
fn nearest([x, y]: [f64; 2], targets: impl Iterator<Item = (PieceId, Spot)>) -> Option<Near> {
    let measured = targets.map(|(id, spot)| Near {
        id,
        distance: ((f64::from(spot.x) - x).powi(2) + (f64::from(spot.y) - y).powi(2)).sqrt(),
        radius: f64::from(CELL * spot.size / 200),
    });
    measured.min_by(|a, b| a.distance.total_cmp(&b.distance))
}
