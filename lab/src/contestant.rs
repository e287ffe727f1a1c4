use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use ludo::bot::Level;
use ludo::bot::expert::{Evaluator, Network, Search};
use ludo::rules::{Move, Turn};
use rand::Rng;
use rand::seq::IteratorRandom;

use crate::cautious;

/// Whoever can sit in the arena: a bot, or a yardstick to measure bots by.
#[derive(Clone, Copy, Debug)]
pub enum Contestant {
    /// Picks any legal move with equal chance.
    Random,
    Cautious,
    Bot(Level),
}

/// How Expert thinks. The other levels have no use for it.
#[derive(Clone, Copy)]
pub struct Mind<'a> {
    pub network: &'a Network,
    pub depth: usize,
}

#[derive(clap::Args)]
pub struct MindOptions {
    /// How many rolls ahead Expert may look; the default is what the app plays
    #[arg(long, default_value_t = Search::MAX_DEPTH as u8, value_parser = clap::value_parser!(u8).range(..=Search::MAX_DEPTH as i64))]
    depth: u8,
    /// Weights from `train`, in place of the app's
    #[arg(long)]
    weights: Option<PathBuf>,
}

impl MindOptions {
    pub fn load(&self) -> Result<Mind<'static>, String> {
        let read = |path: &PathBuf| {
            let fault = |error: &dyn fmt::Display| format!("{}: {error}", path.display());
            let bytes = std::fs::read(path).map_err(|error| fault(&error))?;
            let network = Network::from_file(&bytes).map_err(|error| fault(&error))?;
            Ok::<_, String>(&*Box::leak(Box::new(network)))
        };
        let network = self.weights.as_ref().map_or_else(|| Ok(Network::built_in()), read)?;
        Ok(Mind { network, depth: self.depth.into() })
    }
}

impl Mind<'_> {
    pub fn choose(self, level: Level, turn: &Turn<'_>) -> Option<Move> {
        match level {
            Level::Expert => {
                Search::to_depth(turn, self.depth).finish(&mut Evaluator::new(self.network))
            }
            _ => level.choose(turn),
        }
    }
}

impl Contestant {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Random, Self::Cautious].into_iter().chain(Level::ALL.iter().copied().map(Self::Bot))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Cautious => "cautious",
            Self::Bot(level) => level.name(),
        }
    }

    pub fn choose(self, turn: &Turn<'_>, mind: Mind<'_>, rng: &mut impl Rng) -> Option<Move> {
        match self {
            _ if turn.moves().len() < 2 => turn.moves().next(),
            Self::Random => turn.moves().choose(rng),
            Self::Cautious => cautious::choose(turn),
            Self::Bot(level) => mind.choose(level, turn),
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
