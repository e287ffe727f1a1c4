//! Reads the lines of a shared text.

use super::lines::{Line, Wrapping, openings};
use super::reader::Reader;
use super::setting::{Setting, compact};
use super::text::move_text;
use super::{Fault, MAX_ROLLS, Problem, ShareError};
use crate::game::record::Entry;
use crate::game::{Due, Game};
use crate::rules::{Colour, Move, Roll};

/// What one line of a game says.
enum Statement {
    Setting(Setting),
    /// With the [`letters`] after the roll: none if the move comes on a later line.
    Turn(Colour, Roll, String),
    Entry(Entry),
    OtherDie,
}

/// Reads the lines after the title.
pub(super) fn read(format: u32, lines: &[Line<'_>]) -> Result<Game, ShareError> {
    let end = (0..lines.len()).find(|&at| is_end(&lines[at..]));
    let lines = &lines[..end.unwrap_or(lines.len())];
    if lines.iter().filter_map(|line| turn(&letters(line.text))).nth(MAX_ROLLS).is_some() {
        return Err(ShareError::TooManyRolls);
    } else if end.is_none() {
        return Err(ShareError::CutShort);
    }
    let runs = runs(lines);
    let (mut reader, wrapping) = (Reader::new(format), Wrapping::of(&runs));
    for mut run in runs {
        while let Some(first) = run.first() {
            let locate = |fault| ShareError::InText(first.number, fault);
            let count = read_statement(&mut reader, run, &wrapping);
            run = &run[count.map_err(|problem| problem.into_error(format, locate))?..];
        }
    }
    reader.end()
}

/// Groups each line that begins a statement with those after it that do not.
fn runs<'a>(mut lines: &'a [Line<'a>]) -> Vec<&'a [Line<'a>]> {
    let mut runs = Vec::new();
    while !lines.is_empty() {
        let next = (1..lines.len()).find(|&at| begins_statement(&lines[at..]));
        runs.extend(lines.split_off(..next.unwrap_or(lines.len())));
    }
    runs
}

pub(super) fn begins_statement(lines: &[Line<'_>]) -> bool {
    openings(lines).any(|(_, opening)| {
        let name = opening.split_once(':').map(|(name, _)| name);
        let is_setting = Setting::names().any(|known| name == Some(known));
        is_setting || turn(&letters(&opening)).or_else(|| phrase(&letters(&opening))).is_some()
    })
}

fn is_end(lines: &[Line<'_>]) -> bool {
    let is_ornament = |c: char| !c.is_alphanumeric();
    // Punctuation alone is not the start of the word: it may close the line before.
    lines[0].text.contains(['e', 'E'])
        && openings(lines).any(|(_, opening)| opening.trim_matches(is_ornament) == "end")
}

/// Reads the statement that `run` begins with, and returns how many lines it took. Any others in
/// the run are stray lines, which are then refused by their own number.
fn read_statement(
    reader: &mut Reader,
    run: &[Line<'_>],
    wrapping: &Wrapping,
) -> Result<usize, Problem> {
    let wrapped = wrapping.wrapped(run);
    let parse = |count: usize| Ok((count, statement(&wrapping.joined(&run[..count]))?));
    let (count, statement) = match (parse(run.len()), parse(wrapped)) {
        // Any words would pass for the rest of a name, so only the width can tell.
        (Ok((_, Statement::Setting(Setting::Seat(..)))), seat) => seat?,
        (Ok(whole), _) | (_, Ok(whole)) => whole,
        // A new kind of line among the turns would have come with a new format.
        (_, Err(Problem::Unknown)) if reader.game().is_ok() && !begins_statement(run) => {
            return Err(Fault::unreadable(run[0].text).into());
        }
        (_, Err(Problem::Unknown)) => return Err(Problem::Unknown),
        (_, Err(problem)) => parse(1).map_err(|_: Problem| problem)?,
    };
    match statement {
        Statement::Setting(setting) => reader.set(setting),
        Statement::Turn(colour, roll, said) => read_turn(reader, colour, roll, &said),
        Statement::Entry(entry) => reader.enter(entry),
        Statement::OtherDie => reader.use_other_die(),
    }?;
    Ok(count)
}

fn statement(line: &str) -> Result<Statement, Problem> {
    let is_one_word = |name: &str| !name.trim().contains(' ');
    let is_known = |name: &str| Setting::names().any(|known| known == compact(name));
    match (turn(&letters(line)).or_else(|| phrase(&letters(line))), line.split_once(':')) {
        (Some(Statement::Turn(_, _, said)), _) if !is_outcome(&said) => {
            Err(Fault::IllegalMove.into())
        }
        (Some(statement), _) => Ok(statement),
        (None, Some((name, value))) if is_one_word(name) || is_known(name) => {
            Setting::parse(&compact(name), value).map(Statement::Setting)
        }
        (None, _) => Err(Fault::unreadable(line).into()),
    }
}

/// A line without its spaces and punctuation, in lower case.
fn letters(line: &str) -> String {
    compact(line).replace([':', ',', '.'], "")
}

fn phrase(letters: &str) -> Option<Statement> {
    match letters {
        "correctroll" => Some(Statement::Entry(Entry::CorrectRoll)),
        "takeback" => Some(Statement::Entry(Entry::TakeBack)),
        "playon" => Some(Statement::Entry(Entry::PlayOn)),
        "otherdie" => Some(Statement::OtherDie),
        _ => None,
    }
}

fn turn(letters: &str) -> Option<Statement> {
    Colour::ALL.into_iter().find_map(|colour| {
        let (roll, said) = letters.strip_prefix(colour.name())?.split_at_checked(1)?;
        Some(Statement::Turn(colour, roll.parse().ok()?, said.to_owned()))
    })
}

/// Whether the letters after a roll have the form of a pass or a move, or are none.
fn is_outcome(said: &str) -> bool {
    let is_place = |place: &str| ["yard", "goal"].contains(&place) || place.parse::<u8>().is_ok();
    let mut clauses = said.split("captures");
    let places = clauses.next().and_then(|step| step.split_once("to"));
    let is_move = places.is_some_and(|(from, to)| is_place(from) && is_place(to))
        && clauses.all(|victim| victim.parse::<Colour>().is_ok());
    is_move || said == "pass" || said.is_empty()
}

fn read_turn(reader: &mut Reader, colour: Colour, roll: Roll, said: &str) -> Result<(), Fault> {
    let game = reader.game()?;
    match game.due() {
        Due::Nothing => return Err(Fault::NotAllowed),
        _ if game.position().turn() != colour => {
            return Err(Fault::OthersTurn(game.position().turn()));
        }
        Due::Roll => reader.roll(roll)?,
        Due::Move(_) => reader.confirm_roll(roll)?,
    }
    match reader.game()?.turn() {
        None if said == "pass" => Ok(()),
        None => Err(Fault::IllegalMove),
        Some(_) if said.is_empty() => Ok(()),
        Some(turn) => {
            // Who is captured may be left out.
            let is_said = |&step: &Move| {
                let rest = letters(&move_text(step)).strip_prefix(said).map(str::to_owned);
                rest.is_some_and(|rest| rest.is_empty() || rest.starts_with("captures"))
            };
            let step = turn.moves().find(is_said).ok_or(Fault::IllegalMove)?;
            reader.enter(Entry::Move(step.from))
        }
    }
}
