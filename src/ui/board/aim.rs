//! Which piece a tap or a drag means, from what is drawn. A square on a phone is half as wide as a
//! fingertip.

use serde::Deserialize;

use super::layout::{self, BOARD, Spot, Stand};
use crate::rules::Progress;
use crate::table::{BoardView, Choice, Piece, PieceId};
use crate::ui::parts::Corners;

const REACH_PIXELS: f64 = 22.0;
const DROP_PIXELS: f64 = 30.0;
/// A finger that went no farther has tapped. One that slid twice as far has too, unless it came
/// back.
const SLIP_PIXELS: f64 = 12.0;

/// The circles that cover a drawing: how far down from its spot, and the radius, at full size.
const HEAD: [f64; 2] = [-39.0, 35.0];
const BADGE: [f64; 2] = [-39.0, 46.0];
const BASE: [f64; 2] = [18.0, 38.0];
const LANDING: [f64; 2] = [0.0, 42.0];

/// A finger's way over a board, in pixels from its top left.
#[derive(Clone, Copy, Deserialize)]
pub struct Stroke {
    pub from: [f64; 2],
    pub to: [f64; 2],
    /// How far from its start it ever was.
    pub farthest: f64,
    /// The board's.
    pub width: f64,
}

/// The piece that a finger came down on.
pub fn grabbed(view: &BoardView, corners: Corners, stroke: Stroke) -> Option<PieceId> {
    let id = target(view, corners, stroke, Purpose::Drag)?;
    (id.colour == view.position.mover()).then_some(id)
}

/// The piece that is to move, or to say why it cannot.
pub fn meant(view: &BoardView, corners: Corners, stroke: Stroke) -> Option<PieceId> {
    let moved = distance(stroke.from, stroke.to);
    let has_slid = stroke.farthest < 2.0 * SLIP_PIXELS && moved > 0.8 * stroke.farthest;
    if stroke.farthest < SLIP_PIXELS || has_slid {
        return target(view, corners, stroke, Purpose::Tap);
    }
    let id = grabbed(view, corners, stroke)?;
    let Some(choice) = view.choice_of(view.piece(id)?) else { return Some(id) };
    let pixel = f64::from(BOARD) / stroke.width;
    let [from, to] = [stroke.from, stroke.to].map(|it| it.map(|length| length * pixel));
    let [start, end] = [choice.step.from, choice.landing()]
        .map(|at| Spot::of_place(id.colour, at, corners).point());
    let carried = [0, 1].map(|axis| start[axis] + to[axis] - from[axis]);
    let gap = distance(carried, end).min(distance(to, end));
    let is_put_back = distance(carried, start) < distance(carried, end).min(50.0);
    (gap < (DROP_PIXELS * pixel).max(110.0) && !is_put_back).then_some(id)
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    /// A landing, and what stands on it, means the move that ends there.
    Tap,
    Drag,
}

/// What is uppermost where the stroke began, or else what is nearest.
fn target(view: &BoardView, corners: Corners, stroke: Stroke, purpose: Purpose) -> Option<PieceId> {
    let pixel = f64::from(BOARD) / stroke.width;
    let finger = stroke.from.map(|length| length * pixel);
    let gap = |spot: Spot, [down, radius]: [f64; 2]| {
        let ([x, y], scale) = (spot.point(), f64::from(spot.size) / 100.0);
        distance([x, y + down * scale], finger) - radius * scale
    };
    let mut stands =
        Vec::from_iter(view.pieces().iter().zip(layout::arrange(view.pieces(), corners)));
    stands.sort_by_key(|(_, stand)| stand.rank);
    let (mut movable, mut others) = (Vec::new(), Vec::new());
    for (piece, Stand { spot, is_on_top, .. }) in stands.into_iter().rev() {
        let can_move = view.choice_of(piece).is_some();
        let head = if !is_on_top {
            BASE
        } else if can_move {
            BADGE
        } else {
            HEAD
        };
        let id = match piece.at {
            _ if purpose == Purpose::Tap && !can_move => meaning(view, piece),
            Progress::YARD => piece.id,
            at => view.find(piece.id.colour, at).unwrap_or(piece.id),
        };
        if can_move { &mut movable } else { &mut others }
            .push((id, gap(spot, head).min(gap(spot, BASE))));
    }
    let landing = |choice: &Choice| {
        let id = view.find(choice.step.colour, choice.step.from)?;
        let cell = choice.landing().cell(id.colour)?;
        let is_free = layout::colours_on(cell, view.pieces()).is_empty();
        (is_free && purpose == Purpose::Tap)
            .then(|| (id, gap(Spot::of_cell(cell, corners), LANDING)))
    };
    let moves = Vec::from_iter(movable.into_iter().chain(view.choices.iter().filter_map(landing)));
    let nearest = |among: &[(PieceId, f64)]| {
        let near = among.iter().filter(|it| it.1 <= REACH_PIXELS * pixel);
        near.min_by(|one, other| one.1.total_cmp(&other.1)).map(|it| it.0)
    };
    let touched = moves.iter().chain(&others).find(|it| it.1 <= 0.0).map(|it| it.0);
    touched.or_else(|| nearest(&moves)).or_else(|| nearest(&others))
}

