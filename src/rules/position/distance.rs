//! How far a colour is from winning. Places and highlights both go by this.

use super::Position;
use crate::rules::{Colour, Square};

impl Position {
    /// The squares between `colour` and a win, with its partner's if it has one.
    pub(crate) fn squares_to_go(&self, colour: Colour) -> usize {
        let side = self.seated().iter().filter(|&other| !self.rules().are_opponents(colour, other));
        side.map(|ally| self.own_squares_to_go(ally)).sum()
    }

    /// Only as many pieces count as it needs at the goal. A closed home costs one more lap.
    pub(crate) fn own_squares_to_go(&self, colour: Colour) -> usize {
        let foremost = self.pieces(colour).into_iter().flatten().rev();
        let needed = foremost.take(self.rules().pieces_to_win());
        match needed.map(|piece| usize::from(piece.to_go())).sum() {
            squares @ 1.. if self.is_home_closed(colour) => squares + usize::from(Square::COUNT),
            squares => squares,
        }
    }
}
