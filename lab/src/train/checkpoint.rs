//! A run's state on disk, from which it goes on exactly as if it had never stopped.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::adam::Learner;
use super::schedule::Schedule;

pub struct Checkpoint {
    pub path: PathBuf,
    /// Tells this run from one with another seed or other weights to begin with.
    origin: u64,
}

impl Checkpoint {
    /// `learner` has yet to take its first step.
    pub fn beside(out: &Path, seed: u64, learner: &Learner) -> Self {
        let mix = |hash: u64, it: &f32| hash.wrapping_mul(31).wrapping_add(it.to_bits().into());
        let origin = learner.model.numbers().iter().fold(seed, mix);
        Self { path: out.with_added_extension("checkpoint"), origin }
    }

    pub fn save(&self, learner: &mut Learner, schedule: Schedule, done: u64) -> io::Result<()> {
        let mut bytes = [self.origin, schedule.rounds, done].map(u64::to_le_bytes).concat();
        bytes.extend(learner.state().flat_map(|number| number.to_le_bytes()));
        let draft = self.path.with_added_extension("new");
        std::fs::write(&draft, bytes)?;
        std::fs::rename(draft, &self.path)
    }

    /// Returns how many rounds are done: none if there is no checkpoint.
    pub fn restore(&self, learner: &mut Learner, schedule: Schedule) -> io::Result<u64> {
        let bytes = match std::fs::read(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(0),
            bytes => bytes?,
        };
        let (header, numbers) = (bytes.split_first_chunk::<24>())
            .filter(|(_, numbers)| numbers.len() == 4 * learner.state().count())
            .ok_or_else(|| io::Error::other("it is damaged; delete it to begin again"))?;
        let [origin, rounds, done] =
            [0, 1, 2].map(|at| u64::from_le_bytes(header.as_chunks().0[at]));
        if origin != self.origin || !schedule.agrees_with(Schedule { rounds }, done) {
            return Err(io::Error::other(
                "it is of a run with another --seed, --from or --games; delete it to begin again",
            ));
        }
        for (number, &bytes) in learner.state().zip(numbers.as_chunks().0) {
            *number = f32::from_le_bytes(bytes);
        }
        Ok(done)
    }
}

#[cfg(test)]
mod tests {
    use ludo::rules::ByColour;

    use super::*;
    use crate::table;
    use crate::train::model::{Lesson, Model};

    #[test]
    fn a_run_goes_on_from_its_own_checkpoint_as_if_it_had_never_stopped() {
        let folder = tempfile::tempdir().unwrap();
        let begin = || Learner::new(Model::random(&mut table::rng(1, 0)));
        let checkpoint = |seed| Checkpoint::beside(&folder.path().join("w"), seed, &begin());
        let position = "x,x,3,9/-/x,1,30,52/- r 0".parse().unwrap();
        let batch = [Lesson { position, target: ByColour([1.0, 0.0, 0.0, 0.0]) }];
        let (mut unbroken, mut resumed) = (begin(), begin());
        unbroken.step(&batch, 0.01);
        checkpoint(1).save(&mut unbroken, Schedule { rounds: 100 }, 32).unwrap();

        assert!(checkpoint(2).restore(&mut resumed, Schedule { rounds: 100 }).is_err());
        assert!(checkpoint(1).restore(&mut resumed, Schedule { rounds: 50 }).is_err());
        assert_eq!(checkpoint(1).restore(&mut resumed, Schedule { rounds: 200 }).unwrap(), 32);
        unbroken.step(&batch, 0.01);
        resumed.step(&batch, 0.01);
        assert!(unbroken.model.numbers() == resumed.model.numbers());
    }
}
