//! What a tap on the board means, from what is drawn. A square on a phone is half as wide as a
//! fingertip.

use super::landing::{Landing, TAG, landings};
use super::layout::{BOARD, CELL, arrange, resting_on};
use crate::table::{BoardView, Corners, Target};

const REACH_PIXELS: f64 = 22.0;

/// What lies under `finger`, or else is nearest to it. It is in pixels from the top left of a board
/// that is `width` wide.
pub fn target(view: &BoardView, corners: Corners, finger: [f64; 2], width: f64) -> Option<Target> {
    let pixel = f64::from(BOARD) / width;
    let finger = finger.map(|length| length * pixel);
    let mut placements = Vec::from_iter(view.pieces().iter().zip(arrange(view.pieces(), corners)));
    placements
        .sort_by_key(|(piece, placement)| (view.choice_of(piece).is_none(), -placement.rank()));
    let pieces = placements
        .iter()
        .map(|(piece, placement)| (Target::Piece(piece.id), placement.gap(finger)));
    let landing = |Landing { choice, square, tag }| {
        let cell = choice.landing().cell(choice.step.colour)?;
        let is_empty = resting_on(cell, view.pieces()).count() == 0;
        let gaps = [is_empty.then_some((square, CELL / 2)), tag.map(|tag| (tag, TAG))];
        let gaps = gaps
            .into_iter()
            .flatten()
            .map(|(spot, radius)| spot.distance(finger) - f64::from(radius));
        Some((Target::Landing(choice.landing()), gaps.reduce(f64::min)?))
    };
    let all = Vec::from_iter(pieces.chain(landings(view, corners).into_iter().filter_map(landing)));
    let nearest = |means_a_move: bool| {
        let near = all.iter().filter(|&&(target, gap)| {
            gap <= REACH_PIXELS * pixel && view.meant_by(target).is_empty() != means_a_move
        });
        near.min_by(|(_, one), (_, other)| one.total_cmp(other))
    };
    let touched = all.iter().find(|&&(_, gap)| gap <= 0.0);
    touched.or_else(|| nearest(true)).or_else(|| nearest(false)).map(|&(target, _)| target)
}

#[cfg(test)]
mod tests {
    use super::super::layout::Spot;
    use super::*;
    use crate::rules::{Colour, Position};
    use crate::table::{Choice, DiceChoice};

    /// What is met on a phone after a 4, so many pixels from a place of red's.
    fn met(pieces: &str, at: &str, offset: [f64; 2]) -> String {
        let position: Position = format!("{pieces}/- r 0").parse().unwrap();
        let (mut view, roll) = (BoardView::of(position), "4".parse().unwrap());
        view.choices = Choice::all(&position.roll(roll).unwrap(), DiceChoice::Die(roll));
        let (corners, width) = (Corners::seen_by(Colour::Red), 368.0);
        let spot = Spot::of_place(Colour::Red, at.parse().unwrap(), corners).point();
        match target(
            &view,
            corners,
            [0, 1].map(|axis| spot[axis] * width / 1500.0 + offset[axis]),
            width,
        ) {
            Some(Target::Piece(id)) => format!("{} {}", id.colour, view.piece(id).unwrap().at),
            Some(Target::Landing(at)) => format!("landing {at}"),
            None => String::new(),
        }
    }

    #[test]
    fn a_tap_on_a_stuck_piece_means_it_and_not_the_landing_beside_it() {
        for offset in [[0.0, -4.0], [0.0, -10.0], [4.0, 0.0], [0.0, 4.0]] {
            assert_eq!(met("x,10,50,53/-/x,x,x,x", "53", offset), "red 53");
        }
    }

    #[test]
    fn a_piece_on_anothers_landing_wins() {
        for offset in [[0.0, 0.0], [-8.0, 6.0], [0.0, -12.0]] {
            assert_eq!(met("x,x,5,9/-/x,x,x,x", "9", offset), "red 9");
        }
    }

    #[test]
    fn a_tap_near_a_landing_a_victim_or_a_piece_meets_it() {
        assert_eq!(met("x,x,1,20/-/x,x,x,31", "5", [-14.0, -6.0]), "yellow 31");
        assert_eq!(met("x,x,1,20/-/x,x,x,x", "24", [18.0, 0.0]), "landing 24");
        assert_eq!(met("x,x,1,20/-/x,x,x,x", "1", [-15.0, -15.0]), "red 1");
        assert_eq!(met("x,x,1,20/-/x,x,x,x", "40", [0.0, 0.0]), "");
    }

    #[test]
    fn a_head_belongs_to_its_pawn_though_it_lies_over_the_next_square() {
        let met = |down| met("x,1,2,30/-/x,x,x,5", "1", [0.0, down]);
        assert_eq!(
            [4.0, -15.0, -18.0, -25.0, -34.0].map(met),
            ["red 1", "red 1", "red 1", "red 2", "red 2"]
        );
    }
}
