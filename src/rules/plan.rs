//! A hand played to its end.

use super::{Hand, Move, Position, Turn};

/// The moves of one hand, in order. A pass has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Plan([Option<Move>; Hand::MOST]);

impl Plan {
    pub fn moves(self) -> impl Iterator<Item = Move> {
        self.0.into_iter().flatten()
    }

    pub fn first(self) -> Option<Move> {
        self.0[0]
    }

    /// Adds a move. The plan must not be full.
    pub(crate) fn and(mut self, step: Move) -> Self {
        self.0[self.moves().count()] = Some(step);
        self
    }
}

impl Turn<'_> {
    /// Every distinct position that the hand can lead to, with the first plan that leads there.
    /// A hand that moves nothing has one.
    pub fn endings(&self) -> Vec<(Plan, Position)> {
        let mut endings: Vec<(Plan, Position)> = Vec::new();
        self.each_plan(|plan, end| {
            if endings.iter().all(|(_, known)| known != end) {
                endings.push((plan, *end));
            }
        });
        endings
    }

    /// Whether the next move makes a difference.
    pub(crate) fn has_choice(&self) -> bool {
        self.moves().len() > 1 && self.endings().len() > 1
    }

    /// Shows `visit` every way to play the hand, and where it leads. Allocates nothing.
    pub fn each_plan(&self, mut visit: impl FnMut(Plan, &Position)) {
        match self.pass() {
            Some(end) => visit(Plan::default(), &end),
            None => self.extend(Plan::default(), &mut visit),
        }
    }

    fn extend(&self, so_far: Plan, visit: &mut impl FnMut(Plan, &Position)) {
        for step in self.moves() {
            match self.then(step) {
                (next, Some(rest)) => Turn::new(&next, rest).extend(so_far.and(step), visit),
                (end, None) => visit(so_far.and(step), &end),
            }
        }
    }
}
