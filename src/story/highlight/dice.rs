//! What a colour's die did.

use super::Kind;
use super::find::{Count, Find, most, rolls_of, tally};
use crate::game::Participant;
use crate::rules::{Colour, Enter, Roll};
use crate::story::{History, Play};

/// It tells the throws, and its size is their dice.
pub fn long_wait(history: &History, who: Participant) -> Option<Find> {
    // Nobody waits for a six where any roll brings a piece out.
    (history.at_first_win.rules_for(who.colour).enter != Enter::Any).then_some(())?;
    let (mut best, mut rolls, mut dice) = (None, 0, 0);
    for (moment, play) in rolls_of(history, who) {
        if play.hand.thrown().contains(&Roll::SIX) {
            Find::at(moment, dice, Kind::LongWait { rolls }).offer(&mut best);
            (rolls, dice) = (0, 0);
        } else {
            (rolls, dice) = (rolls + 1, dice + play.hand.thrown().len());
        }
    }
    best
}

pub fn most_sixes(history: &History, who: Participant) -> Option<Find> {
    let sixes: Count = |play, by| dice(play, by).iter().filter(|&&it| it == Roll::SIX).count();
    most(history, who, sixes, |sixes| Kind::MostSixes { sixes })
}

pub fn same_roll(history: &History, who: Participant) -> Option<Find> {
    let (mut best, mut times, mut previous) = (None, 0, None);
    for (moment, play) in rolls_of(history, who) {
        for &roll in play.hand.thrown() {
            let first = previous.filter(|it: &(Roll, usize)| it.0 == roll).map(|it| it.1);
            times = if first.is_some() { times + 1 } else { 1 };
            previous = Some((roll, moment));
            let shown = (first.unwrap_or(moment), moment);
            Find { kind: Kind::SameRoll { roll, times }, size: times, shown }.offer(&mut best);
        }
    }
    best
}

pub fn rolled_in_all(history: &History, who: Participant) -> Option<Find> {
    let pips: Count = |play, by| dice(play, by).iter().map(|it| usize::from(it.pips())).sum();
    let (pips, last) = tally(history, who, pips);
    Some(Find::at(last, pips, Kind::RolledInAll { pips }))
}

pub fn kept_rolling(history: &History, who: Participant) -> Option<Find> {
    let (rolls, last) = tally(history, who, |play, by| dice(play, by).len());
    Some(Find::at(last, rolls, Kind::KeptRolling { rolls }))
}

fn dice(play: &Play, colour: Colour) -> &[Roll] {
    if play.before.turn() == colour { play.hand.thrown() } else { &[] }
}
