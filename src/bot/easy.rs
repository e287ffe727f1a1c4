use std::cmp::Reverse;

use crate::rules::{Move, Plan, Position, Progress, Turn};

/// Spares everyone it can, unless it needs a capture to open its home. Otherwise it does what a
/// small child would: it takes a piece to the goal, brings one out, runs into the home column or
/// onto a star, or helps the last one catch up.
pub fn plan(turn: &Turn<'_>) -> (Plan, Position) {
    let rules = turn.position().rules();
    let needs_capture = turn.position().is_home_closed(turn.position().mover());
    super::best_ending(turn, |plan, _| {
        let count = |holds: &dyn Fn(&Move) -> bool| plan.moves().filter(holds).count();
        let captures = count(&|step| !step.captures.is_empty());
        (
            needs_capture && captures > 0,
            Reverse(captures),
            count(&|step| step.to == Progress::GOAL),
            count(&|step| step.from == Progress::YARD),
            count(&|step| {
                step.from <= Progress::LAST_ON_TRACK && step.to > Progress::LAST_ON_TRACK
            }),
            count(&|step| rules.shelters(step.to)),
            Reverse(plan.moves().map(|step| step.from).max()),
        )
    })
}
