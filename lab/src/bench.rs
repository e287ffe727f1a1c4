//! `ludo-lab bench`: the engine's speed on one core, each figure beside the plain version's.

#[path = "../../tests/rules/model.rs"]
mod model;

use std::hint::black_box;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use ludo::bot::Level;
use ludo::bot::expert::{Evaluator, Judge, Network, Search};
use ludo::game::{Dice, DiceKey};
use ludo::rules::{Hand, Position, Roll, Rules, Turn};
use model::Model;
use rand::rngs::ChaCha20Rng;
use rand::{Rng, RngExt};

use crate::table;

#[derive(clap::Args)]
pub struct Options {
    /// How long to measure each figure, in milliseconds
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u64).range(1..))]
    millis: u64,
    /// House rules for Expert's figures. The random games are always classic
    #[arg(long, default_value = "", hide_default_value = true)]
    rules: Rules,
}

pub fn run(options: &Options, out: &mut impl Write) -> io::Result<()> {
    let span = Duration::from_millis(options.millis);
    let (mut rng, opening) = (table::rng(1, 0), opening(Rules::CLASSIC));
    let fast = rate(span, || random_game(opening, &mut rng));
    let plain = rate(span, || random_model_game(&mut rng));
    writeln!(
        out,
        "Random four-player games: {fast:.0} games/s (plain model: {plain:.0} a second)"
    )?;

    let (choices, mut network) = (choices_in_games(options.rules), Network::built_in());
    let [fast_positions, fast_move] = thinking(span, &choices, &mut Evaluator::new(network));
    let [positions, per_move] = thinking(span, &choices, &mut network);
    writeln!(out, "Evaluation: {fast_positions:.0} positions/s (plain: {positions:.0} a second)")?;
    writeln!(out, "Expert, with a choice: {fast_move:.3} ms a move (plain: {per_move:.3} ms)")
}

fn opening(rules: Rules) -> Position {
    table::opening(4, rules).expect("four can play")
}

/// How many times a second `work` runs.
fn rate(span: Duration, mut work: impl FnMut()) -> f64 {
    let (began, mut count) = (Instant::now(), 0_u32);
    while began.elapsed() < span {
        work();
        count += 1;
    }
    f64::from(count) / began.elapsed().as_secs_f64()
}

/// A roll, and a fraction of 2^32 with which to pick a move, from one draw.
fn draw(rng: &mut ChaCha20Rng) -> (usize, u64) {
    let scaled = u64::from(rng.next_u32()) * 6;
    ((scaled >> 32) as usize, scaled & u64::from(u32::MAX))
}

fn pick(fraction: u64, count: usize) -> usize {
    ((fraction * count as u64) >> 32) as usize
}

fn random_game(mut position: Position, rng: &mut ChaCha20Rng) {
    loop {
        let (face, fraction) = draw(rng);
        if position.advance(Roll::ALL[face], |count| pick(fraction, count)).is_err() {
            break;
        }
    }
    black_box(position);
}

fn random_model_game(rng: &mut ChaCha20Rng) {
    let rules = model::Rules::new();
    let mut model = Model::opening([true; 4], [0; 4], &rules);
    while !model.is_won() {
        let (face, fraction) = draw(rng);
        let mut outcomes = model.outcomes(face as i32 + 1);
        model = outcomes.swap_remove(pick(fraction, outcomes.len())).1;
    }
    black_box(model);
}

/// Every turn with more than one ending in a few games of Normal bots.
fn choices_in_games(rules: Rules) -> Vec<(Position, Hand)> {
    let (mut choices, mut rng) = (Vec::new(), table::rng(1, 1));
    for _ in 0..8 {
        let (mut position, mut dice) = (opening(rules), Dice::new(DiceKey(rng.random())));
        while let Ok(turn) = position.throw(rules.throw(|| dice.roll(position.turn()))) {
            choices.extend((turn.endings().len() > 1).then_some((position, turn.hand())));
            position = Level::Normal.plan(&turn).1;
        }
    }
    choices
}

/// Positions a second and milliseconds a move, in whole rounds of the same searches.
fn thinking(span: Duration, choices: &[(Position, Hand)], judge: &mut impl Judge) -> [f64; 2] {
    let turns: Vec<Turn<'_>> =
        choices.iter().filter_map(|choice| choice.0.throw(choice.1).ok()).collect();
    let mut positions = 0;
    let rounds = rate(span, || {
        positions = turns.iter().map(|turn| Search::new(turn).advance(judge, usize::MAX)).sum();
    });
    [rounds * positions as f64, 1000.0 / (rounds * turns.len() as f64)]
}
