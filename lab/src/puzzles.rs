//! Whether the puzzles' answers are right, for `ludo-lab audit`. Each move is played out many
//! times, on the same dice as the others and with their luck taken out.

use std::io::{self, Write};

use indicatif::ParallelProgressIterator;
use ludo::bot::expert::{Evaluator, Network, best_at_a_glance};
use ludo::coach::{Decision, Difficulty, PUZZLES_A_DAY, PuzzleSearch};
use ludo::game::{Dice, DiceKey};
use ludo::rules::{Colour, Position};
use rand::RngExt;
use rayon::prelude::*;

use crate::luck::Luck;
use crate::table;

/// Five to a day from 2027-01-01. An audit of fewer games takes as few puzzles.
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
    let count = games.min(MOST);
    let bar = table::progress_bar(count.into());
    let indices = (0..count as usize).into_par_iter().progress_with(bar);
    let leads: Vec<f64> =
        indices.map(|index| lead(&puzzle(index), options.playouts, seed)).collect();
    writeln!(out, "Puzzles, played out\nkind       count  right  lead in points")?;
    for number in 0..PUZZLES_A_DAY.min(leads.len()) {
        let own = Vec::from_iter(leads.iter().copied().skip(number).step_by(PUZZLES_A_DAY));
        let (kind, mean) = (format!("{:?}", Difficulty::of(number)), table::mean_and_reach(&own).0);
        writeln!(out, "{kind:10} {:5} {:6} {:15.1}", own.len(), count_right(&own), 100.0 * mean)?;
    }
    writeln!(out, "The answer was best in {} of {}.", count_right(&leads), leads.len())
}

fn count_right(leads: &[f64]) -> usize {
    leads.iter().filter(|&&lead| lead > 0.0).count()
}

fn puzzle(index: usize) -> Decision {
    // The first 28 days of each month are sure to exist.
    let day = index / PUZZLES_A_DAY;
    let date = format!("2027-{:02}-{:02}", 1 + day / 28, 1 + day % 28);
    let mut search = PuzzleSearch::new(&date, index % PUZZLES_A_DAY);
    search
        .advance(&mut Evaluator::new(Network::built_in()), usize::MAX)
        .expect("the search has no limit")
}

/// How far the answer came out ahead of the best other move. A close result is played further.
fn lead(puzzle: &Decision, playouts: u32, seed: u64) -> f64 {
    let mut results = vec![Vec::new(); puzzle.ranking.len()];
    let mut round = 0;
    loop {
        round += 1;
        for deal in (round - 1) * playouts..round * playouts {
            let key = DiceKey(table::rng(seed, deal.into()).random());
            for (own, rated) in results.iter_mut().zip(&puzzle.ranking) {
                own.push(play_out(rated.end, puzzle.colour(), key));
            }
        }
        let lead_over = |other: &Vec<f64>| {
            table::mean_and_reach(&Vec::from_iter(results[0].iter().zip(other).map(|(a, b)| a - b)))
        };
        let leads = Vec::from_iter(results[1..].iter().map(lead_over));
        let is_clear = leads.iter().all(|it| it.0 > it.1) || leads.iter().any(|it| it.0 < -it.1);
        if is_clear || round == MOST_ROUNDS {
            return leads.iter().map(|it| it.0).fold(f64::MAX, f64::min);
        }
    }
}

/// A win is 1, less the luck that it took. Everyone plays what looks best to Expert at a glance.
fn play_out(mut position: Position, colour: Colour, key: DiceKey) -> f64 {
    let (network, rules) = (Network::built_in(), position.rules());
    let (mut dice, mut judge, mut scales) =
        (Dice::new(key), Evaluator::new(network), Luck::new(network, rules));
    let mut luck = 0.0;
    while let Ok(turn) = position.throw(rules.throw(|| dice.roll(position.turn()))) {
        luck += scales.of(&turn)[colour];
        position = best_at_a_glance(&mut judge, &turn).0;
    }
    f64::from(position.winners().contains(colour)) - luck
}
