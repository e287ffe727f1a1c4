use crate::rules::{Colour, Move, Position, Progress, Square, Turn};

// Worth is counted in tenths of a step.
const STEP: i32 = 10;
const OUT_OF_THE_YARD: i32 = 250;
const IN_THE_HOME_COLUMN: i32 = 120;
const ON_A_STAR: i32 = 25;
const IN_A_BLOCKADE: i32 = 15;

// The chance in a hundred that one pursuer captures a piece.
const RISK_WITHIN_A_ROLL: i32 = 16;
const RISK_WITHIN_TWO_ROLLS: i32 = 4;

/// A capture or the goal comes first. Among equals, the move that leaves the best position.
pub fn choose(turn: &Turn<'_>) -> Option<Move> {
    turn.moves().max_by_key(|&step| {
        let after = turn.after(step);
        let scores = !step.captures.is_empty() || step.to == Progress::GOAL;
        let harm: i32 = (step.captures.iter())
            .map(|victim| progress_of(turn.position(), victim) - progress_of(&after, victim))
            .sum();
        (after.is_won(), scores, worth(&after, step.colour) + harm / 2)
    })
}

fn worth(position: &Position, colour: Colour) -> i32 {
    let pieces = position.pieces(colour).into_iter().flatten();
    let safety: i32 = pieces.map(|piece| safety(position, colour, piece)).sum();
    progress_of(position, colour) + safety
}

fn progress_of(position: &Position, colour: Colour) -> i32 {
    // Where fewer than four pieces win, the spare ones matter much less than the leaders.
    let spare = 4 - position.rules().pieces_to_win();
    let pieces = position.pieces(colour).into_iter().flatten().enumerate();
    pieces.map(|(index, piece)| progress(piece) / if index < spare { 2 } else { 1 }).sum()
}

fn progress(piece: Progress) -> i32 {
    let Some(steps) = piece.steps().map(i32::from) else { return 0 };
    if piece > Progress::LAST_ON_TRACK {
        // A piece this safe gains little by moving, so rolls go to those still in the open.
        return progress(Progress::LAST_ON_TRACK) + IN_THE_HOME_COLUMN + steps - 50;
    }
    // The further a piece has come, the more it is worth hurrying.
    OUT_OF_THE_YARD + steps * STEP + steps * steps / 12
}

/// What shelter adds to a piece's worth, or danger takes from it.
fn safety(position: &Position, colour: Colour, piece: Progress) -> i32 {
    let Some(square) = piece.square(colour) else { return 0 };
    let company = position.pieces(colour).into_iter().flatten().filter(|&other| other == piece);
    if square.is_star() {
        ON_A_STAR
    } else if company.count() > 1 {
        IN_A_BLOCKADE
    } else {
        -progress(piece) * risk(position, colour, square) / 100
    }
}

fn risk(position: &Position, colour: Colour, square: Square) -> i32 {
    let mut risk = 0;
    for hunter in position.seated().iter() {
        let target = steps_to(square, hunter);
        let on_its_way =
            Progress::new(target).is_some_and(|place| place <= Progress::LAST_ON_TRACK);
        if !on_its_way || !position.rules().are_opponents(colour, hunter) {
            continue;
        }
        for piece in position.pieces(hunter).into_iter().flatten() {
            // Leaving the yard takes a six, so it counts as six steps.
            let gap = i32::from(target) - piece.steps().map_or(-6, i32::from);
            risk += match gap {
                1..=6 => RISK_WITHIN_A_ROLL,
                7..=12 => RISK_WITHIN_TWO_ROLLS,
                _ => 0,
            };
        }
    }
    risk
}

fn steps_to(square: Square, colour: Colour) -> u8 {
    (square.number() + 52 - Square::start_of(colour).number()) % 52
}
