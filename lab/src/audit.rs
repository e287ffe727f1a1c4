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
use crate::table;

#[derive(clap::Args)]
pub struct Options {
    /// How many games of mixed bots, and as many again of Experts alone
    #[arg(long, default_value_t = 4000, value_parser = clap::value_parser!(u32).range(2..))]
    games: u32,
    /// Print only the shares of the highlights and stories, which is much quicker
    #[arg(long)]
    highlights: bool,
    #[command(flatten)]
    table: table::Options,
}

pub fn run(options: &Options, out: &mut impl Write) -> io::Result<()> {
    options.table.opening().map_err(io::Error::other)?;
    if !options.highlights {
        print_luck_and_choices(options, out)?;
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
    let games = each_deal(options, |deal| {
        let mut review = Review::new(&play(options, deal, |_| Level::Expert));
        let rolls = review.history().plays.len();
        review.advance(&mut Evaluator::new(Network::built_in()), rolls + 1);
        let mut tenths = [Tenth::default(); 10];
        for chances in &review.chances()[..rolls] {
            for colour in options.table.seats().iter() {
                let tenth = &mut tenths[((chances[colour] * 10.0) as usize).min(9)];
                tenth.moments += 1.0;
                tenth.given += f64::from(chances[colour]);
                tenth.won += f64::from(review.history().end.winners().contains(colour));
            }
        }
        tenths
    });
    writeln!(out, "\nChances in games of Experts\n   tenth  given    won   moments")?;
    for index in 0..10 {
        let sum = |part: fn(&Tenth) -> f64| games.iter().map(|it| part(&it[index])).sum::<f64>();
        let moments = sum(|it| it.moments);
        let [given, won] = [sum(|it| it.given), sum(|it| it.won)].map(|it| 100.0 * it / moments);
        let range = format!("{}-{}%", 10 * index, 10 * index + 10);
        if moments > 0.0 {
            writeln!(out, "{range:>8} {given:5.1}% {won:5.1}% {moments:9}")?;
        }
    }
    Ok(())
}

/// The moments at which a colour's chance lay in one tenth.
#[derive(Clone, Copy, Default)]
struct Tenth {
    moments: f64,
    given: f64,
    won: f64,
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
