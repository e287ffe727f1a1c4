//! The network, and the plain way to evaluate it. All sums are integers, so every device agrees.
//!
//! One small tower scores each colour's view, and a softmax over the scores gives the chances.

use super::inputs::{INPUTS, View};
use crate::rules::{ByColour, Position};

pub const HIDDEN: usize = 128;
pub const SECOND: usize = 16;

/// The integer that stands for 1, in weights and in activations.
pub const SCALE: i32 = 256;
pub const MAX_ACTIVATION: i16 = 8 * SCALE as i16;

/// Each colour's chance of winning. Partners both have their team's.
pub type Chances = ByColour<f32>;

pub(super) type Sums = [i16; HIDDEN];

/// Whatever can say how a position stands.
pub trait Judge {
    fn chances(&mut self, position: &Position) -> Chances;
}

pub struct Network {
    pub(super) first: Box<[Sums]>,
    pub(super) first_bias: Sums,
    /// For each two hidden units, their two weights to each unit of the second layer: the order in
    /// which a processor's multiply-and-add takes them.
    pub(super) second: [[[i16; 2]; SECOND]; HIDDEN / 2],
    pub(super) second_bias: [i16; SECOND],
    pub(super) last: [i16; SECOND],
}

impl Network {
    pub(super) fn row(&self, input: usize) -> &Sums {
        debug_assert!(input < INPUTS);
        &self.first[input]
    }

    pub(super) fn score(&self, second_sums: [i32; SECOND]) -> i32 {
        let weighted = |unit: usize| {
            let sum = second_sums[unit] / SCALE + i32::from(self.second_bias[unit]);
            sum.clamp(0, MAX_ACTIVATION.into()) * i32::from(self.last[unit])
        };
        (0..SECOND).map(weighted).sum()
    }
}

/// The arithmetic one number at a time, for processors without vector instructions.
pub(super) mod plain {
    use super::{MAX_ACTIVATION, Network, SECOND, Sums};

    pub fn add(sums: &mut Sums, row: &Sums, sign: i16) {
        for (sum, weight) in sums.iter_mut().zip(row) {
            *sum = sum.wrapping_add(weight * sign);
        }
    }

    pub fn second_layer(network: &Network, sums: &Sums) -> [i32; SECOND] {
        let mut totals = [0; SECOND];
        for (unit, &sum) in sums.iter().enumerate().filter(|&(_, &sum)| sum > 0) {
            let activation = i32::from(sum.min(MAX_ACTIVATION));
            for (total, weights) in totals.iter_mut().zip(&network.second[unit / 2]) {
                *total += activation * i32::from(weights[unit % 2]);
            }
        }
        totals
    }
}

/// From nothing each time, and one number at a time: what [`Evaluator`](super::Evaluator) is
/// checked and measured against.
impl Judge for &Network {
    fn chances(&mut self, position: &Position) -> Chances {
        let scores = View::all(position).0.map(|view| {
            let mut sums = self.first_bias;
            view?.each_input(|input| plain::add(&mut sums, self.row(input), 1));
            Some(self.score(plain::second_layer(self, &sums)))
        });
        chances_from_integers(position, scores)
    }
}

pub(super) fn chances_from_integers(position: &Position, scores: [Option<i32>; 4]) -> Chances {
    let real = |score: Option<i32>| score.unwrap_or(0) as f32 / (SCALE * SCALE) as f32;
    chances_from(position, ByColour(scores.map(real)))
}

/// The softmax. A team's score is the sum of its colours'.
pub fn chances_from(position: &Position, scores: ByColour<f32>) -> Chances {
    if position.is_won() {
        return ByColour::from_fn(|colour| u8::from(position.winners().contains(colour)).into());
    }
    let has_teams = position.rules().has_teams();
    let scores = ByColour::from_fn(|colour| match position.seated().contains(colour) {
        false => f32::NEG_INFINITY,
        true if has_teams => scores[colour] + scores[colour.opposite()],
        true => scores[colour],
    });
    let best = scores.0.into_iter().fold(f32::NEG_INFINITY, f32::max);
    // The system's own `exp` rounds differently from one device to the next.
    let odds = scores.0.map(|score| libm::expf(score - best));
    let total = odds.iter().sum::<f32>() / if has_teams { 2.0 } else { 1.0 };
    ByColour(odds.map(|odds| odds / total))
}
