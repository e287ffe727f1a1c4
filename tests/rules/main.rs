//! The rules, tested by name, against worked cases, and against a plain model.

mod board;
mod classic;
mod effect;
mod family;
mod hands;
mod house;
mod model;
mod notation;
mod properties;
mod vectors;
mod world;

use ludo::rules::{Position, Refusal, Roll, Turn};

/// Reads `POSITION` or `POSITION | RULES`.
fn position(text: &str) -> Position {
    let (position, rules) = text.split_once('|').unwrap_or((text, ""));
    Position::parse(position, rules.parse().unwrap()).unwrap()
}

fn turn(position: &Position, pips: u8) -> Turn<'_> {
    position.roll(Roll::try_from(pips).unwrap()).unwrap()
}

/// Each legal move as `FROM > POSITION`, or else `pass > POSITION`.
fn outcomes(position: &Position, pips: u8) -> Vec<String> {
    let outcomes = turn(position, pips).outcomes();
    outcomes
        .map(|(step, next)| match step {
            Some(step) => format!("{} > {next}", step.from),
            None => format!("pass > {next}"),
        })
        .collect()
}

/// Each position that a whole throw can lead to, sorted.
fn endings(position: &Position, throw: &str) -> Vec<String> {
    let endings = position.throw(throw.parse().unwrap()).unwrap().endings();
    let mut endings: Vec<_> = endings.iter().map(|(_, end)| end.to_string()).collect();
    endings.sort();
    endings
}

#[track_caller]
fn assert_moves<const N: usize>(text: &str, pips: u8, expected: [&str; N]) {
    let moves: Vec<_> = turn(&position(text), pips).moves().map(|m| m.from.to_string()).collect();
    assert_eq!(moves, expected);
}

#[track_caller]
fn assert_leads_to(text: &str, pips: u8, outcome: &str) {
    let outcomes = outcomes(&position(text), pips);
    assert!(outcomes.iter().any(|found| found == outcome), "{outcome} is not in {outcomes:#?}");
}

fn refusal(text: &str, pips: u8, from: &str) -> Refusal {
    turn(&position(text), pips).find(from.parse().unwrap()).unwrap_err()
}
