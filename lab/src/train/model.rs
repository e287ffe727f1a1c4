//! The network in floating point, as it is trained: its gradient, and its rounding to integers.
//!
//! Every sum has a fixed order, so the width of a processor's vectors changes no result.

use std::array::from_fn;

use ludo::bot::expert::{
    Chances, FIRST_LAYER, HEAD, HIDDEN, INPUTS, MAX_ACTIVATION, Network, SCALE, SECOND, View,
    WEIGHTS, chances_from, head,
};
use ludo::rules::{ByColour, Position};
use rand::{Rng, RngExt};
use wide::bytemuck::{cast, cast_slice, cast_slice_mut};
use wide::{f32x4, f32x16};

const CEILING: f32 = MAX_ACTIVATION as f32 / SCALE as f32;

// The rows that follow each layer's weights.
const FIRST_BIAS: usize = INPUTS;
const SECOND_BIAS: usize = HIDDEN;
const LAST: usize = HIDDEN + 1;

/// One vector holds a number for each unit of the second layer.
const LANES: usize = SECOND;
type Row = [f32x16; HIDDEN / LANES];
type Head = [f32x16; HEAD / LANES];

/// A position, and the chances that the network should give it.
#[derive(Clone, Copy)]
pub struct Lesson {
    pub position: Position,
    pub target: Chances,
}

/// A number for each weight, in the order of the weights' file. A gradient has this shape too.
#[derive(Clone)]
pub struct Model(Vec<f32x16>);

/// One view's way through the network.
#[derive(Default)]
struct Pass {
    inputs: Vec<usize>,
    hidden: Row,
    /// The hidden units that are above zero.
    awake: Vec<usize>,
    second: f32x16,
    score: f32,
}

impl Model {
    pub fn zero() -> Self {
        Self(vec![f32x16::ZERO; WEIGHTS / LANES])
    }

    pub fn random(rng: &mut impl Rng) -> Self {
        let mut model = Self::zero();
        for (index, weight) in model.numbers_mut().iter_mut().enumerate() {
            *weight = if index < FIRST_LAYER { 0.05 } else { 0.2 } * rng.random_range(-1.0..1.0);
        }
        model
    }

    /// Judges as `weights` do. A hidden unit that nothing listens to begins afresh, so that it can
    /// learn.
    pub fn continuing(weights: &[i16], rng: &mut impl Rng) -> Self {
        let second_layers = || weights[FIRST_LAYER..].chunks(HEAD);
        let is_idle: [bool; HIDDEN] = from_fn(|unit| {
            second_layers().all(|head| head[unit * SECOND..][..SECOND] == [0; SECOND])
        });
        let mut model = Self::random(rng);
        for (index, (number, &weight)) in model.numbers_mut().iter_mut().zip(weights).enumerate() {
            if index >= FIRST_LAYER || !is_idle[index % HIDDEN] {
                *number = f32::from(weight) / SCALE as f32;
            }
        }
        model
    }

    pub fn numbers(&self) -> &[f32] {
        cast_slice(&self.0)
    }

    pub fn numbers_mut(&mut self) -> &mut [f32] {
        cast_slice_mut(&mut self.0)
    }

    pub fn rounded(&self) -> Vec<i16> {
        let round = |weight: &f32| (weight * SCALE as f32).round() as i16;
        let within_bounds = |weight: i16| weight.clamp(-Network::MAX_WEIGHT, Network::MAX_WEIGHT);
        self.numbers().iter().map(round).map(within_bounds).collect()
    }

    /// Adds the gradient of the cross-entropy to `gradient`, and returns the squared error.
    pub fn learn(&self, lessons: &[Lesson], gradient: &mut Self) -> f32 {
        let mut passes = ByColour::default();
        let mut squared_error = 0.0;
        for Lesson { position, target } in lessons {
            let chances = self.chances(position, &mut passes);
            for colour in position.seated().iter() {
                let error = chances[colour] - target[colour];
                squared_error += error * error / position.seated().len() as f32;
                self.backward(head(position), &passes[colour], error, gradient);
            }
        }
        squared_error
    }

    fn chances(&self, position: &Position, passes: &mut ByColour<Pass>) -> Chances {
        let head = head(position);
        View::each(position, |colour, view| self.forward(head, view, &mut passes[colour]));
        chances_from(position, ByColour::from_fn(|colour| passes[colour].score))
    }

    fn layers(&self, head: usize) -> (&[Row], &Head) {
        let (first, heads) = self.0.split_at(FIRST_LAYER / LANES);
        (first.as_chunks().0, &heads.as_chunks().0[head])
    }

    fn layers_mut(&mut self, head: usize) -> (&mut [Row], &mut Head) {
        let (first, heads) = self.0.split_at_mut(FIRST_LAYER / LANES);
        (first.as_chunks_mut().0, &mut heads.as_chunks_mut().0[head])
    }

