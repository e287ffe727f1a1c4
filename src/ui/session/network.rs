//! Expert's network, and thinking with it in slices.

use std::time::Duration;

use dioxus::prelude::*;

use super::App;
use crate::bot::expert::{Evaluator, Network, Search};
use crate::platform;
use crate::rules::{Move, Position, Roll};

/// How many positions are judged before the screen gets its turn: about a frame's worth on a slow
/// phone.
const SLICE: usize = 120;

impl App {
    /// `None` if the weights could not be fetched. The next call tries again.
    pub async fn evaluator(mut self) -> Option<Evaluator<'static>> {
        if self.network.read().is_none() {
            let fetched = platform::network().await;
            let network = self.network.cloned().or(fetched);
            self.network.set(network);
            self.lacks_network.set(network.is_none());
        }
        self.network.cloned().map(|network: &Network| Evaluator::new(network))
    }

    pub async fn experts_move(self, position: Position, roll: Roll) -> Option<Move> {
        let mut search = Search::new(&position.roll(roll).ok()?);
        if !search.is_done() {
            let mut evaluator = self.evaluator().await?;
            while search.advance(&mut evaluator, SLICE) >= SLICE && !search.is_done() {
                Self::breathe().await;
            }
        }
        search.best()
    }

    /// Lets the screen draw and hear a tap.
    pub async fn breathe() {
        dioxus_sdk::time::sleep(Duration::from_millis(1)).await;
    }
}
