//! How far and how soon a colour's pieces went.

use super::Kind;
use super::find::{Find, best_turn, tally};
use crate::game::Participant;
use crate::rules::{Colour, DiceRule, Help, Position, Progress};
use crate::story::{History, Play};

/// With two dice, a turn must be so many squares longer to be as unusual.
const SECOND_DIE: usize = 7;

pub fn big_turn(history: &History, who: Participant) -> Option<Find> {
    let find = best_turn(history, who, squares_moved, |squares| Kind::BigTurn { squares })?;
    let ordinary = if history.end.rules().dice == DiceRule::Two { SECOND_DIE } else { 0 };
    Some(Find { size: find.size.saturating_sub(ordinary), ..find })
}

pub fn first_to_goal(history: &History, who: Participant) -> Option<Find> {
    let moment = first_arrival(history, who)?;
    Some(Find::at(moment, 1, Kind::FirstToGoal))
}

pub fn reached_goal(history: &History, who: Participant) -> Option<Find> {
    let (pieces, last) = tally(history, who, arrivals);
    Some(Find::at(last, pieces, Kind::ReachedGoal { pieces }))
}

fn arrivals(play: &Play, colour: Colour) -> usize {
    play.plan.moves().filter(|step| step.colour == colour && step.to == Progress::GOAL).count()
}

/// When `who` brought a piece to the goal, if no piece had been brought there before.
fn first_arrival(history: &History, who: Participant) -> Option<usize> {
    let (moment, before, step) = history.plays.iter().enumerate().find_map(|(moment, play)| {
        Some((moment, play.before, play.plan.moves().find(|step| step.to == Progress::GOAL)?))
    })?;
    let so_far = |colour| {
        before.pieces(colour).into_iter().flatten().filter(|&at| at == Progress::GOAL).count()
    };
    let is_first = before
        .seated()
        .iter()
        .all(|colour| so_far(colour) == began_at_goal(history, &before, colour));
    (is_first && step.colour == who.colour && history.plays[moment].is_with(who)).then_some(moment)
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
