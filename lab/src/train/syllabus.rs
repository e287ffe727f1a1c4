//! The lessons of the last few rounds. Making a lesson costs three times as much as learning it, so
//! each is used more than once, and batches from several rounds are more varied.

use std::collections::VecDeque;

use rand::{Rng, RngExt};

use super::adam::Learner;
use super::model::Lesson;

const ROUNDS_KEPT: usize = 5;
const USES: usize = 2;
const BATCH: usize = 1024;

#[derive(Default)]
pub struct Syllabus(VecDeque<Vec<Lesson>>);

impl Syllabus {
    /// Adds a round's lessons and learns from all that are kept. Returns the typical error.
    pub fn teach(
        &mut self,
        learner: &mut Learner,
        new: Vec<Lesson>,
        rate: f32,
        rng: &mut impl Rng,
    ) -> f32 {
        let batches = (USES * new.len()).div_ceil(BATCH);
        self.0.truncate(ROUNDS_KEPT - 1);
        self.0.push_front(new);
        let mut squared_error = 0.0;
        for _ in 0..batches {
            let mut batch: Vec<Lesson> = (0..BATCH).map(|_| self.draw(rng)).collect();
            // A head's weights then stay in the processor's cache.
            batch.sort_by_cached_key(|lesson| ludo::bot::expert::head(&lesson.position));
            squared_error += learner.step(&batch, rate);
        }
        (squared_error / (batches * BATCH) as f32).sqrt()
    }

    fn draw(&self, rng: &mut impl Rng) -> Lesson {
        let round = &self.0[rng.random_range(0..self.0.len())];
        round[rng.random_range(0..round.len())]
    }
}
