use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use ludo::bot::Level;
use ludo::bot::expert::{Evaluator, Network, Search};
use ludo::rules::{Plan, Position, Turn};
use rand::Rng;
use rand::seq::IteratorRandom;

use crate::program::Program;
use crate::{cautious, newcomer};

/// Whoever can sit in the arena: a bot, or a yardstick to measure bots by.
#[derive(Clone, Copy, Debug)]
pub enum Contestant {
    /// Picks any ending of the hand with equal chance.
    Random,
    Cautious,
    Newcomer,
    Bot(Level),
    /// Another program, which answers as `choose` does.
    Program,
}

/// How Expert thinks. The other levels have no use for it.
#[derive(Clone, Copy)]
pub struct Mind<'a> {
    pub network: &'a Network,
    pub depth: usize,
}

#[derive(clap::Args)]
pub struct MindOptions {
    /// How many throws ahead Expert may look; the default is what the app plays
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
            let network = crate::weights::read(&bytes).and_then(|weights| Network::new(&weights));
            let network = network.map_err(|error| fault(&error))?;
            Ok::<_, String>(&*Box::leak(Box::new(network)))
        };
        let network = self.weights.as_ref().map_or_else(|| Ok(Network::built_in()), read)?;
        Ok(Mind { network, depth: self.depth.into() })
    }
}

impl Mind<'_> {
    pub fn plan(self, level: Level, turn: &Turn<'_>) -> (Plan, Position) {
        match level {
            Level::Expert => {
                let mut search = Search::to_depth(turn, self.depth);
                search.finish(&mut Evaluator::new(self.network));
                search.best_plan()
            }
            _ => level.plan(turn),
        }
    }
}

impl Contestant {
    pub fn all() -> impl Iterator<Item = Self> {
        let bots = Level::ALL.iter().copied().map(Self::Bot);
        [Self::Random, Self::Newcomer, Self::Cautious]
            .into_iter()
            .chain(bots)
            .chain([Self::Program])
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Cautious => "cautious",
            Self::Newcomer => "newcomer",
            Self::Bot(level) => level.name(),
            Self::Program => "program",
        }
    }

    /// Where its hand leads. Only a program can fail.
    pub fn play(
        self,
        turn: &Turn<'_>,
        mind: Mind<'_>,
        program: &Program,
        rng: &mut impl Rng,
    ) -> Result<Position, String> {
        let endings = turn.endings();
        Ok(match self {
            _ if endings.len() == 1 => endings[0].1,
            Self::Random => endings.iter().choose(rng).unwrap_or(&endings[0]).1,
            Self::Cautious => cautious::plan(turn).1,
            Self::Newcomer => newcomer::plan(turn, rng).1,
            Self::Bot(level) => mind.plan(level, turn).1,
            Self::Program => program.play(turn)?,
        })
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
