//! Adam, with weight decay. Small weights are also what keeps the weights' file small.

use rayon::prelude::*;

use super::model::{Lesson, Model};

/// A batch is split this many ways whatever the number of cores, so that the sums come out alike.
const SHARDS: usize = 4;
const CHUNK: usize = 16_384;

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.995;
const DECAY: f32 = 0.04;

pub struct Adam {
    mean: Model,
    mean_square: Model,
    gradients: [Model; SHARDS],
}

impl Adam {
    pub fn new() -> Self {
        let gradients = std::array::from_fn(|_| Model::zero());
        Self { mean: Model::zero(), mean_square: Model::zero(), gradients }
    }

    /// Takes one step, and returns the batch's summed squared error.
    pub fn step(&mut self, model: &mut Model, batch: &[Lesson], rate: f32) -> f32 {
        let shards = batch.par_chunks(batch.len().div_ceil(SHARDS)).zip(&mut self.gradients);
        let errors: Vec<f32> = shards
            .map(|(lessons, gradient)| {
                gradient.0.fill(0.0);
                model.learn(lessons, gradient)
            })
            .collect();

        let moments =
            self.mean.0.par_chunks_mut(CHUNK).zip(self.mean_square.0.par_chunks_mut(CHUNK));
        let chunks = model.0.par_chunks_mut(CHUNK).zip(moments).enumerate();
        chunks.for_each(|(chunk, (weights, (means, mean_squares)))| {
            let length = weights.len();
            let (means, mean_squares) = (&mut means[..length], &mut mean_squares[..length]);
            let shards = self.gradients.each_ref().map(|it| &it.0[chunk * CHUNK..][..length]);
            for index in 0..length {
                // The tiny term keeps unused weights clear of subnormal numbers, which are slow.
                let slope = shards.iter().map(|shard| shard[index]).sum::<f32>() + 1e-12;
                means[index] += (1.0 - MOMENTUM) * (slope - means[index]);
                mean_squares[index] += (1.0 - MEMORY) * (slope * slope - mean_squares[index]);
                let step = means[index] / (mean_squares[index].sqrt() + 1e-4);
                weights[index] -= rate * (step + DECAY * weights[index]);
            }
        });
        errors.iter().sum()
    }
}