    fn forward(&self, head: usize, view: &View, pass: &mut Pass) {
        let (first, head) = self.layers(head);
        pass.inputs.clear();
        pass.inputs.push(FIRST_BIAS);
        view.each_input(|input| pass.inputs.push(input));
        let mut sums = Row::default();
        pass.inputs.iter().for_each(|&input| add(&mut sums, &first[input]));
        pass.hidden = sums.map(activate);
        let hidden: &[f32] = cast_slice(&pass.hidden);

        pass.awake.clear();
        for (block, sums) in sums.as_chunks::<4>().0.iter().enumerate() {
            let mask = |at: usize| u64::from(sums[at].simd_gt(f32x16::ZERO).to_bitmask());
            let mut awake = (0..4).fold(0, |all, at| all | mask(at) << (LANES * at));
            pass.awake.extend((0..awake.count_ones()).map(|_| {
                let unit = 4 * LANES * block + awake.trailing_zeros() as usize;
                awake &= awake - 1;
                unit
            }));
        }

        let weighted = pass.awake.iter().map(|&unit| head[unit] * hidden[unit]);
        pass.second = activate(weighted.fold(head[SECOND_BIAS], |sum, it| sum + it));
        pass.score = dot(pass.second, head[LAST]);
    }

    fn backward(&self, head: usize, pass: &Pass, error: f32, gradient: &mut Self) {
        let ((to_first, to_head), head) = (gradient.layers_mut(head), self.layers(head).1);
        let hidden: &[f32] = cast_slice(&pass.hidden);

        to_head[LAST] += pass.second * error;
        let at_second = (head[LAST] * error) & has_slope(pass.second);
        to_head[SECOND_BIAS] += at_second;
        let mut at_hidden = Row::default();
        for &unit in &pass.awake {
            to_head[unit] += at_second * hidden[unit];
            cast_slice_mut(&mut at_hidden)[unit] = dot(head[unit], at_second);
        }
        let at_sums = from_fn(|at| at_hidden[at] & has_slope(pass.hidden[at]));
        pass.inputs.iter().for_each(|&input| add(&mut to_first[input], &at_sums));
    }
}

fn activate(sums: f32x16) -> f32x16 {
    sums.fast_max(f32x16::ZERO).fast_min(f32x16::splat(CEILING))
}

/// A mask.
fn has_slope(activations: f32x16) -> f32x16 {
    activations.simd_gt(f32x16::ZERO) & activations.simd_lt(f32x16::splat(CEILING))
}

#[inline(always)]
fn add(sums: &mut Row, row: &Row) {
    sums.iter_mut().zip(row).for_each(|(sum, &weights)| *sum += weights);
}

#[inline(always)]
fn dot(a: f32x16, b: f32x16) -> f32 {
    let quarters: [f32x4; 4] = cast(a * b);
    let lanes = ((quarters[0] + quarters[2]) + (quarters[1] + quarters[3])).to_array();
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}

#[cfg(test)]
mod tests {
    use ludo::bot::expert::Judge;
    use ludo::rules::Colour;
    use rand::SeedableRng;
    use rand::rngs::ChaCha20Rng;

    use super::*;

    fn example() -> (Model, Position) {
        let position = "x,3,9,40/x,x,1,30/5,5,20,53/x,2,14,56 g 0".parse().unwrap();
        (Model::random(&mut ChaCha20Rng::seed_from_u64(1)), position)
    }

    fn chances(model: &Model, position: &Position) -> Chances {
        model.chances(position, &mut ByColour::default())
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let (model, position) = example();
        let mut gradient = Model::zero();
        model.learn(&[Lesson { position, target: ByColour([1.0, 0.0, 0.0, 0.0]) }], &mut gradient);
        let loss_after = |step: f32| {
            let moved = model.0.iter().zip(&gradient.0).map(|(&it, &slope)| it + slope * step);
            -chances(&Model(moved.collect()), &position)[Colour::Red].ln()
        };
        let measured = (loss_after(0.001) - loss_after(-0.001)) / 0.002;
        let expected: f32 = gradient.numbers().iter().map(|slope| slope * slope).sum();
        assert!((measured / expected - 1.0).abs() < 0.03, "{measured} against {expected}");
    }

    #[test]
    fn the_rounded_network_gives_the_models_chances() {
        let (mut model, position) = example();
        model.numbers_mut().iter_mut().for_each(|weight| *weight *= 3.0);
        let rounded = (&Network::new(&model.rounded()).unwrap()).chances(&position);
        let exact = chances(&model, &position);
        assert!(exact.0.iter().any(|chance| (chance - 0.25).abs() > 0.05), "{exact:?}");
        assert!((0..4).all(|seat| (rounded.0[seat] - exact.0[seat]).abs() < 0.01), "{rounded:?}");
    }
}
