//! `ludo-lab train`: Expert's weights, by self-play. The same seed gives the same file.

mod adam;
mod checkpoint;
mod model;
mod openings;
mod schedule;
mod self_play;
mod syllabus;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use adam::Learner;
use checkpoint::Checkpoint;
use ludo::bot::Level;
use ludo::bot::expert::Network;
use ludo::rules::Rules;
use model::{Lesson, Model};
use rayon::prelude::*;
use schedule::Schedule;
use syllabus::Syllabus;

use crate::arena::Match;
use crate::contestant::{Contestant, Mind};
use crate::program::Program;
use crate::table;

/// The games that one state of the network plays before it learns from them.
const GAMES_IN_A_ROUND: u64 = 256;
const ROUNDS_BETWEEN_CHECKPOINTS: u64 = 32;

#[derive(clap::Args)]
pub struct Options {
    /// Where to write the weights. The app's are assets/expert.bin. A checkpoint is kept beside
    /// them, from which the same command resumes
    #[arg(long, default_value = "expert.bin")]
    out: PathBuf,
    /// Weights to go on from, in place of random ones
    #[arg(long)]
    from: Option<PathBuf>,
    /// How many games of self-play
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// How many points the learning curve has
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..))]
    points: u64,
    /// The same seed gives the same weights
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options, out: &mut impl Write) -> io::Result<()> {
    // The arena's dice come from streams below 2^32, which training never uses.
    let stream = |number: u64| table::rng(options.seed, u64::MAX - number);
    let mut learner = Learner::new(match &options.from {
        Some(path) => Model::continuing(&read_weights(path)?, &mut stream(0)),
        None => Model::random(&mut stream(0)),
    });
    // Found out now, and not after an hour's work. Weights that are there stay until the end.
    let cannot_write = fault("write", &options.out);
    std::fs::File::options().append(true).create(true).open(&options.out).map_err(&cannot_write)?;

    let rounds = options.games.div_ceil(GAMES_IN_A_ROUND);
    let (schedule, checkpoint) =
        (Schedule { rounds }, Checkpoint::beside(&options.out, options.seed, &learner));
    let done =
        checkpoint.restore(&mut learner, schedule).map_err(fault("resume", &checkpoint.path))?;
    if done > 0 {
        writeln!(out, "Resuming after {} games", done * GAMES_IN_A_ROUND)?;
    }
    let (bar, began) = (table::progress_bar(rounds).with_position(done), Instant::now());
    writeln!(out, "   games  minutes  error  wins against three Normal, without search")?;
    let mut syllabus = Syllabus::default();
    for round in done..rounds {
        // Each round has a stream for its batches, and then one for each of its games.
        let first = 1 + round * (GAMES_IN_A_ROUND + 1);
        let games = options.games.min((round + 1) * GAMES_IN_A_ROUND);
        let network = rounded(&learner.model);
        let lessons: Vec<Lesson> = (first + 1..=first + games - round * GAMES_IN_A_ROUND)
            .into_par_iter()
            .flat_map_iter(|game| self_play::play(&network, &mut stream(game)))
            .collect();
        let error = syllabus.teach(&mut learner, lessons, schedule.rate(round), &mut stream(first));

        bar.inc(1);
        if games.is_multiple_of(ROUNDS_BETWEEN_CHECKPOINTS * GAMES_IN_A_ROUND) {
            // Then the checkpoint need not hold any lessons.
            syllabus = Syllabus::default();
            let saved = checkpoint.save(&mut learner, schedule, round + 1);
            saved.map_err(fault("write", &checkpoint.path))?;
        }
        if (round + 1) * options.points / rounds > round * options.points / rounds {
            let minutes = began.elapsed().as_secs_f32() / 60.0;
            let share = share_against_normal(&rounded(&learner.model), games.min(2000) as u32);
            bar.suspend(|| writeln!(out, "{games:8} {minutes:8.1} {error:6.4}  {share:.1}%"))?;
        }
    }
    bar.finish_and_clear();
    let file = Network::to_file(&learner.model.rounded());
    std::fs::write(&options.out, file).map_err(cannot_write)?;
    // A short run has made none.
    _ = std::fs::remove_file(&checkpoint.path);
    writeln!(out, "Wrote {}", options.out.display())
}

fn read_weights(path: &Path) -> io::Result<Vec<i16>> {
    let read = |bytes: Vec<u8>| crate::weights::read(&bytes).map_err(io::Error::other);
    std::fs::read(path).and_then(read).map_err(fault("read", path))
}

fn fault(verb: &str, path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::other(format!("cannot {verb} {}: {error}", path.display()))
}

fn rounded(model: &Model) -> Network {
    Network::new(&model.rounded()).expect("a model has the network's shape")
}

fn share_against_normal(network: &Network, games: u32) -> f64 {
    let contest = Match {
        bot: Contestant::Bot(Level::Expert),
        field: Contestant::Bot(Level::Normal),
        mind: Mind { network, depth: 0 },
        program: &Program::default(),
        help: None,
        weighs_luck: false,
        opening: table::opening(4, Rules::CLASSIC).expect("four can play"),
        seed: 0,
    };
    contest.play(games, indicatif::ProgressBar::hidden()).expect("no program plays").share()
}
