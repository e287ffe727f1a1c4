//! Taking the luck out of a result.
//!
//! A throw's luck is what it does to a colour's chance, against the average throw. Its mean is zero
//! however poor the judge, so a result less its luck has the result's mean, and far less noise.

use ludo::bot::expert::{Evaluator, Network, best_at_a_glance, distinct_throws};
use ludo::rules::{ByColour, Hand, Rules, Turn};

pub struct Luck<'a> {
    judge: Evaluator<'a>,
    throws: Vec<(Hand, f32)>,
}

impl<'a> Luck<'a> {
    pub fn new(network: &'a Network, rules: Rules) -> Self {
        Self { judge: Evaluator::new(network), throws: distinct_throws(rules) }
    }

    /// Each colour's luck in the throw that began `turn`.
    pub fn of(&mut self, turn: &Turn<'_>) -> ByColour<f64> {
        let mut luck = ByColour(best_at_a_glance(&mut self.judge, turn).1.0.map(f64::from));
        for &(hand, weight) in &self.throws {
            let instead = turn.position().throw(hand).expect("the game goes on");
            for (luck, chance) in
                luck.0.iter_mut().zip(best_at_a_glance(&mut self.judge, &instead).1.0)
            {
                *luck -= f64::from(weight * chance);
            }
        }
        luck
    }
}
