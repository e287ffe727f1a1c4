//! Who could capture a piece with one throw.

use crate::rules::{Colour, Move, Plan, Position, Progress};

/// The opponent who could capture the piece of `colour` at `place` with the very next throw.
pub fn next_hunter(position: &Position, colour: Colour, place: Progress) -> Option<Colour> {
    let square = place.square(colour)?;
    let hits = |step: &Move| {
        step.captures.contains(colour) && step.landing.square(step.colour) == Some(square)
    };
    position.rules().are_opponents(position.turn(), colour).then_some(())?;
    in_any_throw(position, &|plan| Some(plan.moves().find(hits)?.colour))
}

/// An opponent who, if it were to roll, could capture the piece of `colour` at `place`.
pub fn hunter(position: &Position, colour: Colour, place: Progress) -> Option<Colour> {
    let mut rollers = position.seated().iter();
    rollers.find_map(|other| next_hunter(&position.with_turn(other), colour, place))
}

fn in_any_throw(position: &Position, find: &dyn Fn(Plan) -> Option<Colour>) -> Option<Colour> {
    position.rules().throws().find_map(|(hand, _)| {
        let mut found = None;
        position.throw(hand).ok()?.each_plan(|plan, _| found = found.or_else(|| find(plan)));
        found
    })
}
