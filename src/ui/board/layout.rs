//! Where things stand on the board as it is drawn, in hundredths of a cell from its top left.

use crate::rules::{Cell, Colour, Progress};
use crate::table::Corners;
use crate::table::{Motion, Piece};

pub const CELL: i32 = 100;
pub const BOARD: i32 = 15 * CELL;
/// How wide the pieces on a crowded square lie together.
const CROWD: i32 = 118;

/// The centre of a piece or a mark, and its size in percent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
    pub size: i32,
}

impl Spot {
    pub const CENTRE: Self = Self { x: BOARD / 2, y: BOARD / 2, size: 100 };

    pub fn of_cell(cell: Cell, corners: Corners) -> Self {
        let centre = |index: u8| i32::from(index) * CELL + CELL / 2;
        Self { x: centre(cell.column), y: centre(cell.row), size: 100 }
            .turned(corners.quarter_turns())
    }

    /// The middle of a place, which for the yard is the whole yard's.
    pub fn of_place(colour: Colour, at: Progress, corners: Corners) -> Self {
        let (x, y) = corners.on_screen(colour, at);
        Self { x: x * CELL / 2, y: y * CELL / 2, size: 100 }
    }

    pub fn in_yard(colour: Colour, slot: usize, corners: Corners) -> Self {
        let middle = Self::of_place(colour, Progress::YARD, corners);
        let (right, down) = [(-92, -100), (92, -100), (-92, 92), (92, 92)][slot];
        Self { size: 128, ..middle.moved(right, down) }
    }

    fn at_goal(colour: Colour, corners: Corners) -> Self {
        Self { x: 648, y: 750, size: 100 }.turned(corners.number(colour))
    }

    fn turned(self, quarters: usize) -> Self {
        (0..quarters).fold(self, |spot, _| Self { x: BOARD - spot.y, y: spot.x, ..spot })
    }

    pub fn moved(self, right: i32, down: i32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    /// The part of this square for one of `count` pieces. Those that follow each other are neighbours.
    fn share(self, index: usize, count: usize) -> Self {
        let (right, down, size) = match count {
            1 => return self,
            2 => [(-29, 3, 80), (29, 3, 80)][index],
            3 => [(-30, -24, 62), (30, -24, 62), (0, 28, 62)][index],
            _ => {
                let columns = (count - 1).isqrt() + 1;
                let (row, along) = (index / columns, index % columns);
                let column = if row % 2 == 0 { along } else { columns - 1 - along };
                let size = CROWD / columns as i32;
                let offset = |at: usize, of: usize| size * (2 * at as i32 + 1 - of as i32) / 2;
                (offset(column, columns), offset(row, count.div_ceil(columns)), size)
            }
        };
        Self { size, ..self.moved(right, down) }
    }

    pub fn distance(self, [x, y]: [f64; 2]) -> f64 {
        (f64::from(self.x) - x).hypot(f64::from(self.y) - y)
    }

    pub fn point(self) -> [f64; 2] {
        [self.x, self.y].map(f64::from)
    }

    pub fn as_style(self) -> String {
        format!("--x:{};--y:{};--size:{};", self.x, self.y, self.size)
    }
}

/// How a piece is drawn. None is hidden under another: two on a square stand side by side, and
/// more lie there as counters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub spot: Spot,
    pub is_counter: bool,
}

impl Placement {
    /// The order of drawing, under 40. It depends on no other square, so a move restyles no other
    /// piece.
    pub fn rank(self) -> i32 {
        2 * self.spot.y / CELL
    }

    /// How far a point lies outside the drawing, which is negative within it.
    pub fn gap(self, point: [f64; 2]) -> f64 {
        // The circles that cover it: how far down from its spot, and the radius, at full size.
        let circles: &[(i32, i32)] =
            if self.is_counter { &[(0, 50)] } else { &[(-39, 38), (18, 38)] };
        let scaled = |length: i32| length * self.spot.size / 100;
        let gap = |&(down, radius)| {
            self.spot.moved(0, scaled(down)).distance(point) - f64::from(scaled(radius))
        };
        circles.iter().map(gap).fold(f64::INFINITY, f64::min)
    }
}

/// A piece that is passing by hops over the others and does not crowd them.
fn is_resting(piece: &Piece) -> bool {
    !matches!(piece.motion, Motion::Hopping { .. } | Motion::Leaping { .. })
}

/// In the order of their colours.
pub fn resting_on(cell: Cell, pieces: &[Piece]) -> impl Iterator<Item = &Piece> + Clone {
    pieces
        .iter()
        .filter(move |piece| piece.at.cell(piece.id.colour) == Some(cell) && is_resting(piece))
}

/// Where to draw each of `pieces`.
pub fn arrange(pieces: &[Piece], corners: Corners) -> Vec<Placement> {
    let placement = |piece: &Piece| {
        let colour = piece.id.colour;
        let Some(cell) = piece.at.cell(colour) else {
            return Placement {
                spot: Spot::in_yard(colour, piece.id.slot, corners),
                is_counter: false,
            };
        };
        let mut company = resting_on(cell, pieces);
        let count = company.clone().count();
        let square = if piece.at == Progress::GOAL {
            Spot::at_goal(colour, corners)
        } else {
            Spot::of_cell(cell, corners)
        };
        match company.position(|other| other.id == piece.id) {
            Some(index) => Placement { spot: square.share(index, count), is_counter: count > 2 },
            None => Placement { spot: square, is_counter: false },
        }
    };
    pieces.iter().map(placement).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::BoardView;

    #[test]
    fn however_many_share_a_square_each_is_on_it_and_none_covers_another() {
        let corners = Corners::seen_by(Colour::Red);
        let star = Spot::of_place(Colour::Red, "8".parse().unwrap(), corners);
        for counts in 0..5_usize.pow(4) {
            let groups = [(1, "8"), (5, "47"), (25, "34"), (125, "21")].map(|(place, at)| {
                [0, 1, 2, 3]
                    .map(|piece| if piece < counts / place % 5 { at } else { "x" })
                    .join(",")
            });
            let view = BoardView::of(format!("{} r 0", groups.join("/")).parse().unwrap());
            let placements = view.pieces().iter().zip(arrange(view.pieces(), corners));
            let placements = Vec::from_iter(
                placements.filter(|placed| placed.0.at != Progress::YARD).map(|it| it.1),
            );
            for (index, placement) in placements.iter().enumerate() {
                let Spot { x, y, size } = placement.spot;
                assert!((x - star.x).abs().max((y - star.y).abs()) < CELL / 2, "{groups:?}");
                let is_clear =
                    |other: &Placement| other.gap(placement.spot.point()) > f64::from(size) / 3.0;
                assert!(placements[..index].iter().all(is_clear), "{groups:?}");
            }
        }
    }

    #[test]
    fn whoever_the_board_is_turned_to_has_the_yard_at_the_bottom_left() {
        for colour in Colour::ALL {
            let place = |at| Spot::of_place(colour, at, Corners::seen_by(colour));
            assert_eq!(
                [Progress::YARD, Progress::START].map(place).map(|spot| (spot.x, spot.y)),
                [(300, 1200), (650, 1350)]
            );
        }
    }
}
