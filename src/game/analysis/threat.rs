//! What a colour could capture with its next throw.

use crate::rules::{Colour, Move, Plan, Position, Progress, Turn};

/// Whether some throw of the colour to roll could capture the piece of `colour` at `place`.
pub fn is_in_reach(position: &Position, colour: Colour, place: Progress) -> bool {
    let square = place.square(colour);
    let hits = |it: Move| it.captures.contains(colour) && it.landing.square(it.colour) == square;
    let mut is_hit = false;
    each_next_plan(position, &mut |plan| is_hit |= plan.moves().any(hits));
    is_hit
}

/// Shows `visit` every way to play every throw that can come next.
pub fn each_next_plan(position: &Position, visit: &mut dyn FnMut(Plan)) {
    for (hand, _) in position.rules().throws().filter(|_| !position.is_won()) {
        Turn::new(position, hand).each_plan(|plan, _| visit(plan));
    }
}
