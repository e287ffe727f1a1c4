//! Expert's search, in slices, so that the screen draws meanwhile.

use std::task::Poll;

use crate::bot::expert::{Evaluator, Network, Rated, Search};
use crate::rules::{Move, Turn};

/// How many positions are judged at a time: about a frame's worth on a slow phone.
const SLICE: usize = 120;

/// The web app fetches Expert's weights while it is being used.
#[derive(Clone, Copy)]
pub enum Weights {
    Loading,
    /// They have not come in time, so nothing waits for them.
    Missing,
    Ready(&'static Network),
}

#[derive(Default)]
pub(super) struct Expert {
    evaluator: Option<Evaluator<'static>>,
    lacks_weights: bool,
    search: Option<Search>,
}

impl Expert {
    /// Drops the last search, and begins one if there is a turn.
    pub fn consider(&mut self, turn: Option<Turn<'_>>) {
        self.search = turn.as_ref().map(Search::new);
    }

    pub fn search_a_slice(&mut self) {
        if let (Some(search), Some(evaluator)) = (&mut self.search, &mut self.evaluator) {
            search.advance(evaluator, SLICE);
        }
    }

    pub fn search_to_the_end(&mut self) {
        if let (Some(search), Some(evaluator)) = (&mut self.search, &mut self.evaluator) {
            search.finish(evaluator);
        }
    }

    pub fn is_loading(&self) -> bool {
        self.evaluator.is_none() && !self.lacks_weights
    }

    pub fn is_searching(&self) -> bool {
        self.answer().is_pending() && self.evaluator.is_some()
    }

    /// `None` if nothing was asked, or the weights did not come.
    pub fn answer(&self) -> Poll<Option<Move>> {
        match &self.search {
            _ if self.lacks_weights => Poll::Ready(None),
            Some(search) if !search.is_done() => Poll::Pending,
            search => Poll::Ready(search.as_ref().and_then(Search::best)),
        }
    }

    /// The ways to play the hand, the best first, once the search is done.
    pub fn ranking(&self) -> Vec<Rated> {
        self.search
            .iter()
            .filter(|search| search.is_done() && !self.lacks_weights)
            .flat_map(Search::ranking)
            .collect()
    }

    pub fn set_weights(&mut self, weights: Weights) {
        self.lacks_weights = matches!(weights, Weights::Missing);
        if let Weights::Ready(network) = weights {
            self.evaluator.get_or_insert_with(|| Evaluator::new(network));
        }
    }
}
