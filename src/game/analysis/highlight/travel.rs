//! How far and how soon a colour's pieces went.

use super::Kind;
use super::find::{Count, Find, best_turn, tally};
use crate::game::analysis::{History, Play};
use crate::rules::{Colour, DiceRule, Help, Position, Progress};

/// With two dice, a turn must be so many squares longer to be as unusual.
const SECOND_DIE: usize = 7;

pub fn big_turn(history: &History, colour: Colour) -> Option<Find> {
    let find = best_turn(history, colour, squares_moved, |squares| Kind::BigTurn { squares })?;
    let ordinary = if history.end.rules().dice == DiceRule::Two { SECOND_DIE } else { 0 };
    Some(Find { size: find.size.saturating_sub(ordinary), ..find })
}

pub fn first_to_goal(history: &History, colour: Colour) -> Option<Find> {
    let moment = first(history, colour, Progress::GOAL)?;
    Some(Find::at(moment, 1, Kind::FirstToGoal))
}

pub fn first_out(history: &History, colour: Colour) -> Option<Find> {
    let moment = first(history, colour, Progress::BEHIND_START)?;
    Some(Find::at(moment, 1, Kind::FirstOut))
}

pub fn reached_goal(history: &History, colour: Colour) -> Option<Find> {
    history.is_all_own(colour).then_some(())?;
    let (pieces, last) = tally(history, colour, arrivals);
    Some(Find::at(last, pieces, Kind::ReachedGoal { pieces }))
}

pub fn walked(history: &History, colour: Colour) -> Option<Find> {
    history.is_all_own(colour).then_some(())?;
    let moved: Count = |play, by| if play.before.turn() == by { squares_moved(play) } else { 0 };
    let (squares, last) = tally(history, colour, moved);
    Some(Find::at(last, squares, Kind::Walked { squares }))
}

pub fn took_part(history: &History, _: Colour) -> Option<Find> {
    Some(Find::at(history.plays.len().checked_sub(1)?, 1, Kind::TookPart))
}

fn arrivals(play: &Play, colour: Colour) -> usize {
    play.plan.moves().filter(|step| step.colour == colour && step.to == Progress::GOAL).count()
}

/// When a piece of `colour` came as far as `place`, if no piece had been so far before.
fn first(history: &History, colour: Colour, place: Progress) -> Option<usize> {
    let (moment, before, step) = history.plays.iter().enumerate().find_map(|(moment, play)| {
        Some((moment, play.before, play.plan.moves().find(|it| it.to >= place)?))
    })?;
    let so_far = |it| before.pieces(it).into_iter().flatten().filter(|&at| at >= place).count();
    let is_first =
        before.seated().iter().all(|it| so_far(it) == began_at_goal(history, &before, it));
    (is_first && step.colour == colour).then_some(moment)
}

/// How many pieces the rules and a helping hand put there. `later` has the colour, if it joined
/// late.
fn began_at_goal(history: &History, later: &Position, colour: Colour) -> usize {
    let pieces = history.position(0).pieces(colour).or(later.pieces(colour)).into_iter().flatten();
    let most = later.rules().pieces_arrived(later.helped().contains(colour).then_some(Help::Lot));
    pieces.filter(|&at| at == Progress::GOAL).count().min(most)
}

/// The flight of a capturer to the goal is no walk.
fn squares_moved(play: &Play) -> usize {
    play.plan.moves().map(|step| step.walk().count()).sum()
}
