//! `ludo-lab audit`: whether the review's figures mean something, over many games.

use std::io::{self, Write};

use indicatif::ParallelProgressIterator;
use ludo::bot::Level;
use ludo::bot::expert::{Evaluator, Network};
use ludo::coach::{ChoiceAnalysis, Coaching, Review};
use ludo::game::{Action, DiceKey, Due, Game, Player, Setup};
use ludo::rules::{ByColour, Colour};
use ludo::story::History;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use crate::highlights::{Told, print_shares};
use crate::{calibration, coaching, puzzles, table};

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
    /// Print only the grades and the reasons, in games where random play takes a seat too
    #[arg(long, conflicts_with_all = ["highlights", "chances"])]
    coach: bool,
    /// Print only whether the puzzles' answers are right
    #[arg(long, conflicts_with_all = ["highlights", "chances", "coach"])]
    puzzles: bool,
    #[command(flatten)]
    puzzle_options: puzzles::Options,
    #[command(flatten)]
    table: table::Options,
}

pub fn run(options: &Options, out: &mut impl Write) -> io::Result<()> {
    options.table.opening().map_err(io::Error::other)?;
    type Part<W> = fn(&Options, &mut W) -> io::Result<()>;
    let parts: [(bool, Part<_>); 5] = [
        (false, print_luck_and_choices),
        (options.chances, print_calibration),
        (options.highlights, print_highlights),
        (options.coach, print_coaching),
        (options.puzzles, |it, out| {
            puzzles::print(&it.puzzle_options, it.games, it.table.seed, out)
        }),
    ];
    let wants_all = parts.iter().all(|part| !part.0);
    for (index, (_, print)) in parts.into_iter().filter(|part| part.0 || wants_all).enumerate() {
        write!(out, "{}", if index == 0 { "" } else { "\n" })?;
        print(options, out)?;
    }
    Ok(())
}

fn print_highlights(options: &Options, out: &mut impl Write) -> io::Result<()> {
    let told = |deal| Told::of(&play(options, deal, |colour| Some(level(deal, colour))));
    print_shares(&each_deal(options, told), out)
}

fn print_coaching(options: &Options, out: &mut impl Write) -> io::Result<()> {
    const PLAYERS: [Option<Level>; 4] =
        [None, Some(Level::Easy), Some(Level::Normal), Some(Level::Expert)];
    let name = |player: Option<Level>| player.map_or("random", Level::name);
    let games = each_deal(options, |deal| {
        let player = |colour: Colour| PLAYERS[(deal as usize + colour as usize) % PLAYERS.len()];
        let analysis = weighed(&History::of(&play(options, deal, player)));
        Vec::from_iter(
            options
                .table
                .seats()
                .iter()
                .map(|colour| (name(player(colour)), Coaching::of(&analysis, colour))),
        )
    });
    coaching::print(&games.concat(), &PLAYERS.map(name), out)
}

fn weighed(history: &History) -> ChoiceAnalysis {
    let mut analysis = ChoiceAnalysis::of_all(history);
    analysis.advance(&mut Evaluator::new(Network::built_in()), usize::MAX);
    analysis
}

/// In games of mixed bots, each level takes each seat in turn.
fn level(deal: u32, colour: Colour) -> Level {
    Level::ALL[(deal as usize + colour as usize) % Level::ALL.len()]
}

fn print_luck_and_choices(options: &Options, out: &mut impl Write) -> io::Result<()> {
    let games = each_deal(options, |deal| {
        let mut review = Review::new(&play(options, deal, |colour| Some(level(deal, colour))));
        review.advance(&mut Evaluator::new(Network::built_in()), usize::MAX);
        let analysis = weighed(review.history());
        let seat = |colour| {
            (
                level(deal, colour),
                review.summary(colour).luck,
                coaching::given_away(&analysis, colour),
            )
        };
        Vec::from_iter(options.table.seats().iter().map(seat))
    });
    writeln!(out, "Points a game, with 95% intervals\nlevel            luck     given away")?;
    for &level in Level::ALL {
        let seats = games.iter().flatten().filter(|seat| seat.0 == level);
        let luck = mean_and_interval(seats.clone().map(|seat| seat.1).collect());
        let given_away = mean_and_interval(seats.map(|seat| seat.2).collect());
        writeln!(out, "{:6} {luck:>14} {given_away:>14}", level.name())?;
    }
    Ok(())
}

/// The chances are those of good play, so Experts play these games.
fn print_calibration(options: &Options, out: &mut impl Write) -> io::Result<()> {
    let tenths = |deal| calibration::tenths(&play(options, deal, |_| Some(Level::Expert)));
    calibration::print(&each_deal(options, tenths), out)
}

fn each_deal<T: Send>(options: &Options, work: impl Fn(u32) -> T + Send + Sync) -> Vec<T> {
    let bar = table::progress_bar(options.games.into());
    (0..options.games).into_par_iter().progress_with(bar).map(work).collect()
}

/// With no level, a colour plays any ending of its hand.
fn play(options: &Options, deal: u32, level: impl Fn(Colour) -> Option<Level>) -> Game {
    let seated = options.table.seats();
    let seat = |colour| {
        seated.contains(colour).then(|| Player::Bot(level(colour).unwrap_or(Level::Easy)).into())
    };
    let mut setup = Setup::new(ByColour::from_fn(seat));
    setup.rules = options.table.rules;
    let mut rng = table::rng(options.table.seed, deal.into());
    let mut game = Game::new(setup, DiceKey(rng.random())).expect("the seats fit the rules");
    while game.due() != Due::Nothing {
        let plan = game.turn().and_then(|turn| match level(turn.position().turn()) {
            Some(level) => Some(level.plan(&turn).0),
            None => turn.endings().choose(&mut rng).map(|it| it.0),
        });
        let moves = plan.map(|plan| {
            Vec::from_iter(plan.moves().map(|it| Action::BotMoveWith(it.from, it.roll)))
        });
        for action in moves.unwrap_or(vec![Action::BotRoll]) {
            game.apply(action).expect("a bot does what is due");
        }
    }
    game
}

fn mean_and_interval(chances: Vec<f32>) -> String {
    let points: Vec<f64> = chances.iter().map(|&chance| 100.0 * f64::from(chance)).collect();
    let (mean, reach) = table::mean_and_reach(&points);
    format!("{mean:.1} ± {reach:.1}")
}
