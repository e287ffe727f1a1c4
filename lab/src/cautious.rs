//! A yardstick for the arena. Published figures are measured against it, so it is never tuned.

use std::cmp::Reverse;

use ludo::rules::{Colour, Plan, Position, Progress, Square, Turn};

/// The fewest threats; then a capture; then the foremost piece.
pub fn plan(turn: &Turn<'_>) -> (Plan, Position) {
    let best = turn.endings().into_iter().max_by_key(|(plan, end)| {
        let captures = plan.moves().filter(|step| !step.captures.is_empty()).count();
        let rearmost_moved = plan.moves().map(|step| step.from).min();
        (Reverse(threats(end, turn.position().mover())), captures, rearmost_moved)
    });
    best.expect("a turn has a move or a pass")
}

/// The pairs of an opposing track piece, and a lone piece of `colour` off the safe squares that
/// stands 1 to 6 squares ahead of it and on its way.
fn threats(position: &Position, colour: Colour) -> usize {
    let Some(own) = position.pieces(colour) else { return 0 };
    let is_lone = |piece: &Progress| own.iter().filter(|&other| other == piece).count() == 1;
    let exposed = own.into_iter().filter(is_lone).filter_map(|piece| piece.square(colour));
    let opponents =
        position.seated().iter().filter(|&other| position.rules().are_opponents(colour, other));
    let hunters = opponents.flat_map(|hunter| {
        let pieces = position.pieces(hunter).into_iter().flatten();
        pieces.filter_map(move |piece| {
            Some((hunter, piece.steps().unwrap_or(0), piece.square(hunter)?))
        })
    });
    let threatened_by = |(hunter, steps, from): (Colour, u8, Square)| {
        let gaps = exposed
            .clone()
            .filter(|&square| !position.rules().is_safe(square))
            .map(|square| (52 + square.number() - from.number()) % 52);
        let is_on_its_way = |gap| steps + gap <= 50 || position.is_home_closed(hunter);
        gaps.filter(|&gap| (1..=6).contains(&gap) && is_on_its_way(gap)).count()
    };
    hunters.map(threatened_by).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn choice(position: &str, pips: u8) -> String {
        let position: Position = position.parse().unwrap();
        plan(&position.roll(pips.try_into().unwrap()).unwrap()).0.first().unwrap().from.to_string()
    }

    #[test]
    fn it_flees_first_then_captures_then_runs() {
        assert_eq!(choice("x,x,5,30/-/x,x,7,28/- r 0", 3), "5");
        assert_eq!(choice("x,x,1,31/-/x,x,x,30/- r 0", 3), "1");
        assert_eq!(choice("x,x,1,31/-/x,x,x,x/- r 0", 3), "31");
    }
}
