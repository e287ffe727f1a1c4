use std::collections::VecDeque;

use super::{Choice, Effect, Line, Tip};
use crate::game::{Actors, Event, Game};
use crate::rules::{ByColour, Colour, Colours, Hand, Move, Refusal, Turn};
use crate::story::History;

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
    pub(super) people: Colours,
    /// These stay in the news until a person taps, however fast the bots play.
    pub(super) tip: Option<Tip>,
    lost_turn: Option<Line>,
    capture: Option<Line>,
    roller: Option<Colour>,
    last_turns: ByColour<Vec<Move>>,
}

/// Every throw that stands, with who was playing, the newest first.
pub fn transcript(game: &Game) -> Vec<(Line, Actors)> {
    let History { plays, first_win, .. } = History::of(game);
    let mut lines = Vec::new();
    for (moment, play) in plays.iter().enumerate() {
        let colour = play.before.turn();
        let moved = |(before, hand, step)| {
            Line::Moved(colour, Choice::new(&Turn::new(&before, hand), step))
        };
        lines.extend(play.parts().map(|part| (moved(part), play.actors)));
        lines.extend(play.plan.first().is_none().then(|| (Line::of_play(play), play.actors)));
        if moment + 1 == first_win && !game.winners().is_empty() {
            lines.push((Line::Won(game.winners()), play.actors));
        }
    }
    lines.reverse();
    lines
}

impl Log {
    pub(super) fn of(game: &Game) -> Self {
        let mut log = Self { people: game.people(), ..Self::default() };
        game.replay_events(|before, events| {
            let mut throw = None;
            // The record has no taps. These are the entries that take one by default.
            let is_tapped =
                matches!(events.first(), Some(Event::Rolled { .. } | Event::Moved { .. }))
                    && before.turn().is_none_or(|turn| turn.has_choice());
            if is_tapped && log.is_person(before.position().turn()) {
                log.clear_news();
            }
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

    /// How many lines it has had.
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn latest(&self) -> Option<Line> {
        self.newest_first.front().copied()
    }

    /// The newest first, each with its number in the game.
    pub fn lines(&self) -> impl Iterator<Item = (usize, Line)> {
        (0..self.count).rev().zip(self.newest_first.iter().copied())
    }

    /// A tip or a lost turn, and a capture. Often nothing.
    pub fn news(&self) -> Vec<Line> {
        self.tip.map(Line::Tip).or(self.lost_turn).into_iter().chain(self.capture).collect()
    }

    /// The moves of each opponent's last turn. Someone who plays alone is nobody's opponent.
    pub(super) fn trails(&self, to_play: Colour) -> Vec<Move> {
        let is_shown = |&colour: &Colour| colour != to_play && !self.is_lone_person(colour);
        Colour::ALL
            .into_iter()
            .filter(is_shown)
            .flat_map(|it| self.last_turns[it].clone())
            .collect()
    }

    /// Who made the last throw that stands.
    pub(super) fn roller(&self) -> Option<Colour> {
        self.roller
    }

    /// How the news leaves a colour.
    pub fn mood(&self, colour: Colour) -> Mood {
        let lines = self.capture.into_iter().chain(self.latest());
        let mut moods = lines.filter_map(|line| match line {
            Line::Moved(_, choice) if choice.step.captures.contains(colour) => Some(Mood::Dismayed),
            Line::Won(winners) => winners.contains(colour).then_some(Mood::Glad),
            _ if line.colour() != Some(colour) => None,
            Line::Moved(_, choice) => match choice.effect {
                Effect::Walk | Effect::Bounce | Effect::CountOn => None,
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

    pub(super) fn is_lone_person(&self, colour: Colour) -> bool {
        self.is_person(colour) && self.people.len() == 1
    }

    pub(super) fn clear_news(&mut self) {
        (self.tip, self.lost_turn, self.capture) = (None, None, None);
    }

    pub(super) fn note_roll(&mut self, colour: Colour) {
        if self.roller.replace(colour) != Some(colour) {
            self.last_turns[colour].clear();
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
            Line::Moved(_, choice) if matches!(choice.effect, Effect::Round | Effect::CountOn) => {
                keep(&mut self.lost_turn)
            }
            Line::Moved(_, choice) if choice.effect == Effect::Capture => keep(&mut self.capture),
            Line::Moved(..) => {}
            _ => self.clear_news(),
        }
        match line {
            Line::Moved(colour, _) if self.is_lone_person(colour) => {
                self.last_turns = ByColour::default()
            }
            Line::Moved(colour, choice) => self.last_turns[colour].push(choice.step),
            Line::Placed(colour, _) => self.last_turns[colour].clear(),
            Line::PlayedOn => self.last_turns = ByColour::default(),
            // What came before may tell of moves that no longer stand.
            Line::TookBack(_) | Line::Corrected(_) => {
                *self = Self { people: self.people, count: self.count, ..Self::default() };
            }
            _ => {}
        }
        self.newest_first.push_front(line);
        self.newest_first.truncate(LENGTH);
        self.count += 1;
    }
}
