//! What the network is told of the rules.

use crate::rules::{Blockades, DiceRule, Enter, Finish, Position, Rules, Safe};

/// Kinds of game that are played so differently that each has later layers of its own.
pub const HEADS: usize = 11;

/// The kind of game, by the rule that changes play the most.
pub fn head(position: &Position) -> usize {
    let rules = position.rules();
    let is_duel = usize::from(position.seated().len() == 2);
    match rules {
        Rules { teams: true, .. } => 0,
        Rules { safe: Safe::Everywhere, .. } => 1,
        Rules { to_win: ..=2, .. } => 2,
        _ if rules.capturer_goes_to_goal() => 3,
        Rules { home_needs_capture: true, .. } => 4,
        Rules { safe: Safe::Starts | Safe::Nowhere, .. } => 5 + is_duel,
        Rules { blockades: Blockades::Nowhere, .. } => 7 + is_duel,
        _ => 9 + is_duel,
    }
}

/// A head start and pieces that have arrived show in the pieces themselves.
pub(super) fn first_rules(rules: Rules) -> u64 {
    bits([
        rules.teams,
        rules.to_win == 3,
        rules.to_win == 2,
        rules.to_win == 1,
        rules.finish == Finish::Any,
        rules.goal_earns_roll,
        !rules.capture_earns_roll,
        rules.dead_six_rolls_again,
        !rules.voids_third_six,
        rules.blockades == Blockades::OffStars,
        rules.blockades == Blockades::Nowhere,
        rules.enter == Enter::OneOrSix,
    ])
}

/// The weights were trained with these facts in these places, so a new one goes at the end.
pub(super) fn later_rules(rules: Rules) -> u64 {
    bits([
        rules.enter == Enter::Any,
        rules.finish == Finish::Bounce,
        rules.safe == Safe::Starts,
        rules.safe == Safe::Nowhere,
        rules.safe == Safe::Everywhere,
        rules.has_three_tries,
        rules.must_capture,
        rules.capturer_goes_to_goal(),
        rules.dice == DiceRule::Gathered,
        rules.dice == DiceRule::Two,
    ])
}

pub(super) fn bits<const N: usize>(flags: [bool; N]) -> u64 {
    (0..N).fold(0, |bits, index| bits | u64::from(flags[index]) << index)
}
