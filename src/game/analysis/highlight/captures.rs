//! Captures made and suffered. One counts for the colour that rolled, also with a partner's piece.

use super::Kind;
use super::find::{Find, best_turn, most, rolls_of, tally};
use crate::game::analysis::{History, Play};
use crate::rules::{Colour, Progress};

/// A capture is late when one roll could have taken its victim into the home column.
const LATE: usize = 6;

pub fn late_capture(history: &History, colour: Colour) -> Option<Find> {
    let mut best = None;
    for (moment, play) in rolls_of(history, colour) {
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

/// Its size is how often it happened. The last time is shown.
pub fn revenge(history: &History, colour: Colour) -> Option<Find> {
    let (mut found, mut times) = (None, 0);
    // Who has captured a piece of `colour` since its last turn, and when.
    let mut wrongs: Vec<(Colour, usize)> = Vec::new();
    for (moment, play) in history.plays.iter().enumerate() {
        if sent_back(play, colour) > 0 {
            wrongs.push((play.before.turn(), moment));
        } else if play.before.turn() == colour {
            if let Some(&(victim, first)) = wrongs.iter().rfind(|it| sent_back(play, it.0) > 0) {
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

pub fn capture_spree(history: &History, colour: Colour) -> Option<Find> {
    best_turn(history, colour, captures, |captures| Kind::CaptureSpree { captures })
}

pub fn most_captures(history: &History, colour: Colour) -> Option<Find> {
    history.is_all_own(colour).then_some(())?;
    let made = |play: &Play, by| if play.before.turn() == by { captures(play) } else { 0 };
    most(history, colour, made, |captures| Kind::MostCaptures { captures })
}

pub fn most_sent_back(history: &History, colour: Colour) -> Option<Find> {
    most(history, colour, sent_back, |times| Kind::MostSentBack { times })
}

/// Staying in the yard is no feat, so a piece must have walked all the way.
pub fn never_sent_back(history: &History, colour: Colour) -> Option<Find> {
    let (arrived, last) = tally(history, colour, |play, by| {
        play.plan.moves().filter(|it| it.colour == by && it.landing == Progress::GOAL).count()
    });
    let others = history.plays.iter().map(captures).sum();
    (arrived > 0 && tally(history, colour, sent_back).0 == 0)
        .then(|| Find::at(last, others, Kind::NeverSentBack { others }))
}

fn sent_back(play: &Play, colour: Colour) -> usize {
    play.plan.moves().filter(|step| step.captures.contains(colour)).count()
}

fn captures(play: &Play) -> usize {
    play.plan.moves().map(|step| step.captures.len()).sum()
}
