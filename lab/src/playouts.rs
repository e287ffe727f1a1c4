//! Checking a choice by playing each of its moves out many times, on the same dice as the others
//! and with their luck taken out.

use ludo::bot::expert::{Evaluator, Network, best_at_a_glance};
use ludo::coach::Decision;
use ludo::game::{Dice, DiceKey};
use ludo::rules::{Colour, Position};
use rand::{Rng, RngExt};

use crate::luck::Luck;
use crate::table;

/// The results so far of each move of a choice, Expert's first.
pub struct Playouts<'a> {
    decision: &'a Decision,
    results: Vec<Vec<f64>>,
}

impl<'a> Playouts<'a> {
    pub fn of(decision: &'a Decision) -> Self {
        Self { decision, results: vec![Vec::new(); decision.ranking.len()] }
    }

    /// Plays `count` more deals. A move that is already behind Expert's by `enough`, beyond its
    /// interval, is left out.
    pub fn play(&mut self, count: u32, enough: f64, rng: &mut impl Rng) {
        let is_settled = |(lead, reach): (f64, f64)| lead - reach > enough;
        let open = Vec::from_iter(
            (0..self.results.len()).filter(|&rank| rank == 0 || !is_settled(self.lead_over(rank))),
        );
        for _ in 0..count {
            let key = DiceKey(rng.random());
            for &rank in &open {
                self.results[rank].push(play_out(
                    self.decision.ranking[rank].end,
                    self.decision.colour(),
                    key,
                ));
            }
        }
    }

    /// How far Expert's move is ahead of each other one, with the reach of the 95% interval.
    pub fn leads(&self) -> impl Iterator<Item = (f64, f64)> {
        (1..self.results.len()).map(|rank| self.lead_over(rank))
    }

    fn lead_over(&self, rank: usize) -> (f64, f64) {
        let pairs = self.results[0].iter().zip(&self.results[rank]);
        table::mean_and_reach(&Vec::from_iter(pairs.map(|(best, other)| best - other)))
    }
}

/// A win is 1, less the luck that it took. Everyone plays what looks best to Expert at a glance.
fn play_out(mut position: Position, colour: Colour, key: DiceKey) -> f64 {
    let (network, rules) = (Network::built_in(), position.rules());
    let (mut dice, mut judge, mut scales) =
        (Dice::new(key), Evaluator::new(network), Luck::new(network, rules));
    let mut luck = 0.0;
    while let Ok(turn) = position.throw(rules.throw(|| dice.roll(position.turn()))) {
        luck += scales.of(&turn)[colour];
        position = best_at_a_glance(&mut judge, &turn).0;
    }
    f64::from(position.winners().contains(colour)) - luck
}
