//! Expert's search, in slices, so that the screen draws meanwhile.

use std::task::Poll;

use crate::bot::expert::{Evaluator, Network, Search};
use crate::rules::{Move, Turn};

/// How many positions are judged at a time: about a frame's worth on a slow phone.
const SLICE: usize = 120;

#[derive(Default)]
pub(super) struct Expert {
    evaluator: Option<Evaluator<'static>>,
    is_waiting_for_network: bool,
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

    pub fn is_searching(&self) -> bool {
        self.answer().is_pending() && self.evaluator.is_some()
    }

    /// `None` if nothing was asked, or the weights did not come.
    pub fn answer(&self) -> Poll<Option<Move>> {
        match &self.search {
            Some(search) if !search.is_done() => Poll::Pending,
            search => Poll::Ready(search.as_ref().and_then(Search::best)),
        }
    }

    /// True once, until [`Expert::receive`].
    pub fn asks_for_network(&mut self) -> bool {
        let is_needed = self.answer().is_pending() && self.evaluator.is_none();
        is_needed && !std::mem::replace(&mut self.is_waiting_for_network, true)
    }

    pub fn receive(&mut self, network: Option<&'static Network>) {
        self.is_waiting_for_network = false;
        self.evaluator = network.map(Evaluator::new);
        if network.is_none() {
            self.search = None;
        }
    }
}
