//! The learning rate: a short warm-up, a level stretch, and a long straight fall to nothing.

const PEAK_RATE: f32 = 0.0007;
const WARM_UP_ROUNDS: f32 = 20.0;
/// The share of a run in which the rate falls.
const FALL: f32 = 0.6;

#[derive(Clone, Copy)]
pub struct Schedule {
    pub rounds: u64,
}

impl Schedule {
    pub fn rate(self, round: u64) -> f32 {
        let warmth = (round + 1) as f32 / WARM_UP_ROUNDS;
        let left = self.rounds.saturating_sub(round) as f32 / (FALL * self.rounds as f32);
        PEAK_RATE * warmth.min(left).min(1.0)
    }

    /// Whether the two are alike for `rounds`. So until the fall a run can still change its length.
    pub fn agrees_with(self, other: Self, rounds: u64) -> bool {
        rounds <= self.rounds && (0..rounds).all(|round| self.rate(round) == other.rate(round))
    }
}
