//! Room for the labels of moves, where they would otherwise hide a piece.

use super::layout::{BOARD, CELL, Spot};
use crate::rules::Progress;
use crate::table::BoardView;

/// From a square's centre, the best first, and near enough not to pass for marks of the next square.
/// A pawn's head reaches into the square above.
const SIDES: [(i32, i32); 8] =
    [(0, 86), (-86, 0), (86, 0), (-72, 72), (72, 72), (-72, -72), (72, -72), (0, -100)];

#[derive(Clone, Copy)]
pub struct Labels {
    /// For the move's number, if its piece shares a square.
    pub number: Option<Spot>,
    /// For what the move does, if a piece stands where it lands.
    pub effect: Option<Spot>,
}

/// The labels of each of the view's choices. `spots` are those of its pieces.
pub fn arrange(view: &BoardView, spots: &[Spot]) -> Vec<Labels> {
    let steps = || view.choices.iter().map(|choice| choice.step);
    let landings = steps().filter_map(|step| step.to.cell(step.colour)).map(Spot::of_cell);
    let mut taken: Vec<Spot> = spots.iter().copied().chain(landings).collect();
    let labels = steps().map(|step| {
        let mut beside = |at: Progress, crowd: usize| {
            let cell = at.cell(step.colour).filter(|_| at != Progress::GOAL)?;
            let there = view.pieces().iter().filter(|it| it.at.cell(it.id.colour) == Some(cell));
            (there.count() >= crowd).then(|| take_room(Spot::of_cell(cell), &mut taken))
        };
        Labels { number: beside(step.from, 2), effect: beside(step.to, 1) }
    });
    labels.collect()
}

/// The first side of `square` that is clear, or else the clearest.
fn take_room(square: Spot, taken: &mut Vec<Spot>) -> Spot {
    let gap = |one: Spot, other: Spot| (one.x - other.x).abs().max((one.y - other.y).abs());
    let crowding = |side: &Spot| {
        let others = taken.iter().filter(|&&it| gap(it, square) >= CELL / 2);
        others.map(|&it| (CELL - 4 - gap(it, *side)).max(0)).sum::<i32>()
    };
    let sides = SIDES.iter().map(|(x, y)| Spot { x: square.x + x, y: square.y + y, ..square });
    let is_on_board = |at: i32| (0..BOARD).contains(&at);
    let room = sides.filter(|it| is_on_board(it.x) && is_on_board(it.y)).min_by_key(crowding);
    taken.extend(room);
    room.unwrap_or(square)
}
