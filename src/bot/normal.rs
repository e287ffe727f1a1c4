use crate::rules::{Colour, DiceRule, Enter, Plan, Position, Progress, Rules, Square, Turn};

// Worth is counted in tenths of a step.
const STEP: i32 = 10;
const OUT_OF_THE_YARD: i32 = 250;
/// Where any roll brings a piece out, being out is worth one ordinary roll.
const OUT_WITH_ANY_ROLL: i32 = 35;
const IN_THE_HOME_COLUMN: i32 = 120;
const ON_A_STAR: i32 = 25;
const IN_A_BLOCKADE: i32 = 15;
/// A capture that opens the home, or takes the piece to the goal.
const A_PRIZED_CAPTURE: i32 = 400;

// The chance in a hundred that one pursuer captures a piece up to 6 squares ahead, and up to 12.
const RISKS_WITH_ONE_DIE: [i32; 2] = [16, 4];
const RISKS_WITH_TWO_DICE: [i32; 2] = [32, 10];

/// Captures and the goal come first. Among equals, the plan that leaves the best position.
pub fn plan(turn: &Turn<'_>) -> (Plan, Position) {
    let (before, colour) = (turn.position(), turn.position().mover());
    // A colour that finishes plays the rest of its hand for its partner.
    let may_move_partner = before.rules().has_teams() && before.rules().has_several_dice();
    super::best_ending(turn, |plan, end| {
        let scores =
            plan.moves().filter(|step| !step.captures.is_empty() || step.to == Progress::GOAL);
        let is_victim = |&other: &Colour| plan.moves().any(|it| it.captures.contains(other));
        let harm: i32 = (Colour::ALL.into_iter().filter(is_victim))
            .map(|victim| progress_of(before, victim) - progress_of(end, victim))
            .sum();
        let partners = if may_move_partner { worth(end, colour.opposite()) } else { 0 };
        (end.is_won(), scores.count(), worth(end, colour) + partners + harm / 2)
    })
}

fn worth(position: &Position, colour: Colour) -> i32 {
    let pieces = position.pieces(colour).into_iter().flatten();
    let safety: i32 = pieces.map(|piece| safety(position, colour, piece)).sum();
    let hunts = position.is_home_closed(colour) || position.rules().capturer_goes_to_goal();
    let hunt = if hunts { A_PRIZED_CAPTURE * prospects(position, colour) / 100 } else { 0 };
    progress_of(position, colour) + safety + hunt
}

fn progress_of(position: &Position, colour: Colour) -> i32 {
    // Where fewer than four pieces win, the spare ones matter much less than the leaders, and
    // hardly at all if the leaders cannot be captured.
    let rules = position.rules_for(colour);
    let (spare, less) = (4 - rules.pieces_to_win(), if rules.has_captures() { 2 } else { 20 });
    let pieces = position.pieces(colour).into_iter().flatten().enumerate();
    pieces.map(|(index, it)| progress(it, rules) / if index < spare { less } else { 1 }).sum()
}

fn progress(piece: Progress, rules: Rules) -> i32 {
    if piece == Progress::YARD {
        return 0;
    }
    let steps = steps_of(piece);
    if piece > Progress::LAST_ON_TRACK {
        // A piece this safe gains little by moving, so rolls go to those still in the open.
        return progress(Progress::LAST_ON_TRACK, rules) + IN_THE_HOME_COLUMN + steps - 50;
    }
    let out = if rules.enter == Enter::Any { OUT_WITH_ANY_ROLL } else { OUT_OF_THE_YARD };
    // The further a piece has come, the more it is worth hurrying.
    out + steps * STEP + steps * steps / 12
}

/// What shelter adds to a piece's worth, or danger takes from it.
fn safety(position: &Position, colour: Colour, piece: Progress) -> i32 {
    let rules = position.rules_for(colour);
    let Some(square) = piece.square(colour).filter(|_| rules.has_captures()) else { return 0 };
    let company = position.pieces(colour).into_iter().flatten().filter(|&other| other == piece);
    if rules.is_safe(square) {
        ON_A_STAR
    } else if company.count() > 1 {
        IN_A_BLOCKADE
    } else {
        let hunters = position.seated().iter().filter(|&it| rules.are_opponents(colour, it));
        let risk: i32 = hunters.map(|hunter| risk(position, hunter, square)).sum();
        -progress(piece, rules) * risk / 100
    }
}

/// The chance in a hundred that `hunter` soon captures.
fn prospects(position: &Position, hunter: Colour) -> i32 {
    let prey =
        position.seated().iter().filter(|&other| position.rules().are_opponents(hunter, other));
    let places = prey.flat_map(|colour| position.exposed(colour).seen_by(hunter));
    places.filter_map(|place| place.square(hunter)).map(|it| risk(position, hunter, it)).sum()
}

/// The chance in a hundred that `hunter` soon lands on `square`.
fn risk(position: &Position, hunter: Colour, square: Square) -> i32 {
    let (rules, goes_round) = (position.rules_for(hunter), position.is_home_closed(hunter));
    let target = i32::from((square.number() + 52 - Square::start_of(hunter).number()) % 52);
    if target > steps_of(Progress::LAST_ON_TRACK) && !goes_round {
        return 0;
    }
    let [near, far] =
        if rules.dice == DiceRule::Two { RISKS_WITH_TWO_DICE } else { RISKS_WITH_ONE_DIE };
    let gap = |piece| match piece {
        Progress::YARD if rules.enter == Enter::Any => target + 1,
        // Leaving the yard takes a six, so it counts as six steps.
        Progress::YARD => target + 6,
        _ if goes_round && piece <= Progress::LAST_ON_TRACK => (target + 52 - steps_of(piece)) % 52,
        _ => target - steps_of(piece),
    };
    let risk = |piece| match gap(piece) {
        1..=6 => near,
        7..=12 => far,
        _ => 0,
    };
    position.pieces(hunter).into_iter().flatten().map(risk).sum()
}

/// How far a piece that has left the yard has walked. The square behind the start gives -1.
fn steps_of(piece: Progress) -> i32 {
    piece.steps().map_or(-1, i32::from)
}
