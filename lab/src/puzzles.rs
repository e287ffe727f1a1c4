//! Whether the answers of the app's book are right, for `ludo-lab audit`.

use std::io::{self, Write};

use indicatif::ParallelProgressIterator;
use ludo::bot::expert::{Evaluator, Network};
use ludo::coach::{Book, Decision, PUZZLES_A_DAY};
use rand::Rng;
use rayon::prelude::*;

use crate::book::Kind;
use crate::playouts::Playouts;
use crate::table;

/// From the book's first day on. An audit of fewer games takes as few puzzles.
const MOST: u32 = 200;
const MOST_ROUNDS: u32 = 12;

#[derive(clap::Args)]
#[group(id = "puzzle-options")]
pub struct Options {
    /// How often each move of a puzzle is played out in a round. Rounds go on while the result is
    /// unclear
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    playouts: u32,
}

pub fn print(options: &Options, games: u32, seed: u64, out: &mut impl Write) -> io::Result<()> {
    let (count, book) =
        (games.min(MOST), Book::BUILT_IN.parse::<Book>().map_err(io::Error::other)?);
    let lead_of = |index: usize| {
        let throw_to_try = book.puzzle(index / PUZZLES_A_DAY, index % PUZZLES_A_DAY);
        let puzzle = throw_to_try.solve(&mut Evaluator::new(Network::built_in()));
        lead(&puzzle, options.playouts, &mut table::rng(seed, index as u64))
    };
    let indices =
        (0..count as usize).into_par_iter().progress_with(table::progress_bar(count.into()));
    let leads: Vec<f64> = indices.map(lead_of).collect();
    writeln!(out, "Puzzles, played out\nkind       count  right  lead in points")?;
    for (number, kind) in Kind::ALL.iter().enumerate().take(leads.len()) {
        let own = Vec::from_iter(leads.iter().copied().skip(number).step_by(PUZZLES_A_DAY));
        let (kind, mean) = (format!("{kind:?}"), table::mean_and_reach(&own).0);
        writeln!(out, "{kind:10} {:5} {:6} {:15.1}", own.len(), count_right(&own), 100.0 * mean)?;
    }
    writeln!(out, "The answer was best in {} of {}.", count_right(&leads), leads.len())
}

fn count_right(leads: &[f64]) -> usize {
    leads.iter().filter(|&&lead| lead > 0.0).count()
}

/// How far the answer came out ahead of the best other move. A close result is played further.
fn lead(puzzle: &Decision, count: u32, rng: &mut impl Rng) -> f64 {
    let mut playouts = Playouts::of(puzzle);
    for _ in 0..MOST_ROUNDS {
        playouts.play(count, 0.0, rng);
        if playouts.leads().all(|(lead, reach)| lead > reach)
            || playouts.leads().any(|(lead, reach)| lead < -reach)
        {
            break;
        }
    }
    playouts.leads().map(|(lead, _)| lead).fold(f64::MAX, f64::min)
}
