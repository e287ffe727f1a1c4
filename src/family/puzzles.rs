//! How far the family has come with a day's puzzles. Nothing is kept of earlier days.

use super::Settings;
use crate::coach::PUZZLES_A_DAY;

impl Settings {
    /// Which of the day's puzzles is next, from 0.
    pub fn next_puzzle(&self, day: &str) -> usize {
        if self.puzzles_solved.0 == day { self.puzzles_solved.1 } else { 0 }
    }

    /// Once the day's five are done, how many of them were right at the first try.
    pub fn puzzles_right_at_once(&self, day: &str) -> Option<usize> {
        let right = (0..PUZZLES_A_DAY).filter(|number| !self.puzzles_missed.contains(number));
        (self.next_puzzle(day) >= PUZZLES_A_DAY).then(|| right.count())
    }

    pub(super) fn note_puzzle(
        &mut self,
        day: String,
        number: usize,
        is_over: bool,
        is_right: bool,
    ) {
        if self.puzzles_solved.0 != day {
            (self.puzzles_solved, self.puzzles_missed) = ((day, 0), Vec::new());
        }
        if !is_right && !self.puzzles_missed.contains(&number) {
            self.puzzles_missed.push(number);
        }
        self.puzzles_solved.1 = number + usize::from(is_over);
    }
}
