//! Adam, with weight decay. Small weights are also what keeps the weights' file small.

use super::model::{Lesson, Model};

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.995;
const DECAY: f32 = 0.03;

/// A model, and what Adam remembers of its gradients.
pub struct Learner {
    pub model: Model,
    mean: Model,
    mean_square: Model,
    /// Zero between steps.
    gradient: Model,
}

impl Learner {
    pub fn new(model: Model) -> Self {
        Self { model, mean: Model::zero(), mean_square: Model::zero(), gradient: Model::zero() }
    }

    /// All that the next step depends on.
    pub fn state(&mut self) -> impl Iterator<Item = &mut f32> {
        [&mut self.model, &mut self.mean, &mut self.mean_square]
            .into_iter()
            .flat_map(Model::numbers_mut)
    }

    /// Takes one step, and returns the batch's summed squared error.
    pub fn step(&mut self, batch: &[Lesson], rate: f32) -> f32 {
        let error = self.model.learn(batch, &mut self.gradient);
        let weights = self.model.numbers_mut().iter_mut().zip(self.gradient.numbers_mut());
        let moments = self.mean.numbers_mut().iter_mut().zip(self.mean_square.numbers_mut());
        for ((weight, slope), (mean, mean_square)) in weights.zip(moments) {
            // The tiny term keeps unused weights clear of subnormal numbers, which are slow.
            let slope = std::mem::take(slope) + 1e-12;
            *mean += (1.0 - MOMENTUM) * (slope - *mean);
            *mean_square += (1.0 - MEMORY) * (slope * slope - *mean_square);
            *weight -= rate * (*mean / (mean_square.sqrt() + 1e-4) + DECAY * *weight);
        }
        error
    }
}
