//! `ludo-lab train`: Expert's weights from nothing. The same seed gives the same file.

mod adam;
mod model;
mod self_play;

use std::f32::consts::PI;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use adam::Adam;
use ludo::bot::Level;
use ludo::bot::expert::Network;
use ludo::rules::Rules;
use model::{Lesson, Model};
use rand::seq::SliceRandom;
use rayon::prelude::*;

use crate::arena::Match;
use crate::contestant::{Contestant, Mind};
use crate::table;

/// The games that one state of the network plays before it learns from them.
const GAMES_IN_A_ROUND: u64 = 128;
const BATCH: usize = 1024;
const PEAK_RATE: f32 = 0.0015;

#[derive(clap::Args)]
pub struct Options {
    /// Where to write the weights. The app's are assets/expert.bin
    #[arg(long, default_value = "expert.bin")]
    out: PathBuf,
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
    // Found out now, and not after an hour's work. Weights that are there stay until the end.
    let cannot_write =
        |error| io::Error::other(format!("cannot write {}: {error}", options.out.display()));
    std::fs::File::options().append(true).create(true).open(&options.out).map_err(cannot_write)?;

    // The arena's dice come from streams below 2^32, which training never uses.
    let stream = |number: u64| table::rng(options.seed, u64::MAX - number);
    let mut rng = stream(0);
    let (mut model, mut adam) = (Model::random(&mut rng), Adam::new());
    let rounds = options.games.div_ceil(GAMES_IN_A_ROUND);
    let (bar, began) = (table::progress_bar(rounds), Instant::now());
    writeln!(out, "   games  minutes  error  wins against three Normal, without search")?;
    for round in 0..rounds {
        let network = rounded(&model);
        let games = round * GAMES_IN_A_ROUND..(round + 1) * GAMES_IN_A_ROUND;
        let mut lessons: Vec<Lesson> = (games.clone().into_par_iter())
            .flat_map_iter(|game| self_play::play(&network, &mut stream(1 + game)))
            .collect();
        lessons.shuffle(&mut rng);
        let rate = learning_rate(round, rounds);
        let batches = lessons.chunks_exact(BATCH);
        let error: f32 = batches.map(|batch| adam.step(&mut model, batch, rate)).sum();

        bar.inc(1);
        if (round + 1) * options.points / rounds > round * options.points / rounds {
            let (games, minutes) = (games.end, began.elapsed().as_secs_f32() / 60.0);
            let error = (error / lessons.len() as f32).sqrt();
            let share = share_against_normal(&rounded(&model), games.min(4000) as u32);
            bar.suspend(|| writeln!(out, "{games:8} {minutes:8.1} {error:6.4}  {share:.1}%"))?;
        }
    }
    bar.finish_and_clear();
    std::fs::write(&options.out, Network::to_file(&model.rounded())).map_err(cannot_write)?;
    writeln!(out, "Wrote {}", options.out.display())
}

/// A short warm-up, then half a cosine down to nothing.
fn learning_rate(round: u64, rounds: u64) -> f32 {
    let warmth = ((round + 1) as f32 / 20.0).min(1.0);
    PEAK_RATE * warmth * (1.0 + libm::cosf(PI * round as f32 / rounds as f32)) / 2.0
}

fn rounded(model: &Model) -> Network {
    Network::new(&model.rounded()).expect("a model has the network's shape")
}

fn share_against_normal(network: &Network, games: u32) -> f64 {
    let contest = Match {
        bot: Contestant::Bot(Level::Expert),
        field: Contestant::Bot(Level::Normal),
        mind: Mind { network, depth: 0 },
        opening: table::opening(4, Rules::CLASSIC).expect("four can play"),
        seed: 0,
    };
    contest.play(games, indicatif::ProgressBar::hidden()).share()
}
