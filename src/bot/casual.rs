use std::cmp::Reverse;

use crate::rules::{Colour, Move, Plan, Position, Progress, Square, Turn};

/// What a Casual robot does when nothing is to be captured or brought to the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Liking {
    FrontPiece,
    RearPiece,
    Chase,
    Stars,
}

impl Liking {
    /// The liking of the robot at this colour: Rusty, Pip, Zap or Bolt.
    pub fn of(robot: Colour) -> Self {
        [Self::FrontPiece, Self::RearPiece, Self::Chase, Self::Stars][robot as usize]
    }

    /// How much the robot likes this move, which leads to `end`. More is better.
    fn rate(self, step: Move, end: &Position) -> i32 {
        let to_go = i32::from(step.from.to_go());
        match self {
            Self::FrontPiece => -to_go,
            Self::RearPiece => to_go,
            Self::Chase => gap_to_prey(step, end).map_or(0, |gap| i32::from(Square::COUNT - gap)),
            Self::Stars => i32::from(end.rules().shelters(step.to)),
        }
    }
}

/// Captures and the goal come first. Then it opens its blockades, enters its home column, follows
/// its liking, or else moves its front piece. It never looks at what could capture it.
pub fn plan(turn: &Turn<'_>) -> (Plan, Position) {
    let (liking, colour) = (Liking::of(turn.position().turn()), turn.position().mover());
    super::best_ending(turn, |plan, end| {
        let count = |holds: fn(&Move) -> bool| plan.moves().filter(holds).count();
        let squares = end.occupied(colour).filter_map(|place| place.square(colour));
        (
            end.is_won(),
            count(|step| !step.captures.is_empty() || step.to == Progress::GOAL),
            Reverse(squares.filter(|&square| end.has_blockade(colour, square)).count()),
            count(|step| step.from <= Progress::LAST_ON_TRACK && step.to > Progress::LAST_ON_TRACK),
            plan.moves().map(|step| liking.rate(step, end)).sum::<i32>(),
            plan.moves().map(|step| step.from).min(),
        )
    })
}

/// How far the piece then stands behind the nearest one that it could capture.
fn gap_to_prey(step: Move, end: &Position) -> Option<u8> {
    let opponents =
        end.seated().iter().filter(|&other| end.rules().are_opponents(step.colour, other));
    let prey = opponents.flat_map(|opponent| end.exposed(opponent).seen_by(step.colour));
    let ahead = prey.filter(|&place| place > step.to && place <= Progress::LAST_ON_TRACK);
    ahead.map(|place| step.to.to_go() - place.to_go()).min()
}
