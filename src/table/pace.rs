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
#[derive(Clone, Copy)]
pub(super) enum Beat {
    BotRolls,
    Tumble,
    ReadRoll,
    /// Buttons come a moment after what led to them, which keeps each frame short.
    Prompt,
    ForcedMove,
    Step,
    Leap,
    Landed,
    Flight,
    BotPasses,
    PersonPasses,
    Handover,
}

impl Pace {
    pub const ALL: [Self; 3] = [Self::Calm, Self::Brisk, Self::Instant];

    pub fn name(self) -> &'static str {
        ["calm", "brisk", "instant"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|pace| pace.name() == name)
    }

    pub(super) fn time(self, beat: Beat) -> Duration {
        let brisk = match beat {
            Beat::BotRolls => 110,
            Beat::Tumble => 340,
            Beat::ReadRoll => 130,
            Beat::Prompt => 60,
            Beat::ForcedMove => 500,
            Beat::Step => 125,
            Beat::Leap => 300,
            Beat::Landed => 50,
            Beat::Flight => 520,
            Beat::BotPasses => 450,
            Beat::PersonPasses => 1400,
            Beat::Handover => 650,
        };
        Duration::from_millis(brisk * [2, 1, 0][self as usize])
    }

    /// How long after the tap that rolled another one cannot yet be a choice of move.
    pub fn second_tap_time(self) -> Duration {
        self.time(Beat::Tumble) + self.time(Beat::Prompt) + Duration::from_millis(400)
    }

    /// Tells the style sheets how long their animations have.
    pub fn as_style(self) -> String {
        let beats = [
            ("tumble", Beat::Tumble),
            ("step", Beat::Step),
            ("leap", Beat::Leap),
            ("flight", Beat::Flight),
            ("handover", Beat::Handover),
        ];
        beats
            .map(|(name, beat)| format!("--{name}:{}ms;", self.time(beat).as_millis() as u32))
            .concat()
    }
}
