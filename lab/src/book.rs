//! `ludo-lab puzzles`: finds the book's puzzles in bots' games. See `docs/coach.md`.

use std::io::{self, Write};

use indicatif::ParallelProgressIterator;
use ludo::bot::Level;
use ludo::bot::expert::{Evaluator, Network, Search};
use ludo::coach::{Decision, PUZZLES_A_DAY, Reason};
use ludo::rules::{Colour, Hand, Move, Position, Progress, Roll, Rules};
use ludo::story::Play;
use rand::{Rng, RngExt};
use rayon::prelude::*;

use crate::playouts::Playouts;
use crate::table;

/// Outside these chances of winning, the game is as good as decided.
const OPEN_GAME: std::ops::Range<f32> = 0.12..0.9;
/// More pieces on the track, or on one square, are hard to take in on a phone.
const MOST_ON_TRACK: usize = 10;
const MOST_ON_A_SQUARE: usize = 2;
/// The playouts must put the answer ahead of every other move by this much, beyond their interval.
const LEAST_LEAD: f64 = 0.005;
/// A six opens the most choices, and would otherwise be the roll in most puzzles.
const MOST_SIXES_A_DAY: usize = 2;
const PLAYOUTS_IN_A_ROUND: u32 = 24;
const MOST_ROUNDS: u32 = 3;

#[derive(clap::Args)]
pub struct Options {
    /// How many days of five puzzles. The app's book is assets/puzzles.txt
    #[arg(long, default_value_t = 365, value_parser = clap::value_parser!(u32).range(1..))]
    days: u32,
    /// The same seed gives the same book
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A day's puzzles, from easy to hard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// One of two moves, and much the better.
    Plain,
    /// Nothing can be captured, so the danger has to be seen.
    Quiet,
    /// Three or four moves.
    Crowded,
    /// A star, the goal or a capture tempts, and is wrong.
    Tempting,
    /// A capture is wrong.
    Poisoned,
}

impl Kind {
    pub const ALL: [Self; PUZZLES_A_DAY] =
        [Self::Plain, Self::Quiet, Self::Crowded, Self::Tempting, Self::Poisoned];

    /// How far the answer is ahead of every other move, in chance of winning. Expert is wrong
    /// more often where it turns a tempting move down, so those need more.
    fn margin(self) -> f32 {
        [0.06, 0.035, 0.03, 0.045, 0.04][self as usize]
    }

    fn suits(self, puzzle: &Decision) -> bool {
        let moves = Vec::from_iter(puzzle.ranking.iter().filter_map(|rated| rated.plan.first()));
        let captures = |step: &Move| !step.captures.is_empty();
        let is_star = |step: &Move| {
            step.to.square(step.colour).is_some_and(|square| Rules::CLASSIC.is_safe(square))
        };
        let tempts = |step: &Move| captures(step) || step.to == Progress::GOAL || is_star(step);
        let is_of_its_kind = match self {
            Self::Plain => moves.len() == 2 && !tempts(&moves[1]),
            Self::Quiet => !moves.iter().any(captures) && !moves[1..].iter().any(tempts),
            Self::Crowded => moves.len() > 2,
            Self::Tempting => !tempts(&moves[0]) && moves.iter().any(tempts),
            Self::Poisoned => !captures(&moves[0]) && moves.iter().any(captures),
        };
        is_of_its_kind
            && puzzle.margin() >= self.margin()
            && OPEN_GAME.contains(&puzzle.ranking[0].chance)
    }
}

pub fn run(options: &Options, out: &mut impl Write) -> io::Result<()> {
    let days =
        (0..options.days).into_par_iter().progress_with(table::progress_bar(options.days.into()));
    // The audit's dice come from streams below 2^32.
    let days: Vec<_> = days
        .map(|number| day(&mut table::rng(options.seed, 1 << 32 | u64::from(number))))
        .collect();
    days.concat().iter().try_for_each(|play| writeln!(out, "{} | {}", play.before, play.hand))
}

/// Five puzzles that teach different things. The rarest kind is found first, while all are open.
fn day(rng: &mut impl Rng) -> Vec<Play> {
    let mut found = Vec::new();
    for kind in Kind::ALL.into_iter().rev() {
        found.push(find(kind, &found, rng));
    }
    found.iter().rev().map(|puzzle| puzzle.play).collect()
}

fn find(kind: Kind, found: &[Decision], rng: &mut impl Rng) -> Decision {
    let mut judge = Evaluator::new(Network::built_in());
    let taught = Vec::from_iter(found.iter().map(Decision::reason));
    let is_six = |puzzle: &Decision| puzzle.play.hand.thrown() == [Roll::SIX];
    let takes_six = found.iter().filter(|puzzle| is_six(puzzle)).count() < MOST_SIXES_A_DAY;
    let is_wanted = |puzzle: &Decision| {
        (takes_six || !is_six(puzzle))
            && kind.suits(puzzle)
            && can_be_explained(puzzle)
            && !taught.iter().any(|&other| puzzle.reason().teaches_the_same_as(other))
    };
    loop {
        let mut position =
            table::opening(rng.random_range(2..=4), Rules::CLASSIC).expect("two to four can play");
        while let Ok(turn) = position.throw(Hand::from(Roll::ALL[rng.random_range(0..6)])) {
            let mut solved = |depth| Decision::solve(&turn, depth, &mut judge).filter(is_wanted);
            // A glance rules most positions out cheaply.
            if is_easy_to_see(&position)
                && let Some(puzzle) = solved(0).and_then(|_| solved(Search::MAX_DEPTH))
                && is_borne_out(&puzzle, rng)
            {
                return puzzle;
            }
            position = Level::Normal.plan(&turn).1;
        }
    }
}

fn is_easy_to_see(position: &Position) -> bool {
    let squares_of = |colour| {
        position.pieces(colour).into_iter().flatten().filter_map(move |place| place.square(colour))
    };
    let squares = Vec::from_iter(Colour::ALL.into_iter().flat_map(squares_of));
    let company = |square| squares.iter().filter(|&other| other == square).count();
    squares.len() <= MOST_ON_TRACK
        && squares.iter().all(|square| company(square) <= MOST_ON_A_SQUARE)
}

/// Whichever wrong move is tried, there is something to say against it.
fn can_be_explained(puzzle: &Decision) -> bool {
    let against = |plan| Reason::instead_of(&puzzle.play, &Play { plan, ..puzzle.play });
    puzzle.ranking[1..].iter().all(|wrong| against(wrong.plan) != Reason::BestChance)
}

fn is_borne_out(puzzle: &Decision, rng: &mut impl Rng) -> bool {
    let mut playouts = Playouts::of(puzzle);
    for _ in 0..MOST_ROUNDS {
        playouts.play(PLAYOUTS_IN_A_ROUND, LEAST_LEAD, rng);
        if playouts.leads().all(|(lead, reach)| lead - reach > LEAST_LEAD) {
            return true;
        }
        if playouts.leads().any(|(lead, _)| lead < 4.0 * LEAST_LEAD) {
            return false;
        }
    }
    false
}
