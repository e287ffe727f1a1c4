//! Reads the lines of a shared text.

use super::lines::{MessageLine, Wrapping, openings};
use super::moves::{Said, letters};
use super::reader::{Handover, Reader};
use super::setting::{Setting, compact};
use super::{Fault, MAX_ROLLS, Problem, ShareError};
use crate::game::record::Entry;
use crate::game::{Due, Game};
use crate::rules::{Colour, Roll};

/// What one line of a game says.
enum Statement {
    Setting(Setting),
    /// A throw, with the [`letters`] that follow its dice. They are empty if its moves come on a
    /// later line.
    Turn(Colour, Vec<Roll>, String),
    Entry(Entry),
    Handover(Handover),
    OtherDie,
}

/// Reads the lines after the title.
pub(super) fn read(format: u32, lines: &[MessageLine<'_>]) -> Result<Game, ShareError> {
    let end = (0..lines.len()).find(|&at| is_end(&lines[at..]));
    let lines = &lines[..end.unwrap_or(lines.len())];
    if has_too_many_rolls(lines) {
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

pub(super) fn has_too_many_rolls(lines: &[MessageLine<'_>]) -> bool {
    lines.len() > MAX_ROLLS
        && lines.iter().filter_map(|line| turn(&letters(line.text))).nth(MAX_ROLLS).is_some()
}

/// Groups each line that begins a statement with those after it that do not.
fn runs<'a>(mut lines: &'a [MessageLine<'a>]) -> Vec<&'a [MessageLine<'a>]> {
    let mut runs = Vec::new();
    while !lines.is_empty() {
        let next = (1..lines.len()).find(|&at| begins_statement(&lines[at..]));
        runs.extend(lines.split_off(..next.unwrap_or(lines.len())));
    }
    runs
}

pub(super) fn begins_statement(lines: &[MessageLine<'_>]) -> bool {
    openings(lines).any(|(_, opening)| {
        let name = opening.split_once(':').map(|(name, _)| name);
        let is_setting = Setting::names().any(|known| name == Some(known));
        is_setting || turn(&letters(&opening)).or_else(|| phrase(&letters(&opening))).is_some()
    })
}

fn is_end(lines: &[MessageLine<'_>]) -> bool {
    let is_ornament = |c: char| !c.is_alphanumeric();
    // Punctuation alone is not the start of the word: it may close the line before.
    lines[0].text.contains(['e', 'E'])
        && openings(lines).any(|(_, opening)| opening.trim_matches(is_ornament) == "end")
}

/// Reads the statement that `run` begins with, and returns how many lines it took. Any others in
/// the run are stray lines, which are then refused by their own number.
fn read_statement(
    reader: &mut Reader,
    run: &[MessageLine<'_>],
    wrapping: &Wrapping,
) -> Result<usize, Problem> {
    let wrapped = wrapping.wrapped(run);
    let parse = |count: usize| Ok((count, statement(&wrapping.joined(&run[..count]))?));
    let (count, statement) = match (parse(run.len()), parse(wrapped)) {
        // A name can hold any words, so only the line's width shows whether the next line continues
        // it.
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
        Statement::Turn(colour, dice, said) => read_turn(reader, colour, &dice, &said),
        Statement::Entry(entry) => reader.enter(entry),
        Statement::Handover(handover) => reader.announce(handover),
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

fn phrase(letters: &str) -> Option<Statement> {
    match letters {
        "correctroll" => Some(Statement::Entry(Entry::CorrectRoll)),
        "takeback" => Some(Statement::Entry(Entry::TakeBack)),
        "finishforus" => Some(Statement::Entry(Entry::FinishForUs)),
        "stopfinishing" => Some(Statement::Entry(Entry::StopFinishing)),
        "playon" => Some(Statement::Entry(Entry::PlayOn)),
        "takeover" => Some(Statement::Handover(Handover::TakeOver)),
        "giveback" => Some(Statement::Handover(Handover::GiveBack)),
        "otherdie" => Some(Statement::OtherDie),
        _ => None,
    }
}

fn turn(letters: &str) -> Option<Statement> {
    Colour::ALL.into_iter().find_map(|colour| {
        let (mut dice, mut rest) = (Vec::new(), letters.strip_prefix(colour.name())?);
        loop {
            let (roll, said) = rest.split_at_checked(1)?;
            dice.push(roll.parse().ok()?);
            match said.strip_prefix('+') {
                Some(more) => rest = more,
                None => return Some(Statement::Turn(colour, dice, said.to_owned())),
            }
        }
    })
}

/// Whether the letters after a throw have the form of a pass or of moves, or are none.
fn is_outcome(said: &str) -> bool {
    said == "pass" || said.is_empty() || said.split("then").all(|part| Said::read(part).is_some())
}

fn read_turn(reader: &mut Reader, colour: Colour, dice: &[Roll], said: &str) -> Result<(), Fault> {
    let game = reader.game()?;
    match game.due() {
        Due::Nothing => return Err(Fault::NotAllowed),
        _ if game.position().turn() != colour => {
            return Err(Fault::OthersTurn(game.position().turn()));
        }
        Due::Roll => read_dice(reader, dice)?,
        Due::Move(_) => reader.confirm_hand(dice)?,
    }
    let game = reader.game()?;
    match said {
        "" if game.hand().is_some() => Ok(()),
        _ if game.is_throwing() => Err(Fault::NotAThrow),
        "pass" if game.hand().is_none() => Ok(()),
        _ => said.split("then").try_for_each(|letters| {
            let (turn, said) = (reader.game()?.turn(), Said::read(letters));
            let step =
                turn.zip(said).and_then(|(turn, said)| turn.moves().find(|it| said.fits(it)));
            reader.play(step)
        }),
    }
}

fn read_dice(reader: &mut Reader, dice: &[Roll]) -> Result<(), Fault> {
    for (index, &roll) in dice.iter().enumerate() {
        if index > 0 && !reader.game()?.is_throwing() {
            return Err(Fault::NotAThrow);
        }
        reader.roll(roll)?;
    }
    Ok(())
}
