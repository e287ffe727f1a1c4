use super::Game;
use crate::rules::{Colour, Colours, Progress};

/// How one colour stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    pub colour: Colour,
    /// From 1. Partners, and colours that have come equally far, share a place.
    pub place: usize,
    /// How many of its pieces are at the goal.
    pub pieces_home: usize,
}

impl Game {
    /// The seated colours, best first: the finished ones in order, then the rest by the squares
    /// that they have to go with the pieces that they need to win.
    pub fn standings(&self) -> Vec<Standing> {
        let seated = self.seated();
        let mut standings = Vec::new();
        for place in 1..=4 {
            let here = seated.iter().filter(|&colour| self.place_of(colour) == place);
            standings.extend(here.map(|colour| Standing {
                colour,
                place,
                pieces_home: self.pieces_at_goal(colour),
            }));
        }
        standings
    }

    /// The standings from left to right on a podium, with the winners in the middle.
    #[cfg(feature = "ui")]
    pub(crate) fn podium(&self) -> Vec<Standing> {
        let mut standings = self.standings();
        let winners = self.winners().len().min(standings.len() - 1);
        standings[..=winners].rotate_right(1);
        standings
    }

    /// The colour or team that won. Empty until one has.
    pub fn winners(&self) -> Colours {
        let first = self.placed().first();
        first.map_or(self.position().winners(), |&first| Colours::default().with(first))
    }

    fn place_of(&self, colour: Colour) -> usize {
        let seated = self.seated();
        let ahead = seated.iter().filter(|&other| self.rank(other) < self.rank(colour)).count();
        1 + if self.setup().rules.has_teams() { ahead / 2 } else { ahead }
    }

    /// Lower is better: the order of leaving the board, and for those still on it the distance.
    fn rank(&self, colour: Colour) -> (usize, usize) {
        match self.placed().iter().position(|&placed| placed == colour) {
            Some(order) => (order, 0),
            None => (self.placed().len(), self.position().squares_to_go(colour)),
        }
    }

    fn pieces_at_goal(&self, colour: Colour) -> usize {
        match self.position().pieces(colour) {
            Some(pieces) => pieces.iter().filter(|&&piece| piece == Progress::GOAL).count(),
            None => self.setup().rules.pieces_to_win(),
        }
    }
}
