use std::fmt;
use std::str::FromStr;

use ludo::bot::Level;
use ludo::rules::{Move, Turn};
use rand::Rng;
use rand::seq::IteratorRandom;

/// Whoever can sit in the arena: a bot, or a yardstick to measure bots by.
#[derive(Clone, Copy, Debug)]
pub enum Contestant {
    /// Picks any legal move with equal chance.
    Random,
    Bot(Level),
}

impl Contestant {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Random].into_iter().chain(Level::ALL.iter().copied().map(Self::Bot))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Bot(level) => level.name(),
        }
    }

    pub fn choose(self, turn: &Turn<'_>, rng: &mut impl Rng) -> Option<Move> {
        match self {
            Self::Random => turn.moves().choose(rng),
            Self::Bot(level) => level.choose(turn),
        }
    }
}

impl FromStr for Contestant {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::all().find(|known| known.name() == name).ok_or_else(|| {
            format!("use {}", Self::all().map(Self::name).collect::<Vec<_>>().join(", "))
        })
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
