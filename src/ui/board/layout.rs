//! Where things stand on the board, in hundredths of a cell from its top left.

use crate::rules::{Cell, Colour, Progress};
use crate::table::{Motion, Piece};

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

    pub fn of_cell(cell: Cell) -> Self {
        let centre = |index: u8| i32::from(index) * CELL + CELL / 2;
        Self { x: centre(cell.column), y: centre(cell.row), size: 100 }
    }

    pub fn in_yard(colour: Colour, slot: usize) -> Self {
        let (x, y) = [(208, 208), (392, 208), (208, 392), (392, 392)][slot];
        Self { x, y, size: 140 }.turned_to(colour)
    }

    fn at_goal(colour: Colour, rank: usize) -> Self {
        let (x, y) = [(632, 750), (632, 686), (632, 814), (688, 750)][rank];
        Self { x, y, size: 62 }.turned_to(colour)
    }

    /// What this spot is to red, the result is to `colour`.
    fn turned_to(self, colour: Colour) -> Self {
        (0..colour as u8).fold(self, |spot, _| Self { x: BOARD - spot.y, y: spot.x, ..spot })
    }

    /// Number `index` of `count` pieces that share this spot, each still in view.
    fn shared(self, index: usize, count: usize) -> Self {
        let (columns, size, gap) = match count {
            1 => return self,
            2 => (2, 76, 50),
            3..=4 => (2, 62, 50),
            5..=9 => (3, 52, 40),
            _ => (4, 36, 26),
        };
        let (row, rows) = (index / columns, count.div_ceil(columns));
        let in_row = columns.min(count - row * columns);
        let offset = |place: usize, of: usize| (2 * place as i32 + 1 - of as i32) * gap / 2;
        Self { x: self.x + offset(index % columns, in_row), y: self.y + offset(row, rows), size }
    }

    /// Places a label that is drawn inside `owner`.
    pub fn as_style_from(self, owner: Self) -> String {
        format!("--right-by:{};--down-by:{};", self.x - owner.x, self.y - owner.y)
    }

    pub fn as_style(self) -> String {
        format!("--x:{};--y:{};--size:{};", self.x, self.y, self.size)
    }
}

/// A spot for each of `pieces`.
pub fn arrange(pieces: &[Piece]) -> Vec<Spot> {
    let cell = |piece: &Piece| piece.at.cell(piece.id.colour);
    // A piece that is passing by hops over the others and does not crowd them.
    let rests = |piece: &Piece| !matches!(piece.motion, Motion::Hopping(_) | Motion::Leaping);
    let spot = |(index, piece): (usize, &Piece)| {
        let Some(here) = cell(piece) else { return Spot::in_yard(piece.id.colour, piece.id.slot) };
        let resting_here =
            |among: &[Piece]| among.iter().filter(|it| rests(it) && cell(it) == Some(here)).count();
        if !rests(piece) {
            Spot::of_cell(here)
        } else if piece.at == Progress::GOAL {
            Spot::at_goal(piece.id.colour, resting_here(&pieces[..index]))
        } else {
            Spot::of_cell(here).shared(resting_here(&pieces[..index]), resting_here(pieces))
        }
    };
    pieces.iter().enumerate().map(spot).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn however_many_share_a_square_each_has_a_spot_of_its_own_inside_it() {
        for count in 1..=16 {
            let spots: Vec<_> = (0..count).map(|index| Spot::CENTRE.shared(index, count)).collect();
            for (index, spot) in spots.iter().enumerate() {
                let apart = |other: &Spot| (other.x - spot.x).abs().max((other.y - spot.y).abs());
                assert!(apart(&Spot::CENTRE) < CELL / 2);
                assert!(spots[..index].iter().all(|other| apart(other) > spot.size / 2));
            }
        }
    }
}
