//! Where things stand on the board as it is drawn, in hundredths of a cell from its top left.

use crate::rules::{Cell, Colour, Colours, Progress};
use crate::table::{Motion, Piece};
use crate::ui::parts::Corners;

pub const CELL: i32 = 100;
pub const BOARD: i32 = 15 * CELL;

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
        let yard = Self { x: 300, y: 300, size: 100 }.turned(corners.number(colour));
        at.cell(colour).map_or(yard, |cell| Self::of_cell(cell, corners))
    }

    pub fn in_yard(colour: Colour, slot: usize, corners: Corners) -> Self {
        let middle = Self::of_place(colour, Progress::YARD, corners);
        let (right, down) = [(-92, -100), (92, -100), (-92, 92), (92, 92)][slot];
        Self { size: 128, ..middle.moved(right, down) }
    }

    fn at_goal(colour: Colour, corners: Corners) -> Self {
        Self { x: 648, y: 750, size: 100 }.turned(corners.number(colour)).moved(0, 12)
    }

    fn turned(self, quarters: usize) -> Self {
        (0..quarters).fold(self, |spot, _| Self { x: BOARD - spot.y, y: spot.x, ..spot })
    }

    pub fn moved(self, right: i32, down: i32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    /// The part of this square that `colour` has, when it shares it with the others `present`.
    pub fn share(self, colour: Colour, present: Colours) -> Self {
        let index = present.iter().take_while(|&other| other != colour).count();
        let (right, down, size) = match present.len() {
            0 | 1 => return self,
            2 => [(-29, -8, 82), (29, 10, 82)][index],
            3 => [(-33, -24, 70), (33, -24, 70), (0, 30, 70)][index],
            _ => [(-22, -28, 68), (38, -28, 68), (-38, 32, 68), (22, 32, 68)][index],
        };
        Self { size, ..self.moved(right, down) }
    }

    pub fn point(self) -> [f64; 2] {
        [self.x, self.y].map(f64::from)
    }

    pub fn as_style(self) -> String {
        format!("--x:{};--y:{};--size:{};", self.x, self.y, self.size)
    }
}

/// How a piece is drawn. Pieces of one colour on one square make a stack: discs, and a pawn on top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stand {
    pub spot: Spot,
    /// How many lie under it.
    pub level: i32,
    pub is_on_top: bool,
    /// The order of drawing, under 120. It depends on no other square, so a move restyles no other
    /// piece.
    pub rank: i32,
}

/// How far a disc lifts what stands on it, in percent of a piece.
const DISC_HEIGHT: i32 = 21;

/// A piece that is passing by hops over the others and does not crowd them.
fn is_resting(piece: &Piece) -> bool {
    !matches!(piece.motion, Motion::Hopping { .. } | Motion::Leaping { .. })
}

fn resting_on(cell: Cell, pieces: &[Piece]) -> impl Iterator<Item = &Piece> + Clone {
    pieces.iter().filter(move |it| it.at.cell(it.id.colour) == Some(cell) && is_resting(it))
}

pub fn colours_on(cell: Cell, pieces: &[Piece]) -> Colours {
    Colours::such_that(|colour| resting_on(cell, pieces).any(|it| it.id.colour == colour))
}

/// A stand for each of `pieces`.
pub fn arrange(pieces: &[Piece], corners: Corners) -> Vec<Stand> {
    let foot = |piece: &Piece| {
        let colour = piece.id.colour;
        let Some(cell) = piece.at.cell(colour) else {
            return (Spot::in_yard(colour, piece.id.slot, corners), 0, true);
        };
        let square = Spot::of_cell(cell, corners);
        let spot = match piece.at {
            _ if !is_resting(piece) => return (square, 0, true),
            Progress::GOAL => Spot::at_goal(colour, corners),
            _ => square.share(colour, colours_on(cell, pieces)),
        };
        let stack = resting_on(cell, pieces).filter(|it| it.id.colour == colour);
        let level = stack.clone().filter(|it| it.arrival < piece.arrival).count();
        (spot, level as i32, level + 1 == stack.count())
    };
    let stand = |(spot, level, is_on_top): (Spot, i32, bool)| Stand {
        spot: spot.moved(0, -DISC_HEIGHT * level * spot.size / 100),
        level,
        is_on_top,
        rank: 4 * (2 * spot.y / CELL) + level,
    };
    pieces.iter().map(foot).map(stand).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::BoardView;

    #[test]
    fn however_many_share_a_square_each_colour_has_one_large_stack_inside_it() {
        let corners = Corners::seen_by(Colour::Red);
        let star = Spot::of_place(Colour::Red, "8".parse().unwrap(), corners);
        for counts in 0..5_usize.pow(4) {
            let groups = [(1, "8"), (5, "47"), (25, "34"), (125, "21")].map(|(place, at)| {
                [0, 1, 2, 3]
                    .map(|piece| if piece < counts / place % 5 { at } else { "x" })
                    .join(",")
            });
            let view = BoardView::of(format!("{} r 0", groups.join("/")).parse().unwrap());
            let stands = view.pieces().iter().zip(arrange(view.pieces(), corners));
            let stands = Vec::from_iter(stands.filter(|it| it.0.at != Progress::YARD));
            for (piece, Stand { spot, level, is_on_top, .. }) in &stands {
                let apart = |other: Spot| (other.x - spot.x).abs().max((other.y - spot.y).abs());
                let (own, others): (Vec<&(_, Stand)>, Vec<_>) =
                    stands.iter().partition(|it| it.0.id.colour == piece.id.colour);
                assert_eq!(*is_on_top, level + 1 == own.len() as i32, "{groups:?}");
                assert_eq!(own.iter().filter(|it| it.1.level == *level).count(), 1);
                assert!(spot.size >= if others.is_empty() { 100 } else { 68 });
                if *level == 0 {
                    assert!(apart(star) < CELL / 2, "{groups:?}");
                    let mut feet = others.iter().filter(|it| it.1.level == 0);
                    assert!(feet.all(|it| apart(it.1.spot) > spot.size / 2), "{groups:?}");
                }
            }
        }
    }

    #[test]
    fn whoever_the_board_is_turned_to_has_the_yard_at_the_bottom_left() {
        for colour in Colour::ALL {
            let place = |at| Spot::of_place(colour, at, Corners::seen_by(colour));
            assert_eq!(
                [Progress::YARD, Progress::START].map(place).map(|it| (it.x, it.y)),
                [(300, 1200), (650, 1350)]
            );
        }
    }
}
