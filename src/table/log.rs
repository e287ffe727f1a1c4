use std::collections::VecDeque;

use super::{Effect, Line, Tip};
use crate::game::{Event, Game, Player};
use crate::rules::{Colour, Colours, Hand, Refusal};

const LENGTH: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Calm,
    Glad,
    Dismayed,
}

/// The last few things that happened.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Log {
    newest_first: VecDeque<Line>,
    count: usize,
    people: Colours,
    /// These stay in the news until a person rolls, however fast the bots play.
    pub(super) tip: Option<Tip>,
    lost_turn: Option<Line>,
    capture: Option<Line>,
}

impl Log {
    pub(super) fn of(game: &Game) -> Self {
        let is_person = |colour| game.seat(colour).is_some_and(|it| it.player == Player::Person);
        let mut log = Self { people: Colours::such_that(is_person), ..Self::default() };
        game.replay_events(|before, events| {
            let mut throw = None;
            for &event in events {
                if let Event::Rolled { colour, roll } = event {
                    throw = Some(Hand::with(before.hand(), roll));
                    log.note_roll(colour);
                }
                Line::news(event, before.position(), throw).into_iter().for_each(|it| log.note(it));
            }
        });
        log
    }

    pub fn latest(&self) -> Option<Line> {
        self.newest_first.front().copied()
    }

    /// The newest first, each with its number in the game.
    pub fn lines(&self) -> impl Iterator<Item = (usize, Line)> {
        (0..self.count).rev().zip(self.newest_first.iter().copied())
    }

    /// One line, or a lost turn and a capture. Nothing before the first roll.
    pub fn news(&self) -> Vec<Line> {
        let kept = Vec::from_iter(
            self.tip.map(Line::Tip).or(self.lost_turn).into_iter().chain(self.capture),
        );
        if kept.is_empty() { Vec::from_iter(self.latest()) } else { kept }
    }

    /// How the news leaves a colour.
    pub fn mood(&self, colour: Colour) -> Mood {
        let lines = self.capture.into_iter().chain(self.latest());
        let mut moods = lines.filter_map(|line| match line {
            Line::Moved(_, choice) if choice.step.captures.contains(colour) => Some(Mood::Dismayed),
            Line::Won(winners) => winners.contains(colour).then_some(Mood::Glad),
            _ if line.colour() != Some(colour) => None,
            Line::Moved(_, choice) => match choice.effect {
                Effect::Walk | Effect::Bounce => None,
                Effect::Round => Some(Mood::Dismayed),
                _ => Some(Mood::Glad),
            },
            Line::Placed(..) => Some(Mood::Glad),
            Line::Passed(_, _, why) => (why != Refusal::NeedsSix).then_some(Mood::Dismayed),
            _ => None,
        });
        moods.next().unwrap_or(Mood::Calm)
    }

    pub(super) fn is_person(&self, colour: Colour) -> bool {
        self.people.contains(colour)
    }

    pub(super) fn note_roll(&mut self, colour: Colour) {
        if self.is_person(colour) || self.people.is_empty() {
            (self.tip, self.lost_turn, self.capture) = (None, None, None);
        }
    }

    pub(super) fn note(&mut self, line: Line) {
        // What befell a person is not pushed out by what befell a bot.
        let people = self.people;
        let is_personal = |line: &Line| match *line {
            Line::Moved(_, choice) => choice.step.captures.iter().any(|it| people.contains(it)),
            _ => line.colour().is_some_and(|it| people.contains(it)),
        };
        let keep = |kept: &mut Option<Line>| {
            if is_personal(&line) || !kept.as_ref().is_some_and(is_personal) {
                *kept = Some(line);
            }
        };
        match line {
            // A bot that waits for a six is no news to keep.
            Line::Passed(_, _, Refusal::NeedsSix) if !is_personal(&line) => {}
            Line::Passed(..) | Line::DiceLost(..) => keep(&mut self.lost_turn),
            Line::Moved(_, choice) if choice.effect == Effect::Round => keep(&mut self.lost_turn),
            Line::Moved(_, choice) if choice.effect == Effect::Capture => keep(&mut self.capture),
            Line::Moved(..) => {}
            _ => (self.tip, self.lost_turn, self.capture) = (None, None, None),
        }
        if matches!(line, Line::TookBack(_) | Line::Corrected(_)) {
            // The lines before it may tell of moves that no longer stand.
            self.newest_first.clear();
        }
        self.newest_first.push_front(line);
        self.newest_first.truncate(LENGTH);
        self.count += 1;
    }
}
