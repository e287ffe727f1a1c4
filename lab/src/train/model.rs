//! The network in floating point, as it is trained: its gradient, and its rounding to integers.

use std::array::from_fn;

use ludo::bot::expert::{
    Chances, HIDDEN, INPUTS, MAX_ACTIVATION, Network, SCALE, SECOND, View, WEIGHTS, chances_from,
};
use ludo::rules::{ByColour, Colour, Position};
use rand::{Rng, RngExt};

const CEILING: f32 = MAX_ACTIVATION as f32 / SCALE as f32;
const FIRST_LAYER: usize = (INPUTS + 1) * HIDDEN;

// The rows that follow each layer's weights.
const FIRST_BIAS: usize = INPUTS;
const SECOND_BIAS: usize = HIDDEN;
const LAST: usize = HIDDEN + 1;

/// A position, and the chances that the network should give it.
#[derive(Clone, Copy)]
pub struct Lesson {
    pub position: Position,
    pub target: Chances,
}

/// A number for each weight, in the order of the weights' file. A gradient has this shape too.
#[derive(Clone)]
pub struct Model(pub Vec<f32>);

/// One view's way through the network.
struct Pass {
    inputs: Vec<usize>,
    hidden: [f32; HIDDEN],
    /// The hidden units that are above zero.
    awake: Vec<usize>,
    second: [f32; SECOND],
    score: f32,
}

impl Model {
    pub fn zero() -> Self {
        Self(vec![0.0; WEIGHTS])
    }

    pub fn random(rng: &mut impl Rng) -> Self {
        let spread = |index: usize| if index < FIRST_LAYER { 0.05 } else { 0.2 };
        Self((0..WEIGHTS).map(|index| spread(index) * rng.random_range(-1.0..1.0)).collect())
    }

    pub fn rounded(&self) -> Vec<i16> {
        let round = |weight: &f32| (weight * SCALE as f32).round() as i16;
        self.0
            .iter()
            .map(round)
            .map(|it| it.clamp(-Network::MAX_WEIGHT, Network::MAX_WEIGHT))
            .collect()
    }

    /// Adds the gradient of the cross-entropy to `gradient`, and returns the squared error.
    pub fn learn(&self, lessons: &[Lesson], gradient: &mut Self) -> f32 {
        let mut passes = ByColour::from_fn(|_| Pass::new());
        let mut squared_error = 0.0;
        for Lesson { position, target } in lessons {
            let chances = self.chances(position, &mut passes);
            for colour in position.seated().iter() {
                let error = chances[colour] - target[colour];
                squared_error += error * error / position.seated().len() as f32;
                self.backward(&passes[colour], error, gradient);
            }
        }
        squared_error
    }

    fn chances(&self, position: &Position, passes: &mut ByColour<Pass>) -> Chances {
        for (colour, view) in Colour::ALL.into_iter().zip(View::all(position).0) {
            view.inspect(|view| self.forward(view, &mut passes[colour]));
        }
        chances_from(position, ByColour::from_fn(|colour| passes[colour].score))
    }

    fn layers(&self) -> (&[[f32; HIDDEN]], &[[f32; SECOND]]) {
        let (first, rest) = self.0.split_at(FIRST_LAYER);
        (first.as_chunks().0, rest.as_chunks().0)
    }

    fn forward(&self, view: &View, pass: &mut Pass) {
        let (first, rest) = self.layers();
        pass.inputs.clear();
        pass.inputs.push(FIRST_BIAS);
        view.each_input(|input| pass.inputs.push(input));
        let mut hidden = [0.0; HIDDEN];
        pass.inputs.iter().for_each(|&input| add(&mut hidden, &first[input], 1.0));
        pass.hidden = hidden.map(activate);

        // Which units are above zero cannot be predicted, so they are listed without a branch.
        pass.awake.resize(HIDDEN, 0);
        let mut count = 0;
        for (unit, &sum) in hidden.iter().enumerate() {
            pass.awake[count] = unit;
            count += usize::from(sum > 0.0);
        }
        pass.awake.truncate(count);

        let mut second = rest[SECOND_BIAS];
        pass.awake.iter().for_each(|&unit| add(&mut second, &rest[unit], pass.hidden[unit]));
        pass.second = second.map(activate);
        pass.score = dot(&pass.second, &rest[LAST]);
    }

