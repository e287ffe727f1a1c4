//! One contestant against a field of another.

use std::error::Error;

use indicatif::{ParallelProgressIterator, ProgressBar};
use ludo::game::{Dice, DiceKey};
use ludo::rules::{Colour, Position};
use rand::RngExt;
use rayon::prelude::*;

use crate::contestant::{Contestant, Mind, MindOptions};
use crate::table;

#[derive(clap::Args)]
pub struct Options {
    /// Who is measured: random, cautious, easy, normal or expert. With teams it plays both colours of its team
    #[arg(long, default_value = "normal")]
    bot: Contestant,
    /// Who takes the other seats
    #[arg(long, default_value = "random")]
    field: Contestant,
    /// How many games, rounded up so that every seat plays each deal of the dice
    #[arg(long, default_value_t = 20_000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    #[command(flatten)]
    table: table::Options,
    #[command(flatten)]
    mind: MindOptions,
}

#[derive(Clone, Copy)]
pub struct Match<'a> {
    pub bot: Contestant,
    pub field: Contestant,
    pub mind: Mind<'a>,
    pub opening: Position,
    pub seed: u64,
}

#[derive(Default)]
pub struct Score {
    games: u64,
    wins: u64,
    rolls: u64,
}

pub fn run(options: &Options) -> Result<String, Box<dyn Error + Send + Sync>> {
    let (bot, field, seed) = (options.bot, options.field, options.table.seed);
    let (mind, opening) = (options.mind.load()?, options.table.opening()?);
    let contest = Match { bot, field, mind, opening, seed };
    let score = contest.play(options.games, table::progress_bar(0));

    let Score { games, wins, rolls } = score;
    let (low, high) = wilson_interval(wins, games);
    Ok(format!(
        "{bot} against {field}: won {wins} of {games} games, {:.1}% (95% interval {:.1}% to {:.1}%), {} rolls a game",
        score.share(),
        100.0 * low,
        100.0 * high,
        (rolls + games / 2) / games,
    ))
}

impl Match<'_> {
    pub fn play(self, games: u32, bar: ProgressBar) -> Score {
        let seated = self.opening.seated();
        let deals = games.div_ceil(seated.len() as u32);
        bar.set_length(deals.into());
        (0..deals)
            .into_par_iter()
            .progress_with(bar)
            .flat_map_iter(|deal| seated.iter().map(move |seat| self.play_one(deal, seat)))
            .reduce(Score::default, |a, b| Score {
                games: a.games + b.games,
                wins: a.wins + b.wins,
                rolls: a.rolls + b.rolls,
            })
    }

    /// One game on the dice of `deal`, with the measured contestant at `seat`.
    fn play_one(self, deal: u32, seat: Colour) -> Score {
        let mut rng = table::rng(self.seed, deal.into());
        let mut dice = Dice::new(DiceKey(rng.random()));
        let (mut position, mut rolls) = (self.opening, 0);
        while let Ok(turn) = position.roll(dice.roll(position.turn())) {
            let in_field = position.rules().are_opponents(seat, position.turn());
            let contestant = if in_field { self.field } else { self.bot };
            let next = match contestant.choose(&turn, self.mind, &mut rng) {
                Some(step) => turn.play(step.from).ok(),
                None => turn.pass(),
            };
            position = next.expect("a contestant moves legally, and passes only when it must");
            rolls += 1;
        }
        Score { games: 1, wins: position.winners().contains(seat).into(), rolls }
    }
}

impl Score {
    /// In percent.
    pub fn share(&self) -> f64 {
        100.0 * self.wins as f64 / self.games as f64
    }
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
