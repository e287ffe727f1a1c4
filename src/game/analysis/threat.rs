//! What a colour could capture with its next throw.

use crate::rules::{Colour, Move, Plan, Position, Progress, Turn};

/// The opponent who could capture the piece of `colour` at `place` with the very next throw.
pub fn next_hunter(position: &Position, colour: Colour, place: Progress) -> Option<Colour> {
    let square = place.square(colour)?;
    let hits =
        |it: &Move| it.captures.contains(colour) && it.landing.square(it.colour) == Some(square);
    position.rules().are_opponents(position.turn(), colour).then_some(())?;
    in_any_throw(position, &|plan| Some(plan.moves().find(hits)?.colour))
}

/// An opponent who, if it were to roll, could capture the piece of `colour` at `place`.
pub fn hunter(position: &Position, colour: Colour, place: Progress) -> Option<Colour> {
    let mut rollers = position.seated().iter();
    rollers.find_map(|other| next_hunter(&position.with_turn(other), colour, place))
}

/// An opponent whom the piece of `colour` at `place` could capture, if that were to roll.
pub fn prey(position: &Position, colour: Colour, place: Progress) -> Option<Colour> {
    in_any_throw(&position.with_turn(colour), &|plan| victim(plan, place))
}

/// The same with the dice in hand.
pub fn prey_in_hand(turn: &Turn<'_>, place: Progress) -> Option<Colour> {
    in_any_plan(turn, &|plan| victim(plan, place))
}

/// The first colour that the piece which begins at `place` captures in `plan`.
fn victim(plan: Plan, mut place: Progress) -> Option<Colour> {
    plan.moves().find_map(|step| {
        (step.from == place).then(|| place = step.to)?;
        step.captures.iter().next()
    })
}

type Find<'a> = &'a dyn Fn(Plan) -> Option<Colour>;

fn in_any_throw(position: &Position, find: Find<'_>) -> Option<Colour> {
    let mut throws = position.rules().throws();
    throws.find_map(|(hand, _)| in_any_plan(&position.throw(hand).ok()?, find))
}

fn in_any_plan(turn: &Turn<'_>, find: Find<'_>) -> Option<Colour> {
    let mut found = None;
    turn.each_plan(|plan, _| found = found.or_else(|| find(plan)));
    found
}
