//! A yardstick for the arena: someone new to Ludo, who makes every obvious move.

use ludo::rules::{Move, Plan, Position, Progress, Turn};
use rand::Rng;
use rand::seq::SliceRandom;

/// A capture, or else the goal, coming out, the home column, a star, or else any piece.
pub fn plan(turn: &Turn<'_>, rng: &mut impl Rng) -> (Plan, Position) {
    let rules = turn.position().rules();
    let obvious: [&dyn Fn(&Move) -> bool; 5] = [
        &|step| !step.captures.is_empty(),
        &|step| step.to == Progress::GOAL,
        &|step| step.from == Progress::YARD,
        &|step| step.from <= Progress::LAST_ON_TRACK && step.to > Progress::LAST_ON_TRACK,
        &|step| step.to.square(step.colour).is_some_and(|square| rules.is_safe(square)),
    ];
    let mut endings = turn.endings().to_vec();
    endings.shuffle(rng);
    let counts = |plan: Plan| obvious.map(|holds| plan.moves().filter(holds).count());
    endings.into_iter().max_by_key(|&(plan, _)| counts(plan)).expect("a turn has a move or a pass")
}
