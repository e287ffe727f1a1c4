//! What the searches for each kind have in common.

use super::{Highlight, Kind};
use crate::game::analysis::{History, Play};
use crate::rules::Colour;

const LONGEST_REPLAY: usize = 6;

/// One colour's best case of one kind.
#[derive(Clone, Copy)]
pub struct Find {
    pub kind: Kind,
    /// The greater, the more unusual.
    pub size: usize,
    /// The first and the last roll that show it.
    pub shown: (usize, usize),
}

impl Find {
    /// One that a single roll shows.
    pub fn at(moment: usize, size: usize, kind: Kind) -> Self {
        Self { kind, size, shown: (moment, moment) }
    }

    /// Keeps the greater in `best`, and of equals the later.
    pub fn offer(self, best: &mut Option<Self>) {
        if best.is_none_or(|best| best.size <= self.size) {
            *best = Some(self);
        }
    }

    pub fn about(self, colour: Colour) -> Highlight {
        let (first, last) = self.shown;
        let rolls = LONGEST_REPLAY.min(last + 1 - first);
        Highlight { kind: self.kind, colour, moment: last + 1 - rolls, rolls }
    }
}

/// The rolls that `colour` made, each with its moment.
pub fn rolls_of(history: &History, colour: Colour) -> impl Iterator<Item = (usize, &Play)> {
    history.plays.iter().enumerate().filter(move |(_, play)| play.before.turn() == colour)
}

/// The total that `count` gives for the best turn of `colour`.
pub fn best_turn(
    history: &History,
    colour: Colour,
    count: fn(&Play) -> usize,
    kind: fn(usize) -> Kind,
) -> Option<Find> {
    let (mut best, mut first) = (None, 0);
    for turn in history.plays.chunk_by(|one, next| one.before.turn() == next.before.turn()) {
        if turn[0].before.turn() == colour {
            let size = turn.iter().map(count).sum();
            Find { kind: kind(size), size, shown: (first, first + turn.len() - 1) }
                .offer(&mut best);
        }
        first += turn.len();
    }
    best
}

/// What `count` gives for `colour` over the whole game, and the last moment that added to it.
pub fn tally(history: &History, colour: Colour, count: Count) -> (usize, usize) {
    let counts = history.plays.iter().map(|play| count(play, colour)).enumerate();
    counts.filter(|it| it.1 > 0).fold((0, 0), |(sum, _), (moment, more)| (sum + more, moment))
}

/// A total that is higher for `colour` than for any other. Its size is the lead.
pub fn most(
    history: &History,
    colour: Colour,
    count: Count,
    kind: fn(usize) -> Kind,
) -> Option<Find> {
    let (total, last) = tally(history, colour, count);
    let next = (1..4).map(|seats| tally(history, colour.clockwise(seats), count).0).max()?;
    (total > next).then(|| Find::at(last, total - next, kind(total)))
}

/// How much one roll adds to some total of a colour's.
pub type Count = fn(&Play, Colour) -> usize;
