use std::cmp::Reverse;

use crate::rules::{Move, Progress, Turn};

/// Spares everyone it can. Otherwise it does what a small child would: it takes a piece to the
/// goal, brings one out, runs into the home column or onto a star, or helps the last one catch up.
pub fn choose(turn: &Turn<'_>) -> Option<Move> {
    turn.moves().max_by_key(|step| {
        (
            step.captures.is_empty(),
            step.to == Progress::GOAL,
            step.from == Progress::YARD,
            step.from <= Progress::LAST_ON_TRACK && step.to > Progress::LAST_ON_TRACK,
            step.to.is_star(),
            Reverse(step.from),
        )
    })
}