fn distance([x, y]: [f64; 2], [other_x, other_y]: [f64; 2]) -> f64 {
    (x - other_x).hypot(y - other_y)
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
    use crate::table::Grip;

    /// The place of the piece that is meant on a phone, by a finger that comes down so many pixels
    /// from a place of red's and goes through `way`.
    fn stroked(pieces: &str, roll: &str, at: &str, offset: [f64; 2], way: &[[f64; 2]]) -> String {
        let position: Position = format!("{pieces}/- r 0").parse().unwrap();
        let mut view = BoardView::of(position);
        let roll = roll.parse().unwrap();
        view.choices = Choice::all(&position.roll(roll).unwrap(), Grip::Die(roll));
        let (corners, width) = (Corners::seen_by(Colour::Red), 368.0);
        let spot = Spot::of_place(Colour::Red, at.parse().unwrap(), corners).point();
        let from = [0, 1].map(|axis| spot[axis] * width / 1500.0 + offset[axis]);
        let to = [0, 1].map(|axis| from[axis] + way.last().map_or(0.0, |it| it[axis]));
        let farthest = way.iter().map(|[x, y]| x.hypot(*y)).fold(0.0, f64::max);
        let id = super::meant(&view, corners, Stroke { from, to, farthest, width });
        id.and_then(|id| view.piece(id)).map(|it| it.at.to_string()).unwrap_or_default()
    }

    /// By a tap, after a 4.
    fn meant(pieces: &str, at: &str, offset: [f64; 2]) -> String {
        stroked(pieces, "4", at, offset, &[])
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
    fn a_head_belongs_to_its_pawn_though_it_lies_over_the_next_square() {
        let meant = |down| meant("x,1,2,30/-/x,x,x,5", "1", [0.0, down]);
        assert_eq!(
            [4.0, -10.0, -15.0, -19.0, -25.0, -34.0].map(meant),
            ["1", "1", "1", "1", "2", "2"]
        );
    }

    #[test]
    fn a_blocked_piece_that_is_dragged_is_itself_meant() {
        for way in [[-40.0, 0.0], [-70.0, 0.0], [-25.0, 30.0]] {
            assert_eq!(stroked("x,5,6,30/-/x,x,35,35", "3", "6", [0.0, -6.0], &[way]), "6");
        }
    }

    #[test]
    fn a_dragged_piece_moves_only_if_it_is_let_go_at_its_landing() {
        let dragged = |way: &[[f64; 2]]| stroked("x,x,1,20/-/x,x,x,x", "1", "1", [0.0, -10.0], way);
        assert_eq!(dragged(&[[0.0, -26.0]]), "1");
        assert_eq!(dragged(&[[0.0, -26.0], [0.0, -3.0]]), "");
        assert_eq!(dragged(&[[0.0, -16.0], [0.0, 0.0]]), "");
        assert_eq!(dragged(&[[90.0, 0.0]]), "");
    }

    #[test]
    fn a_finger_that_slips_has_still_tapped() {
        assert_eq!(stroked("x,x,1,20/-/x,x,x,x", "4", "1", [0.0, 0.0], &[[18.0, 6.0]]), "1");
    }
}
