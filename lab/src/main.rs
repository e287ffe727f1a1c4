//! Command-line tools for checking and measuring Ludo's rules and bots.

mod arena;
mod audit;
mod bench;
mod cautious;
mod check;
mod contestant;
mod highlights;
mod lines;
mod query;
mod table;
mod train;

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use contestant::MindOptions;
use ludo::bot::Level;
use ludo::game::{Dice, DiceKey};
use ludo::rules::{Colour, Position, Roll, Rules};

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Answer each `POSITION | DIE [| RULES]` line of standard input with every legal move
    Step,
    /// Answer each `POSITION | DIE [| RULES]` line of standard input with a bot's move
    Choose {
        /// The bot that chooses
        #[arg(long, value_parser = level_parser())]
        bot: Level,
        /// House rules for the lines that give none, such as "enter=one-or-six teams=on"
        #[arg(long, default_value = "", hide_default_value = true)]
        rules: Rules,
        #[command(flatten)]
        mind: MindOptions,
    },
    /// Count the leaves of the tree of all rolls and moves
    Perft {
        /// How many rolls deep; each takes 6 to 24 times as long as the last
        #[arg(value_parser = clap::value_parser!(u8).range(..=20))]
        depth: u8,
        /// Such as "x,x,x,x/-/x,x,x,x/- r 0"
        #[arg(allow_hyphen_values = true)]
        position: Position,
    },
    /// Play one bot against a field of another, and print its share of the wins
    Arena(arena::Options),
    /// Make Expert's weights from nothing, by self-play on all cores
    Train(train::Options),
    /// Measure the rules' and Expert's speed on one core, beside their plain versions
    Bench(bench::Options),
    /// Replay a shared game, verify its dice, and print the result and the review's figures
    Check {
        /// The text of a game, or a text with its link
        file: PathBuf,
    },
    /// Check the review's luck, choices, chances and highlights over many games
    Audit(audit::Options),
    /// Print a colour's first rolls under a dice key
    Dice {
        /// 64 hex digits
        key: DiceKey,
        /// red, green, yellow or blue
        colour: Colour,
        /// How many rolls
        n: u64,
    },
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.iter().map(|level| level.name())).try_map(|name| {
        Level::ALL.iter().copied().find(|level| level.name() == name).ok_or("unknown level")
    })
}

fn main() -> ExitCode {
    match run(Cli::parse().command, &mut io::stdout().lock()) {
        Ok(status) => status,
        // The reader has had enough, as `head` does.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command, out: &mut impl Write) -> io::Result<ExitCode> {
    match command {
        Command::Step => return lines::answer_each(out, query::step),
        Command::Choose { bot, rules, mind } => {
            let mind = mind.load().map_err(io::Error::other)?;
            return lines::answer_each(out, |line| query::choose(line, bot, mind, rules));
        }
        Command::Perft { depth, position } => writeln!(out, "{}", perft(&position, depth))?,
        Command::Arena(options) => {
            writeln!(out, "{}", arena::run(&options).map_err(io::Error::other)?)?
        }
        Command::Train(options) => train::run(&options, out)?,
        Command::Bench(options) => bench::run(&options, out)?,
        Command::Check { file } => check::run(&file, out)?,
        Command::Audit(options) => audit::run(&options, out)?,
        Command::Dice { key, colour, n } => {
            let mut dice = Dice::new(key);
            for index in 0..n {
                write!(out, "{}{}", if index == 0 { "" } else { " " }, dice.roll(colour))?;
            }
            writeln!(out)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn perft(position: &Position, depth: u8) -> u64 {
    if depth == 0 || position.is_won() {
        return 1;
    }
    let turns = Roll::ALL.into_iter().filter_map(|roll| position.roll(roll).ok());
    turns.flat_map(|turn| turn.outcomes()).map(|(_, next)| perft(&next, depth - 1)).sum()
}
