//! Captures made and suffered. One counts for the colour that rolled, also with a partner's piece.

use super::Kind;
use super::find::{Find, best_turn, most, rolls_of, tally};
use crate::game::Participant;
use crate::rules::{Colour, Progress};
use crate::story::{History, Play};

/// A capture is late when one roll could have taken its victim into the home column.
const LATE: usize = 6;

pub fn late_capture(history: &History, who: Participant) -> Option<Find> {
    let mut best = None;
    for (moment, play) in rolls_of(history, who) {
        for (before, _, step) in play.parts() {
            // A piece whose home is closed has another lap before it.
            for (victim, from) in step.victims(&before).filter(|it| !before.is_home_closed(it.0)) {
                let squares = usize::from(from.to_go() - Progress::LAST_ON_TRACK.to_go()) + 1;
                if squares <= LATE {
                    let kind = Kind::LateCapture { victim, squares };
                    Find::at(moment, LATE + 1 - squares, kind).offer(&mut best);
                }
            }
        }
    }
    best
}

/// Finds a capture that was paid back at once. Its size is how often that happened, and the last
/// time is shown.
pub fn revenge(history: &History, who: Participant) -> Option<Find> {
    let (mut found, mut times) = (None, 0);
    let colour = who.colour;
    // Who has captured a piece of `colour` since its last turn, and when.
    let mut wrongs: Vec<(Colour, usize)> = Vec::new();
    for (moment, play) in history.plays.iter().enumerate() {
        if !play.is_with(who) {
            wrongs.clear();
        } else if play.captures_of(colour) > 0 {
            wrongs.push((play.before.turn(), moment));
        } else if play.before.turn() == colour {
            if let Some(&(victim, first)) =
                wrongs.iter().rfind(|wrong| play.captures_of(wrong.0) > 0)
            {
                times += 1;
                found = Some(Find {
                    kind: Kind::Revenge { victim },
                    size: times,
                    shown: (first, moment),
                });
                wrongs.clear();
            } else if history.position(moment + 1).turn() != colour {
                wrongs.clear();
            }
        }
    }
    found
}

pub fn capture_spree(history: &History, who: Participant) -> Option<Find> {
    best_turn(history, who, Play::captures, |captures| Kind::CaptureSpree { captures })
}

pub fn most_captures(history: &History, who: Participant) -> Option<Find> {
    let made = |play: &Play, by| if play.before.turn() == by { play.captures() } else { 0 };
    most(history, who, made, |captures| Kind::MostCaptures { captures })
}

pub fn most_sent_back(history: &History, who: Participant) -> Option<Find> {
    most(history, who, Play::captures_of, |times| Kind::MostSentBack { times })
}

/// Staying in the yard is no feat, so a piece must have walked all the way.
pub fn never_sent_back(history: &History, who: Participant) -> Option<Find> {
    let (arrived, last) = tally(history, who, |play, by| {
        play.plan.moves().filter(|step| step.colour == by && step.landing == Progress::GOAL).count()
    });
    let others = history.plays.iter().map(Play::captures).sum();
    (arrived > 0 && history.plays.iter().all(|play| play.captures_of(who.colour) == 0))
        .then(|| Find::at(last, others, Kind::NeverSentBack { others }))
}
