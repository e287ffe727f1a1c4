//! The network, and the plain way to evaluate it. All sums are integers, so every device agrees.
//!
//! One small tower scores each colour's view, and a softmax over the scores gives the chances.

use wide::i16x32;

use super::facts::head;
use super::inputs::{INPUTS, View};
use crate::rules::{ByColour, Position};

pub const HIDDEN: usize = 192;
pub const SECOND: usize = 16;

/// The integer that stands for 1, in weights and in activations.
pub const SCALE: i32 = 256;
pub const MAX_ACTIVATION: i16 = 8 * SCALE as i16;

/// Each colour's chance of winning. Partners both have their team's.
pub type Chances = ByColour<f32>;

/// A number for each hidden unit.
pub(super) type Sums = [i16x32; HIDDEN / 32];

/// Anything that can estimate each colour's chance of winning a position.
pub trait Judge {
    fn chances(&mut self, position: &Position) -> Chances;
}

pub struct Network {
    /// A row for each input, and then the bias.
    pub(super) first: Box<[Sums]>,
    pub(super) heads: Box<[Head]>,
}

/// The later layers, for one kind of game.
#[repr(C, align(64))]
pub(super) struct Head {
    /// For each two hidden units, their two weights to each unit of the second layer: the order in
    /// which a processor's multiply-and-add takes them.
    pub second: [[[i16; 2]; SECOND]; HIDDEN / 2],
    pub second_bias: [i16; SECOND],
    pub last: [i16; SECOND],
}

impl Network {
    pub(super) fn first_bias(&self) -> Sums {
        self.first[INPUTS]
    }
}

impl Head {
    pub(super) fn score(&self, second_sums: [i32; SECOND]) -> i32 {
        let weighted = |unit: usize| {
            let sum = second_sums[unit] / SCALE + i32::from(self.second_bias[unit]);
            sum.clamp(0, MAX_ACTIVATION.into()) * i32::from(self.last[unit])
        };
        (0..SECOND).map(weighted).sum()
    }
}

/// The arithmetic for processors without vector instructions.
pub(super) mod plain {
    use wide::bytemuck::{cast_slice, cast_slice_mut};

    use super::{Head, MAX_ACTIVATION, SECOND, Sums};

    /// Four numbers to a word. Their top bits are added apart, so that no carry reaches a
    /// neighbour.
    pub fn add(sums: &mut Sums, row: &Sums, sign: i16) {
        const TOPS: u64 = 0x8000_8000_8000_8000;
        // To take away, add to the complement and complement the result.
        let flip = if sign < 0 { u64::MAX } else { 0 };
        for (sum, &weights) in
            cast_slice_mut::<_, u64>(sums).iter_mut().zip(cast_slice::<_, u64>(row))
        {
            let before = *sum ^ flip;
            *sum = ((before & !TOPS) + (weights & !TOPS)) ^ ((before ^ weights) & TOPS) ^ flip;
        }
    }

    pub fn second_layer(head: &Head, sums: &Sums) -> [i32; SECOND] {
        let mut totals = [0; SECOND];
        for (unit, &sum) in
            cast_slice::<_, i16>(sums).iter().enumerate().filter(|&(_, &sum)| sum > 0)
        {
            let activation = i32::from(sum.min(MAX_ACTIVATION));
            for (total, weights) in totals.iter_mut().zip(&head.second[unit / 2]) {
                *total += activation * i32::from(weights[unit % 2]);
            }
        }
        totals
    }
}

/// Computes every position from scratch, without vector instructions.
/// [`Evaluator`](super::Evaluator) is checked and measured against this.
impl Judge for &Network {
    fn chances(&mut self, position: &Position) -> Chances {
        let (head, mut scores) = (&self.heads[head(position)], ByColour::default());
        View::each(position, |colour, view| {
            let mut sums = self.first_bias();
            view.each_input(|input| plain::add(&mut sums, &self.first[input], 1));
            scores[colour] = head.score(plain::second_layer(head, &sums));
        });
        chances_from_integers(position, scores)
    }
}

pub(super) fn chances_from_integers(position: &Position, scores: ByColour<i32>) -> Chances {
    let real = |score: i32| score as f32 / (SCALE * SCALE) as f32;
    chances_from(position, ByColour(scores.0.map(real)))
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
