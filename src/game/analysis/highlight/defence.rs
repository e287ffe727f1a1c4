//! Pieces that held their ground or got away.

use super::Kind;
use super::find::Find;
use crate::game::analysis::{History, Play};
use crate::rules::{Colour, Progress, Refusal, Roll, Square};

pub fn blockade_held(history: &History, colour: Colour) -> Option<Find> {
    let mut best = None;
    // The square of each stop that a blockade which still stands has made.
    let mut stops: Vec<Square> = Vec::new();
    for (moment, play) in history.plays.iter().enumerate() {
        stops.retain(|&square| play.before.has_blockade(colour, square));
        let earlier = stops.len();
        for from in play.before.occupied(play.before.mover()) {
            if let Err(Refusal::Blocked { by, square }) = play.turn().find(from)
                && by == colour
                && !stops[earlier..].contains(&square)
            {
                stops.push(square);
                let rolls = stops.iter().filter(|&&it| it == square).count();
                Find::at(moment, rolls, Kind::BlockadeHeld { rolls }).offer(&mut best);
            }
        }
    }
    best
}

pub fn narrow_escape(history: &History, colour: Colour) -> Option<Find> {
    let mut best = None;
    // The place and moment of each threat to a piece that still stands there alone.
    let mut threats: Vec<(Progress, usize)> = Vec::new();
    for (moment, play) in history.plays.iter().enumerate() {
        let exposed = play.before.exposed(colour).seen_by(colour);
        threats.retain(|it| exposed.contains(it.0));
        threats.extend(exposed.filter(|&it| is_in_reach(play, colour, it)).map(|it| (it, moment)));
        if let Some(step) = play.step
            && step.colour == colour
            && (step.to.is_star() || step.to > Progress::LAST_ON_TRACK)
            && let Some(&(_, last)) = threats.iter().rfind(|it| it.0 == step.from)
        {
            let rolls = threats.iter().filter(|it| it.0 == step.from).count();
            Find { kind: Kind::NarrowEscape { rolls }, size: rolls, shown: (last, moment) }
                .offer(&mut best);
        }
    }
    best
}

/// Whether some number on this roll's die would have let it capture the piece at `place`.
fn is_in_reach(play: &Play, colour: Colour, place: Progress) -> bool {
    let turns = Roll::ALL.into_iter().filter_map(|roll| play.before.roll(roll).ok());
    turns.flat_map(|turn| turn.moves()).any(|step| {
        step.captures.contains(colour) && step.to.square(step.colour) == place.square(colour)
    })
}
