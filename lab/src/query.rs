//! Answers to a `POSITION | THROW [| RULES]` line.

use std::error::Error;

use ludo::bot::Level;
use ludo::rules::{Hand, Move, Position, Rules};

use crate::contestant::Mind;
use crate::lines::Answer;

/// The line again, then each legal move with the position that it leads to. With several dice, each
/// position that the whole hand can lead to.
pub fn step(line: &str) -> Answer {
    let (position, hand) = parse(line, Rules::CLASSIC)?;
    let turn = position.throw(hand)?;
    let outcomes: Vec<String> = if position.rules().has_several_dice() {
        let mut ends: Vec<_> = turn.endings().iter().map(|(_, end)| end.to_string()).collect();
        ends.sort();
        ends
    } else {
        turn.outcomes().map(|(step, next)| format!("{} > {next}", name(step))).collect()
    };
    Ok(format!("{line} => {}", outcomes.join(" ; ")))
}

/// The bot's move. With several dice, the position that its whole hand leads to.
pub fn choose(line: &str, bot: Level, mind: Mind<'_>, default_rules: Rules) -> Answer {
    let (position, hand) = parse(line, default_rules)?;
    let (plan, end) = mind.plan(bot, &position.throw(hand)?);
    Ok(if position.rules().has_several_dice() { end.to_string() } else { name(plan.first()) })
}

fn name(step: Option<Move>) -> String {
    step.map_or_else(|| "pass".to_owned(), |step| step.from.to_string())
}

fn parse(line: &str, default_rules: Rules) -> Result<(Position, Hand), Box<dyn Error>> {
    let fields: Vec<&str> = line.split('|').map(str::trim).collect();
    let (position, throw, rules) = match fields[..] {
        [position, throw] => (position, throw, default_rules),
        [position, throw, rules] => (position, throw, rules.parse()?),
        _ => return Err("a line is POSITION | DIE, or POSITION | DIE | RULES".into()),
    };
    Ok((Position::parse(position, rules)?, throw.parse()?))
}
