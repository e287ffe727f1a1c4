//! What a colour's die did.

use super::Kind;
use super::find::{Count, Find, most, rolls_of};
use crate::game::Participant;
use crate::rules::{Colour, Enter, Roll};
use crate::story::{History, Play};

/// The longest wait for a six. The text counts throws, but the size counts dice, so that games with
/// two dice compare fairly.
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

fn dice(play: &Play, colour: Colour) -> &[Roll] {
    if play.before.turn() == colour { play.hand.thrown() } else { &[] }
}
