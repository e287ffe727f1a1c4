//! One contestant against a field of another.

use std::error::Error;
use std::ffi::OsString;

use indicatif::{ParallelProgressIterator, ProgressBar};
use ludo::game::{Dice, DiceKey};
use ludo::rules::{ByColour, Colour, Help, Position};
use rand::RngExt;
use rayon::prelude::*;

use crate::contestant::{Contestant, Mind, MindOptions};
use crate::luck::Luck;
use crate::program::Program;
use crate::table;

#[derive(clap::Args)]
pub struct Options {
    /// Who is measured: random, newcomer, cautious, easy, casual, normal, expert or program. With teams it plays both
    /// colours of its team
    #[arg(long, default_value = "normal")]
    bot: Contestant,
    /// Who takes the other seats
    #[arg(long, default_value = "random")]
    field: Contestant,
    /// How many games, rounded up so that every seat plays each deal of the dice
    #[arg(long, default_value_t = 20_000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Give the measured bot's colour a helping hand: little or lot
    #[arg(long, value_parser = help_level)]
    helping_hand: Option<Help>,
    /// Also print the share with the dice's luck taken out, which needs far fewer games
    #[arg(long)]
    without_luck: bool,
    #[command(flatten)]
    table: table::Options,
    #[command(flatten)]
    mind: MindOptions,
    /// The command of `program`: anything that answers as `choose` does
    #[arg(last = true)]
    command: Vec<OsString>,
}

#[derive(Clone, Copy)]
pub struct Match<'a> {
    pub bot: Contestant,
    pub field: Contestant,
    pub mind: Mind<'a>,
    pub program: &'a Program,
    pub opening: Position,
    pub help: Option<Help>,
    pub seed: u64,
    pub weighs_luck: bool,
}

/// How one game went for the measured contestant.
struct Outcome {
    is_won: bool,
    rolls: u64,
    luck: f64,
}

/// The games of each deal.
pub struct Score(Vec<Vec<Outcome>>);

pub fn run(options: &Options) -> Result<String, Box<dyn Error + Send + Sync>> {
    let Options { bot, field, without_luck: weighs_luck, .. } = *options;
    let seats_a_program = [bot, field].iter().any(|it| matches!(it, Contestant::Program));
    if seats_a_program == options.command.is_empty() {
        let example = "--field program -- ludo-lab choose --bot easy";
        return Err(format!("a seat for a program and its command go together: {example}").into());
    }
    let (mind, opening) = (options.mind.load()?, options.table.opening()?);
    let (program, seed) = (&Program::new(options.command.clone()), options.table.seed);
    let contest =
        Match { bot, field, mind, program, opening, help: options.helping_hand, seed, weighs_luck };
    let score = contest.play(options.games, table::progress_bar(0))?;

    let (wins, games) = (score.sum(|it| it.is_won.into()), score.sum(|_| 1));
    let (low, high) = wilson_interval(wins, games);
    let mut report = format!(
        "{bot} against {field}: won {wins} of {games} games, {:.1}% (95% interval {:.1}% to {:.1}%), {} rolls a game",
        score.share(),
        100.0 * low,
        100.0 * high,
        (score.sum(|it| it.rolls) + games / 2) / games,
    );
    if weighs_luck {
        let (share, reach) = score.share_without_luck();
        report += &format!("\nwithout luck: {share:.2}% ± {reach:.2}");
    }
    Ok(report)
}

fn help_level(name: &str) -> Result<Help, &'static str> {
    Help::ALL.into_iter().find(|help| help.name() == name).ok_or("use little or lot")
}

impl Match<'_> {
    pub fn play(self, games: u32, bar: ProgressBar) -> Result<Score, String> {
        let seated = self.opening.seated();
        let deals = games.div_ceil(seated.len() as u32);
        bar.set_length(deals.into());
        let each_seat = |deal| seated.iter().map(|seat| self.play_one(deal, seat)).collect();
        (0..deals)
            .into_par_iter()
            .progress_with(bar)
            .map(each_seat)
            .collect::<Result<_, _>>()
            .map(Score)
    }

    /// One game on the dice of `deal`, with the measured contestant at `seat`.
    fn play_one(self, deal: u32, seat: Colour) -> Result<Outcome, String> {
        let mut rng = table::rng(self.seed, deal.into());
        let mut dice = Dice::new(DiceKey(rng.random()));
        let (seated, rules) = (self.opening.seated(), self.opening.rules());
        let help = ByColour::from_fn(|colour| self.help.filter(|_| colour == seat));
        let opening = Position::opening_with_help(seated, help, self.opening.turn(), rules);
        let (mut position, mut rolls, mut luck) = (opening.map_err(|it| it.to_string())?, 0, 0.0);
        let mut scales = Luck::new(self.mind.network, rules);
        while let Ok(turn) = position.throw(rules.throw(|| dice.roll(position.turn()))) {
            if self.weighs_luck {
                luck += scales.of(&turn)[seat];
            }
            let in_field = rules.are_opponents(seat, position.turn());
            let contestant = if in_field { self.field } else { self.bot };
            rolls += turn.hand().thrown().len() as u64;
            position = contestant.play(&turn, self.mind, self.program, &mut rng)?;
        }
        Ok(Outcome { is_won: position.winners().contains(seat), rolls, luck })
    }
}

impl Score {
    /// In percent.
    pub fn share(&self) -> f64 {
        100.0 * self.sum(|it| it.is_won.into()) as f64 / self.sum(|_| 1) as f64
    }

    /// In percent, with the reach of its 95% interval. The games of a deal count as one sample.
    fn share_without_luck(&self) -> (f64, f64) {
        let earned = |game: &Outcome| 100.0 * (f64::from(game.is_won) - game.luck);
        let mean = |deal: &Vec<Outcome>| deal.iter().map(earned).sum::<f64>() / deal.len() as f64;
        table::mean_and_reach(&self.0.iter().map(mean).collect::<Vec<_>>())
    }

    fn sum(&self, part: impl Fn(&Outcome) -> u64) -> u64 {
        self.0.iter().flatten().map(part).sum()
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
