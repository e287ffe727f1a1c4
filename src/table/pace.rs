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
pub enum Beat {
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

    pub fn time(self, beat: Beat) -> Duration {
        let brisk = match beat {
            Beat::BotRolls => 20,
            Beat::Tumble => 460,
            Beat::ReadRoll => 130,
            Beat::Six => 400,
            Beat::ForcedMove => 500,
            Beat::Step => 125,
            Beat::Leap => 300,
            Beat::Landed => 50,
            Beat::Jolt => 300,
            Beat::Flight => 700,
            Beat::BotPasses => 450,
            Beat::PersonPasses => 1400,
            Beat::Handover => 650,
            Beat::Arrival => 1100,
            Beat::NearMiss => 600,
            Beat::Celebration if self == Self::Calm => 1300,
            Beat::Celebration => 2200,
            Beat::Finishing => return Duration::from_millis(80),
            Beat::QuickTumble => 220,
            Beat::QuickRead => 110,
            Beat::QuickStep => 90,
            Beat::QuickLeap => 220,
            Beat::Glance => 180,
        };
        // Even at the instant pace, the screen gets its turn between two bots.
        let least = u64::from(beat == Beat::BotRolls);
        Duration::from_millis(least.max(brisk * [2, 1, 0][self as usize]))
    }
}
