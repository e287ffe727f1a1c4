//! `ludo-lab audit`: whether the review's figures mean something, over many games.

use std::io::{self, Write};

use indicatif::ParallelProgressIterator;
use ludo::bot::Level;
use ludo::bot::expert::{Evaluator, Network};
use ludo::game::analysis::Review;
use ludo::game::{Action, DiceKey, Due, Game, Player, Setup};
use ludo::rules::{ByColour, Colour};
use rand::RngExt;
use rayon::prelude::*;

use crate::highlights::{Told, print_shares};
use crate::{calibration, table};

#[derive(clap::Args)]
pub struct Options {
    /// How many games of mixed bots, and as many again of Experts alone
    #[arg(long, default_value_t = 4000, value_parser = clap::value_parser!(u32).range(2..))]
    games: u32,
    /// Print only the shares of the highlights and stories, which is much quicker
    #[arg(long)]
    highlights: bool,
    /// Print only how well the chances match the outcomes
    #[arg(long, conflicts_with = "highlights")]
    chances: bool,
    #[command(flatten)]
    table: table::Options,
}

pub fn run(options: &Options, out: &mut impl Write) -> io::Result<()> {
    options.table.opening().map_err(io::Error::other)?;
    if options.chances {
        return print_calibration(options, out);
    }
    if !options.highlights {
        print_luck_and_choices(options, out)?;
        writeln!(out)?;
        print_calibration(options, out)?;
        writeln!(out)?;
    }
    let told = |deal| Told::of(&play(options, deal, |colour| level(deal, colour)));
    print_shares(&each_deal(options, told), out)
}

/// In games of mixed bots, each level takes each seat in turn.
fn level(deal: u32, colour: Colour) -> Level {
    Level::ALL[(deal as usize + colour as usize) % 3]
}

fn print_luck_and_choices(options: &Options, out: &mut impl Write) -> io::Result<()> {
    let games = each_deal(options, |deal| {
        let mut review = Review::new(&play(options, deal, |colour| level(deal, colour)));
        review.advance(&mut Evaluator::new(Network::built_in()), usize::MAX);
        let seats = options.table.seats().iter();
        seats.map(|colour| (level(deal, colour), review.summary(colour))).collect::<Vec<_>>()
    });
    writeln!(out, "Points a game, with 95% intervals\nlevel            luck     given away")?;
    for &level in Level::ALL {
        let seats = games.iter().flatten().filter(|seat| seat.0 == level);
        let luck = mean_and_interval(seats.clone().map(|seat| seat.1.luck).collect());
        let given_away = mean_and_interval(seats.map(|seat| seat.1.given_away).collect());
        writeln!(out, "{:6} {luck:>14} {given_away:>14}", level.name())?;
    }
    Ok(())
}

/// The chances are those of good play, so Experts play these games.
fn print_calibration(options: &Options, out: &mut impl Write) -> io::Result<()> {
    let tenths = |deal| calibration::tenths(&play(options, deal, |_| Level::Expert));
    calibration::print(&each_deal(options, tenths), out)
}

fn each_deal<T: Send>(options: &Options, work: impl Fn(u32) -> T + Send + Sync) -> Vec<T> {
    let bar = table::progress_bar(options.games.into());
    (0..options.games).into_par_iter().progress_with(bar).map(work).collect()
}

fn play(options: &Options, deal: u32, level: impl Fn(Colour) -> Level) -> Game {
    let seated = options.table.seats();
    let seat = |colour| seated.contains(colour).then(|| Player::Bot(level(colour)).into());
    let mut setup = Setup::new(ByColour::from_fn(seat));
    setup.rules = options.table.rules;
    let key = DiceKey(table::rng(options.table.seed, deal.into()).random());
    let mut game = Game::new(setup, key).expect("the seats fit the rules");
    while game.due() != Due::Nothing {
        let step = game.turn().and_then(|turn| level(turn.position().turn()).choose(&turn));
        let action = step.map_or(Action::BotRoll, |step| Action::BotMoveWith(step.from, step.roll));
        game.apply(action).expect("a bot does what is due");
    }
    game
}

fn mean_and_interval(chances: Vec<f32>) -> String {
    let points: Vec<f64> = chances.iter().map(|&it| 100.0 * f64::from(it)).collect();
    let (mean, reach) = table::mean_and_reach(&points);
    format!("{mean:.1} ± {reach:.1}")
}