    fn backward(&self, pass: &Pass, error: f32, gradient: &mut Self) {
        let rest = self.layers().1;
        let (to_first, to_rest) = gradient.0.split_at_mut(FIRST_LAYER);
        let (to_first, to_rest) = (to_first.as_chunks_mut().0, to_rest.as_chunks_mut().0);

        add(&mut to_rest[LAST], &pass.second, error);
        let at_second = from_fn(|unit| error * rest[LAST][unit] * slope(pass.second[unit]));
        add(&mut to_rest[SECOND_BIAS], &at_second, 1.0);
        let mut at_hidden = [0.0; HIDDEN];
        for &unit in &pass.awake {
            add(&mut to_rest[unit], &at_second, pass.hidden[unit]);
            at_hidden[unit] = dot(&rest[unit], &at_second) * slope(pass.hidden[unit]);
        }
        pass.inputs.iter().for_each(|&input| add(&mut to_first[input], &at_hidden, 1.0));
    }
}

impl Pass {
    fn new() -> Self {
        let (hidden, second) = ([0.0; HIDDEN], [0.0; SECOND]);
        Self { inputs: Vec::new(), hidden, awake: Vec::new(), second, score: 0.0 }
    }
}

fn activate(sum: f32) -> f32 {
    sum.clamp(0.0, CEILING)
}

fn slope(activation: f32) -> f32 {
    u8::from((activation > 0.0) & (activation < CEILING)).into()
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N], factor: f32) {
    *sums = from_fn(|index| sums[index] + row[index] * factor);
}

/// Summed in four lanes, because a compiler may not reorder a sum to use vector instructions.
#[inline(always)]
fn dot(a: &[f32; SECOND], b: &[f32; SECOND]) -> f32 {
    let mut lanes = [0.0; 4];
    for (a, b) in a.as_chunks::<4>().0.iter().zip(b.as_chunks::<4>().0) {
        lanes = from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}

#[cfg(test)]
mod tests {
    use ludo::bot::expert::Judge;
    use rand::SeedableRng;
    use rand::rngs::ChaCha20Rng;

    use super::*;

    fn example() -> (Model, Position) {
        let position = "x,3,9,40/x,x,1,30/5,5,20,53/x,2,14,56 g 0".parse().unwrap();
        (Model::random(&mut ChaCha20Rng::seed_from_u64(1)), position)
    }

    fn chances(model: &Model, position: &Position) -> Chances {
        model.chances(position, &mut ByColour::from_fn(|_| Pass::new()))
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let (model, position) = example();
        let mut gradient = Model::zero();
        model.learn(&[Lesson { position, target: ByColour([1.0, 0.0, 0.0, 0.0]) }], &mut gradient);
        let loss_after = |step: f32| {
            let moved = model.0.iter().zip(&gradient.0).map(|(it, slope)| it + step * slope);
            -chances(&Model(moved.collect()), &position)[Colour::Red].ln()
        };
        let measured = (loss_after(0.001) - loss_after(-0.001)) / 0.002;
        let expected: f32 = gradient.0.iter().map(|slope| slope * slope).sum();
        assert!((measured / expected - 1.0).abs() < 0.03, "{measured} against {expected}");
    }

    #[test]
    fn the_rounded_network_gives_the_models_chances() {
        let (mut model, position) = example();
        model.0.iter_mut().for_each(|weight| *weight *= 3.0);
        let rounded = (&Network::new(&model.rounded()).unwrap()).chances(&position);
        let exact = chances(&model, &position);
        assert!(exact.0.iter().any(|chance| (chance - 0.25).abs() > 0.05), "{exact:?}");
        assert!((0..4).all(|seat| (rounded.0[seat] - exact.0[seat]).abs() < 0.01), "{rounded:?}");
    }
}
