//! Command-line tools for checking and measuring Ludo's rules and bots.

mod arena;
mod audit;
mod bench;
mod book;
mod calibration;
mod cautious;
mod check;
mod coaching;
mod contestant;
mod highlights;
mod lines;
mod luck;
mod newcomer;
mod playouts;
mod program;
mod puzzles;
mod query;
mod table;
mod train;
mod weights;

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use contestant::MindOptions;
use ludo::bot::Level;
use ludo::game::{Dice, DiceKey};
use ludo::rules::{Colour, Hand, Position, Rules};

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Answer each `POSITION | DIE [| RULES]` line of standard input with every legal move
    ///
    /// With several dice, DIE is the whole throw, such as 62, and the answer is every position that
    /// it can lead to.
    Step,
    /// Answer each `POSITION | DIE [| RULES]` line of standard input with a bot's move
    ///
    /// With several dice, DIE is the whole throw, such as 62, and the answer is the position that
    /// the bot's whole hand leads to.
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
    /// Count the leaves of the tree of all throws and moves
    Perft {
        /// How many throws deep; with one die each takes 6 to 24 times as long as the last
        #[arg(value_parser = clap::value_parser!(u8).range(..=20))]
        depth: u8,
        /// Such as "x,x,x,x/-/x,x,x,x/- r 0"
        #[arg(allow_hyphen_values = true)]
        position: String,
        /// House rules, such as "dice=two safe=none"
        #[arg(long, default_value = "", hide_default_value = true)]
        rules: Rules,
    },
    /// Play one bot against a field of another, and print its share of the wins
    Arena(arena::Options),
    /// Make Expert's weights by self-play
    Train(train::Options),
    /// Print a book of puzzles, each checked by playouts
    Puzzles(book::Options),
    /// Measure the rules' and Expert's speed on one core, beside their plain versions
    Bench(bench::Options),
    /// Replay a shared game, verify its dice, and print the result and the review's figures
    Check {
        /// The text of a game, or a text with its link
        file: PathBuf,
    },
    /// Check the review, the coach and the puzzles over many games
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
        Command::Perft { depth, position, rules } => {
            let position = Position::parse(&position, rules).unwrap_or_else(|error| {
                let complaint = format!("invalid value '{position}' for '<POSITION>': {error}\n");
                clap::Error::raw(clap::error::ErrorKind::ValueValidation, complaint).exit()
            });
            let throws: Vec<_> = rules.throws().map(|(hand, _)| hand).collect();
            writeln!(out, "{}", perft(&position, &throws, depth))?
        }
        Command::Arena(options) => {
            writeln!(out, "{}", arena::run(&options).map_err(io::Error::other)?)?
        }
        Command::Train(options) => train::run(&options, out)?,
        Command::Puzzles(options) => book::run(&options, out)?,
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

fn perft(position: &Position, throws: &[Hand], depth: u8) -> u64 {
    if depth == 0 || position.is_won() {
        return 1;
    }
    let turns = throws.iter().filter_map(|&hand| position.throw(hand).ok());
    let leaves = |next: Position| perft(&next, throws, depth - 1);
    if position.rules().has_several_dice() {
        turns.flat_map(|turn| turn.endings()).map(|(_, end)| leaves(end)).sum()
    } else {
        turns.flat_map(|turn| turn.outcomes()).map(|(_, next)| leaves(next)).sum()
    }
}
