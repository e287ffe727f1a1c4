//! Answers to a `POSITION | DIE [| RULES]` line.

use std::error::Error;

use ludo::bot::Level;
use ludo::rules::{Move, Position, Roll, Rules};

use crate::contestant::Mind;
use crate::lines::Answer;

/// The line again, then each legal move with the position that it leads to.
pub fn step(line: &str) -> Answer {
    let (position, roll) = parse(line, Rules::CLASSIC)?;
    let outcomes: Vec<String> = (position.roll(roll)?.outcomes())
        .map(|(step, next)| format!("{} > {next}", name(step)))
        .collect();
    Ok(format!("{line} => {}", outcomes.join(" ; ")))
}

pub fn choose(line: &str, bot: Level, mind: Mind<'_>, default_rules: Rules) -> Answer {
    let (position, roll) = parse(line, default_rules)?;
    Ok(name(mind.choose(bot, &position.roll(roll)?)))
}

fn name(step: Option<Move>) -> String {
    step.map_or_else(|| "pass".to_owned(), |step| step.from.to_string())
}

fn parse(line: &str, default_rules: Rules) -> Result<(Position, Roll), Box<dyn Error>> {
    let fields: Vec<&str> = line.split('|').map(str::trim).collect();
    let (position, roll, rules) = match fields[..] {
        [position, roll] => (position, roll, default_rules),
        [position, roll, rules] => (position, roll, rules.parse()?),
        _ => return Err("a line is POSITION | DIE, or POSITION | DIE | RULES".into()),
    };
    Ok((Position::parse(position, rules)?, roll.parse()?))
}
