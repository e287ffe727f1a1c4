//! Pieces that held their ground or got away.

use super::Kind;
use super::find::Find;
use crate::game::Participant;
use crate::rules::{Colour, Progress, Refusal, Square};
use crate::story::hunter::next_hunter;
use crate::story::{History, Play};

pub fn blockade_held(history: &History, who: Participant) -> Option<Find> {
    let (mut best, colour) = (None, who.colour);
    // The squares of the standing blockades, once for each time that one has stopped a piece.
    let mut stops: Vec<Square> = Vec::new();
    for (moment, play) in history.plays.iter().enumerate() {
        stops.retain(|&square| play.before.has_blockade(colour, square));
        let earlier = stops.len();
        for from in play.before.occupied(play.before.mover()) {
            for roll in play.hand.left() {
                if let Err(Refusal::Blocked { by, square }) = play.turn().find_with(from, roll)
                    && by == colour
                    && play.is_with(who)
                    && !stops[earlier..].contains(&square)
                {
                    stops.push(square);
                    let rolls = stops.iter().filter(|&&it| it == square).count();
                    Find::at(moment, rolls, Kind::BlockadeHeld { rolls }).offer(&mut best);
                }
            }
        }
    }
    best
}

pub fn narrow_escape(history: &History, who: Participant) -> Option<Find> {
    let (mut best, colour) = (None, who.colour);
    for (moment, play) in history.plays.iter().enumerate().filter(|(_, play)| play.is_with(who)) {
        for (index, step) in
            play.plan.moves().enumerate().filter(|numbered| numbered.1.colour == colour)
        {
            let is_new_here = play.plan.moves().take(index).any(|earlier| earlier.to == step.from);
            let moves_on = play.plan.moves().skip(index + 1).any(|later| later.from == step.to);
            let is_sheltered = play.before.rules().shelters(step.to) && !moves_on;
            if is_new_here || !(is_sheltered || step.to > Progress::LAST_ON_TRACK) {
                continue;
            }
            let mut threats = threats(&history.plays[..=moment], colour, step.from);
            if let Some(last) = threats.next() {
                let rolls = 1 + threats.count();
                Find { kind: Kind::NarrowEscape { rolls }, size: rolls, shown: (last, moment) }
                    .offer(&mut best);
            }
        }
    }
    best
}

/// The throws that could have captured the lone piece at `place` while it stood there, the latest
/// first. It moves on in the last of `plays`.
fn threats(plays: &[Play], colour: Colour, place: Progress) -> impl Iterator<Item = usize> {
    let stood = (0..plays.len()).rev().take_while(move |&moment| {
        let Play { before, plan, .. } = &plays[moment];
        let arrives = plan.moves().any(|step| step.colour == colour && step.to == place);
        let is_alone = before.exposed(colour).seen_by(colour).contains(place);
        is_alone && (moment + 1 == plays.len() || !arrives)
    });
    stood.filter(move |&moment| next_hunter(&plays[moment].before, colour, place).is_some())
}
