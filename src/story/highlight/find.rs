//! What the searches for each kind have in common.

use super::{Highlight, Kind};
use crate::game::{Actor, Participant};
use crate::rules::Colour;
use crate::story::{History, Play};

const LONGEST_REPLAY: usize = 6;

/// One participant's best case of one kind.
#[derive(Clone, Copy)]
pub struct Find {
    pub kind: Kind,
    /// How big this case is. A bigger one is more unusual.
    pub size: usize,
    /// The first and the last roll that show it.
    pub shown: (usize, usize),
}

impl Find {
    /// One that a single roll shows.
    pub fn at(moment: usize, size: usize, kind: Kind) -> Self {
        Self { kind, size, shown: (moment, moment) }
    }

    /// Replaces `best` unless that is bigger.
    pub fn offer(self, best: &mut Option<Self>) {
        if best.is_none_or(|best| best.size <= self.size) {
            *best = Some(self);
        }
    }

    pub fn about(self, who: Participant, history: &History) -> Highlight {
        let (first, last) = self.shown;
        let rolls = LONGEST_REPLAY.min(last + 1 - first);
        let mut actors = history.plays[last].actors;
        // The replay may begin before this participant sat down.
        let actor = if history.people.contains(&who) { Actor::Person } else { Actor::Bot };
        actors[who.colour] = Some(actor(who));
        Highlight { kind: self.kind, who, actors, moment: last + 1 - rolls, rolls }
    }
}

/// The rolls that `who` made, each with its moment.
pub fn rolls_of(history: &History, who: Participant) -> impl Iterator<Item = (usize, &Play)> {
    history.plays.iter().enumerate().filter(move |(_, play)| play.is_by(who))
}

/// The total that `count` gives for the best turn of `who`.
pub fn best_turn(
    history: &History,
    who: Participant,
    count: fn(&Play) -> usize,
    kind: fn(usize) -> Kind,
) -> Option<Find> {
    let (mut best, mut first) = (None, 0);
    for turn in history.plays.chunk_by(|one, next| one.actor() == next.actor()) {
        if turn[0].is_by(who) {
            let size = turn.iter().map(count).sum();
            Find { kind: kind(size), size, shown: (first, first + turn.len() - 1) }
                .offer(&mut best);
        }
        first += turn.len();
    }
    best
}

/// What `count` gives for `who` while they were playing, and the last moment that added to it.
pub fn tally(history: &History, who: Participant, count: Count) -> (usize, usize) {
    let counts = history
        .plays
        .iter()
        .map(|play| if play.is_with(who) { count(play, who.colour) } else { 0 })
        .enumerate();
    counts.filter(|count| count.1 > 0).fold((0, 0), |(sum, _), (moment, more)| (sum + more, moment))
}

/// A total that is higher for `who` than for any other colour, or for the rest of their own. Its size is the lead.
pub fn most(
    history: &History,
    who: Participant,
    count: Count,
    kind: fn(usize) -> Kind,
) -> Option<Find> {
    let (total, last) = tally(history, who, count);
    let of_others = |colour| {
        let plays = history.plays.iter().filter(|play| colour != who.colour || !play.is_with(who));
        plays.map(|play| count(play, colour)).sum::<usize>()
    };
    let next = Colour::ALL.map(of_others).into_iter().max()?;
    (total > next).then(|| Find::at(last, total - next, kind(total)))
}

/// How much one roll adds to some total of a colour's.
pub type Count = fn(&Play, Colour) -> usize;
