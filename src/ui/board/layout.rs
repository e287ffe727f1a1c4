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

    fn at_goal(colour: Colour, rank: usize, corners: Corners) -> Self {
        let (x, y) = [(636, 750), (632, 686), (632, 814), (690, 750)][rank];
        Self { x, y, size: 64 }.turned(corners.number(colour))
    }

    fn turned(self, quarters: usize) -> Self {
        (0..quarters).fold(self, |spot, _| Self { x: BOARD - spot.y, y: spot.x, ..spot })
    }

    fn moved(self, right: i32, down: i32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    /// The part of this square that `colour` has, when it shares it with the others `present`.
    pub fn share(self, colour: Colour, present: Colours) -> Self {
        let index = present.iter().take_while(|&other| other != colour).count();
        let (right, down, size) = match present.len() {
            0 | 1 => return self,
            2 => [(-24, -12, 70), (24, 12, 70)][index],
            3 => [(-29, -27, 58), (29, -27, 58), (0, 29, 58)][index],
            _ => [(-29, -29, 58), (29, -29, 58), (-29, 29, 58), (29, 29, 58)][index],
        };
        Self { size, ..self.moved(right, down) }
    }

    /// Number `index` of `count` pieces of one colour that stand here.
    fn among(self, index: usize, count: usize) -> Self {
        let (right, down, size) = match count {
            1 => return self,
            2 => [(-21, 12, 66), (21, 13, 66)][index],
            3 => [(0, -12, 64), (-22, 14, 64), (22, 15, 64)][index],
            _ => [(-14, -14, 60), (24, -13, 60), (-24, 18, 60), (14, 19, 60)][index],
        };
        let scaled = |length: i32| length * self.size / 100;
        // In a crowd they shrink less than their room does, so that they stay in sight.
        Self { size: scaled(size).max(38), ..self.moved(scaled(right), scaled(down)) }
    }

    pub fn as_style(self) -> String {
        format!("--x:{};--y:{};--size:{};", self.x, self.y, self.size)
    }
}

/// A piece that is passing by hops over the others and does not crowd them.
fn resting_on(cell: Cell, pieces: &[Piece]) -> impl Iterator<Item = Colour> {
    let rests = |piece: &&Piece| !matches!(piece.motion, Motion::Hopping(_) | Motion::Leaping);
    let here = pieces.iter().filter(move |piece| piece.at.cell(piece.id.colour) == Some(cell));
    here.filter(rests).map(|piece| piece.id.colour)
}

pub fn colours_on(cell: Cell, pieces: &[Piece]) -> Colours {
    Colours::such_that(|colour| resting_on(cell, pieces).any(|it| it == colour))
}

/// A spot for each of `pieces`.
pub fn arrange(pieces: &[Piece], corners: Corners) -> Vec<Spot> {
    let spot = |(index, piece): (usize, &Piece)| {
        let colour = piece.id.colour;
        let Some(cell) = piece.at.cell(colour) else {
            return Spot::in_yard(colour, piece.id.slot, corners);
        };
        let own = |among: &[Piece]| resting_on(cell, among).filter(|&it| it == colour).count();
        let (square, before) = (Spot::of_cell(cell, corners), own(&pieces[..index]));
        match piece.motion {
            Motion::Hopping(_) | Motion::Leaping => square,
            _ if piece.at == Progress::GOAL => Spot::at_goal(colour, before, corners),
            _ => square.share(colour, colours_on(cell, pieces)).among(before, own(pieces)),
        }
    };
    pieces.iter().enumerate().map(spot).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::BoardView;

    #[test]
    fn however_many_share_a_square_each_has_a_spot_of_its_own_inside_it() {
        let corners = Corners::seen_by(Colour::Red);
        let star = Spot::of_place(Colour::Red, "8".parse().unwrap(), corners);
        for counts in 0..5_usize.pow(4) {
            let groups = [(1, "8"), (5, "47"), (25, "34"), (125, "21")].map(|(place, at)| {
                [0, 1, 2, 3]
                    .map(|piece| if piece < counts / place % 5 { at } else { "x" })
                    .join(",")
            });
            let view = BoardView::of(format!("{} r 0", groups.join("/")).parse().unwrap());
            let spots = view.pieces().iter().zip(arrange(view.pieces(), corners));
            let spots = Vec::from_iter(spots.filter(|it| it.0.at != Progress::YARD).map(|it| it.1));
            for (index, spot) in spots.iter().enumerate() {
                let apart = |other: &Spot| (other.x - spot.x).abs().max((other.y - spot.y).abs());
                assert!(apart(&star) < CELL / 2, "{groups:?}");
                assert!(
                    spots[..index].iter().all(|other| apart(other) > spot.size / 3),
                    "{groups:?}"
                );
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
