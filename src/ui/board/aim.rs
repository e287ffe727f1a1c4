//! What a tap on the board was meant for. A square on a phone is half as wide as a fingertip.

use super::layout::{self, CELL, Spot};
use crate::rules::Progress;
use crate::table::{BoardView, Piece, PieceId};
use crate::ui::parts::Corners;

const REACH_PIXELS: f64 = 22.0;

/// `tap` is in the board's units, of which `pixel` make one CSS pixel.
pub fn target(view: &BoardView, corners: Corners, tap: [f64; 2], pixel: f64) -> Option<PieceId> {
    let spots = layout::arrange(view.pieces(), corners);
    let pieces = || view.pieces().iter().zip(spots.iter().copied());
    let distance = |spot: Spot| (f64::from(spot.x) - tap[0]).hypot(f64::from(spot.y) - tap[1]);
    let nearest = |targets: &mut dyn Iterator<Item = (PieceId, Spot)>, reach: f64| {
        let gap = |spot: Spot| distance(spot) - f64::from(CELL * spot.size / 200);
        let near = targets.filter(|&(_, spot)| gap(spot) <= reach);
        near.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1))).map(|(id, _)| id)
    };
    let movable = pieces().filter(|(piece, _)| view.choice_of(piece).is_some());
    let landings = view.choices.iter().filter_map(|choice| {
        let id = view.find(choice.step.colour, choice.step.from)?;
        Some((id, Spot::of_place(id.colour, choice.landing(), corners)))
    });
    let mut moves = movable.map(|(piece, spot)| (piece.id, spot)).chain(landings);
    let meanings = || pieces().map(|(piece, spot)| (meaning(view, piece), spot));

    // A tap on a piece comes before any mark, however near that is.
    let reach = REACH_PIXELS * pixel;
    nearest(&mut meanings(), 0.0)
        .or_else(|| nearest(&mut moves, reach))
        .or_else(|| nearest(&mut meanings(), reach))
}

/// A piece stands for itself, unless it shares its square with one that can move, or is a part of
/// a landing: a victim, company on a star, or one at the goal.
fn meaning(view: &BoardView, piece: &Piece) -> PieceId {
    let Some(cell) = piece.at.cell(piece.id.colour).filter(|_| view.choice_of(piece).is_none())
    else {
        return piece.id;
    };
    let leaving = view.choices.iter().find(|it| it.step.from.cell(it.step.colour) == Some(cell));
    let arriving = view.choices.iter().find(|it| {
        let is_own_and_stuck = it.step.colour == piece.id.colour && piece.at != Progress::GOAL;
        it.moves().any(|step| step.landing.cell(step.colour) == Some(cell)) && !is_own_and_stuck
    });
    leaving.or(arriving).and_then(|it| view.find(it.step.colour, it.step.from)).unwrap_or(piece.id)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Colour, Position};
    use crate::table::{Choice, Grip};

    /// The place of the piece that a tap means after a 4, on a phone, so many pixels from a place of red's.
    fn meant(pieces: &str, at: &str, [right, down]: [f64; 2]) -> String {
        let position: Position = format!("{pieces}/- r 0").parse().unwrap();
        let mut view = BoardView::of(position);
        let four = "4".parse().unwrap();
        view.choices = Choice::all(&position.roll(four).unwrap(), Grip::Die(four));
        let (corners, pixel) = (Corners::seen_by(Colour::Red), 1500.0 / 368.0);
        let Spot { x, y, .. } = Spot::of_place(Colour::Red, at.parse().unwrap(), corners);
        let tap = [f64::from(x) + right * pixel, f64::from(y) + down * pixel];
        let id = target(&view, corners, tap, pixel);
        view.pieces()
            .iter()
            .find(|it| Some(it.id) == id)
            .map(|it| it.at.to_string())
            .unwrap_or_default()
    }

    #[test]
    fn a_tap_on_a_stuck_piece_means_it_and_not_the_landing_beside_it() {
        for offset in [[0.0, -4.0], [0.0, -10.0], [4.0, 0.0], [0.0, 4.0]] {
            assert_eq!(meant("x,10,50,53/-/x,x,x,x", "53", offset), "53");
        }
    }

    #[test]
    fn a_piece_on_anothers_landing_wins() {
        for offset in [[0.0, 0.0], [0.0, 20.0]] {
            assert_eq!(meant("x,x,5,9/-/x,x,x,x", "9", offset), "9");
        }
    }

    #[test]
    fn a_tap_on_a_victim_or_near_a_landing_or_a_piece_makes_that_move() {
        assert_eq!(meant("x,x,1,20/-/x,x,x,31", "5", [0.0, 0.0]), "1");
        assert_eq!(meant("x,x,1,20/-/x,x,x,x", "24", [18.0, 0.0]), "20");
        assert_eq!(meant("x,x,1,20/-/x,x,x,x", "1", [-15.0, -15.0]), "1");
        assert_eq!(meant("x,x,1,20/-/x,x,x,x", "40", [0.0, 0.0]), "");
    }

    #[test]
    fn of_two_neighbours_the_nearer_is_meant() {
        assert_eq!(
            [-10.0, -15.0].map(|down| meant("x,x,1,2/-/x,x,x,x", "1", [0.0, down])),
            ["1", "2"]
        );
    }
}
