//! Where the moves on offer end, and where their numbers go.

use super::layout::{BOARD, Placement, Spot, arrange, resting_on};
use crate::table::{BoardView, Choice, Corners};

/// The radius of a number that does not have its square to itself.
pub const TAG: i32 = 29;

pub struct Landing {
    pub choice: Choice,
    pub square: Spot,
    /// Where its number goes, if the middle of the square has a star, a piece or another number.
    pub tag: Option<Spot>,
}

pub fn landings(view: &BoardView, corners: Corners) -> Vec<Landing> {
    let squares = view
        .choices
        .iter()
        .map(|choice| Spot::of_place(choice.step.colour, choice.landing(), corners));
    let mut taken = arrange(view.pieces(), corners);
    let mut landings = Vec::new();
    for (&choice, square) in view.choices.iter().zip(squares.clone()) {
        let (colour, at) = (choice.step.colour, choice.landing());
        let has_star =
            at.square(colour).is_some_and(|square| view.position.rules().is_safe(square));
        let has_piece =
            at.cell(colour).is_some_and(|cell| resting_on(cell, view.pieces()).count() > 0);
        let is_shared = squares.clone().filter(|&other| other == square).count() > 1;
        // The corner with the most room, so that no piece or other number hides it.
        let room = |tag: &Spot| {
            let others = squares.clone().filter(|&other| other != square);
            let gaps = taken.iter().map(|placement| placement.gap(tag.point()));
            let nearest = gaps.chain(others.map(|other| other.distance(tag.point()) - 50.0));
            nearest.fold(f64::from(2 * TAG), f64::min) as i32
        };
        let around = [(-1, -1), (-1, 1), (1, -1), (1, 1)].map(|(right, down)| {
            let inside = |at: i32, side: i32| (at + 52 * side).clamp(TAG / 2, BOARD - TAG / 2);
            Spot { x: inside(square.x, right), y: inside(square.y, down), size: 2 * TAG }
        });
        let tag =
            around.into_iter().max_by_key(room).filter(|_| has_star || has_piece || is_shared);
        taken.extend(tag.map(|spot| Placement { spot, is_counter: true }));
        landings.push(Landing { choice, square, tag });
    }
    landings
}
