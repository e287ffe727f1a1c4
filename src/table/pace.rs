use std::time::Duration;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    Calm,
    Brisk,
    Instant,
}

/// A part of a turn that takes time.
#[derive(Clone, Copy, PartialEq)]
pub enum Delay {
    BotRolls,
    Tumble,
    ReadRoll,
    Six,
    ForcedMove,
    Step,
    Leap,
    Landed,
    Jolt,
    Flight,
    BotPasses,
    PersonPasses,
    Handover,
    Arrival,
    NearMiss,
    Celebration,
    /// A frame of Finish for us, which is as long at every pace.
    Finishing,
    // The parts of a bot's quiet turn at the brisk pace
    QuickTumble,
    QuickRead,
    QuickStep,
    QuickLeap,
    Glance,
}

impl Pace {
    pub const ALL: [Self; 3] = [Self::Calm, Self::Brisk, Self::Instant];

    pub fn name(self) -> &'static str {
        ["calm", "brisk", "instant"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|pace| pace.name() == name)
    }

    pub fn time(self, delay: Delay) -> Duration {
        let brisk = match delay {
            Delay::BotRolls => 20,
            Delay::Tumble => 460,
            Delay::ReadRoll => 130,
            Delay::Six => 400,
            Delay::ForcedMove => 500,
            Delay::Step => 125,
            Delay::Leap => 300,
            Delay::Landed => 50,
            Delay::Jolt => 300,
            Delay::Flight => 700,
            Delay::BotPasses => 450,
            Delay::PersonPasses => 1400,
            Delay::Handover => 650,
            Delay::Arrival => 1100,
            Delay::NearMiss => 600,
            Delay::Celebration if self == Self::Calm => 1300,
            Delay::Celebration => 2200,
            Delay::Finishing => return Duration::from_millis(80),
            Delay::QuickTumble => 220,
            Delay::QuickRead => 110,
            Delay::QuickStep => 90,
            Delay::QuickLeap => 220,
            Delay::Glance => 180,
        };
        // Even at the instant pace, the screen gets its turn between two bots.
        let least = u64::from(delay == Delay::BotRolls);
        Duration::from_millis(least.max(brisk * [2, 1, 0][self as usize]))
    }
}
