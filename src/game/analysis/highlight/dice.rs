//! What a colour's die did.

use super::Kind;
use super::find::{Find, most, rolls_of, tally};
use crate::game::analysis::{History, Play};
use crate::rules::{Colour, Roll};

pub fn long_wait(history: &History, colour: Colour) -> Option<Find> {
    let (mut best, mut rolls) = (None, 0);
    for (moment, play) in rolls_of(history, colour) {
        if play.roll == Roll::SIX {
            Find::at(moment, rolls, Kind::LongWait { rolls }).offer(&mut best);
            rolls = 0;
        } else {
            rolls += 1;
        }
    }
    best
}

pub fn most_sixes(history: &History, colour: Colour) -> Option<Find> {
    let six = |play: &Play, by| usize::from(pips(play, by) == 6);
    most(history, colour, six, |sixes| Kind::MostSixes { sixes })
}

pub fn same_roll(history: &History, colour: Colour) -> Option<Find> {
    let (mut best, mut times, mut previous) = (None, 0, None);
    for (moment, &Play { roll, .. }) in rolls_of(history, colour) {
        let first = previous.filter(|it: &(Roll, usize)| it.0 == roll).map(|it| it.1);
        times = if first.is_some() { times + 1 } else { 1 };
        previous = Some((roll, moment));
        let shown = (first.unwrap_or(moment), moment);
        Find { kind: Kind::SameRoll { roll, times }, size: times, shown }.offer(&mut best);
    }
    best
}

pub fn rolled_in_all(history: &History, colour: Colour) -> Option<Find> {
    let (pips, last) = tally(history, colour, pips);
    Some(Find::at(last, pips, Kind::RolledInAll { pips }))
}

pub fn kept_rolling(history: &History, colour: Colour) -> Option<Find> {
    let (rolls, last) = tally(history, colour, |play, by| pips(play, by).min(1));
    Some(Find::at(last, rolls, Kind::KeptRolling { rolls }))
}

fn pips(play: &Play, colour: Colour) -> usize {
    if play.before.turn() == colour { play.roll.pips().into() } else { 0 }
}
