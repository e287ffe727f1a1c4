//! One contestant against a field of another.

use indicatif::{ParallelProgressIterator, ProgressBar, ProgressStyle};
use ludo::game::{Dice, DiceKey};
use ludo::rules::{Colour, Colours, Position, PositionError, Rules};
use rand::rngs::ChaCha20Rng;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::contestant::Contestant;

#[derive(clap::Args)]
pub struct Options {
    /// Who is measured: random, or a bot's level. With teams it plays both colours of its team
    #[arg(long, default_value = "normal")]
    bot: Contestant,
    /// Who takes the other seats
    #[arg(long, default_value = "random")]
    field: Contestant,
    /// How many games, rounded up so that every seat plays each deal of the dice
    #[arg(long, default_value_t = 20_000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// How many seats
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(2..=4))]
    players: u8,
    /// House rules, such as "enter=one-or-six teams=on"
    #[arg(long, default_value = "", hide_default_value = true)]
    rules: Rules,
    /// The same seed plays the same games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Outcome {
    won: bool,
    rolls: u32,
}

pub fn run(options: &Options) -> Result<String, PositionError> {
    let seated = Colours::such_that(|colour| match colour {
        Colour::Red | Colour::Yellow => true,
        Colour::Green => options.players > 2,
        Colour::Blue => options.players > 3,
    });
    let opening = Position::opening(seated, Colour::Red, options.rules)?;
    let deals = options.games.div_ceil(options.players.into());
    let games = u64::from(deals) * u64::from(options.players);

    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left");
    let bar = ProgressBar::new(deals.into()).with_style(style.expect("the template is valid"));
    let (wins, rolls) = (0..deals)
        .into_par_iter()
        .progress_with(bar)
        .flat_map_iter(|deal| seated.iter().map(move |seat| play(options, opening, deal, seat)))
        .map(|outcome| (u64::from(outcome.won), u64::from(outcome.rolls)))
        .reduce(|| (0, 0), |a, b| (a.0 + b.0, a.1 + b.1));

    let (low, high) = wilson_interval(wins, games);
    Ok(format!(
        "{} against {}: won {wins} of {games} games, {:.1}% (95% interval {:.1}% to {:.1}%), {} rolls a game",
        options.bot,
        options.field,
        100.0 * wins as f64 / games as f64,
        100.0 * low,
        100.0 * high,
        (rolls + games / 2) / games,
    ))
}

/// One game on the dice of `deal`, with the measured contestant at `seat`.
fn play(options: &Options, mut position: Position, deal: u32, seat: Colour) -> Outcome {
    let mut rng = ChaCha20Rng::seed_from_u64(options.seed);
    rng.set_stream(deal.into());
    let mut dice = Dice::new(DiceKey(rng.random()));
    let mut rolls = 0;
    while let Ok(turn) = position.roll(dice.roll(position.turn())) {
        let in_field = options.rules.are_opponents(seat, position.turn());
        let contestant = if in_field { options.field } else { options.bot };
        let next = match contestant.choose(&turn, &mut rng) {
            Some(step) => turn.play(step.from).ok(),
            None => turn.pass(),
        };
        position = next.expect("a contestant moves legally, and passes only when it must");
        rolls += 1;
    }
    Outcome { won: position.winners().contains(seat), rolls }
}

/// The 95% Wilson score interval, which stays within 0 and 1 however few the games.
fn wilson_interval(wins: u64, games: u64) -> (f64, f64) {
    const Z: f64 = 1.959_964;
    let (wins, games) = (wins as f64, games as f64);
    let centre = (wins + Z * Z / 2.0) / (games + Z * Z);
    let reach = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt() / (games + Z * Z);
    ((centre - reach).max(0.0), (centre + reach).min(1.0))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_for_81_of_263_is_the_textbook_one() {
        let (low, high) = super::wilson_interval(81, 263);
        assert_eq!(format!("{low:.4} {high:.4}"), "0.2553 0.3662");
    }
}
