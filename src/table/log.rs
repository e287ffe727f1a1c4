use std::collections::VecDeque;

use super::quip::Quips;
use super::{Choice, Effect, Line, Quip};
use crate::game::{Actors, Event, Game};
use crate::rules::{ByColour, Colour, Colours, Hand, Move, Refusal, Turn};
use crate::story::History;

/// So many lines are kept for a screen reader, and so many captures and arrivals for the news.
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
    newest_first: VecDeque<(Line, Actors)>,
    count: usize,
    pub(super) people: Colours,
    pub(super) actors: Actors,
    /// Captures and arrivals, the oldest first, each with its number in the game.
    news_items: VecDeque<(usize, Colour, Move)>,
    /// For each colour, how many lines there were when its person last tapped.
    seen: ByColour<usize>,
    /// Why a person's turn went as it did. It stays until someone taps, or they roll again.
    explanation: Option<Line>,
    quips: Quips,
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
            log.actors = before.actors();
            // The record does not say when people tapped, so these entries are taken to have needed
            // a tap.
            let is_tapped =
                matches!(events.first(), Some(Event::Rolled { .. } | Event::Moved { .. }))
                    && before.turn().is_none_or(|turn| turn.has_choice());
            if log.is_person(before.position().turn()) {
                if is_tapped {
                    log.note_tap(before.position().turn());
                }
                log.explanation =
                    before.turn().and_then(|turn| Line::forced(&turn)).or(log.explanation);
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

    pub fn quip(&self) -> Option<Quip> {
        self.quips.shown(self.count)
    }

    pub fn latest(&self) -> Option<Line> {
        self.newest_first.front().map(|&(line, _)| line)
    }

    /// The newest first, each with its number in the game.
    pub fn lines(&self) -> impl Iterator<Item = (usize, (Line, Actors))> {
        (0..self.count).rev().zip(self.newest_first.iter().copied())
    }

    /// The oldest first.
    pub(super) fn since_the_last_tap(&self) -> impl Iterator<Item = (Line, Actors)> {
        let tapped_at = Colour::ALL.map(|colour| self.seen[colour]).into_iter().fold(0, usize::max);
        self.newest_first.iter().copied().take(self.count - tapped_at).rev()
    }

    /// The captures and arrivals since the person at `reader` last tapped, each with who made it.
    /// Without a reader, those of about the last round.
    pub(super) fn news_for(
        &self,
        reader: Option<Colour>,
    ) -> impl Iterator<Item = (Colour, Move)> + Clone {
        let since =
            reader.map_or(self.count.saturating_sub(Colour::ALL.len()), |reader| self.seen[reader]);
        self.news_items
            .iter()
            .filter(move |news_item| news_item.0 >= since)
            .map(|&(_, colour, step)| (colour, step))
    }

    pub(super) fn explanation(&self) -> Option<Line> {
        self.explanation
    }

    /// The moves of each opponent's last turn. Someone who plays alone is nobody's opponent.
    pub(super) fn trails(&self, to_play: Colour) -> Vec<Move> {
        let is_shown = |&colour: &Colour| colour != to_play && !self.is_lone_person(colour);
        Colour::ALL
            .into_iter()
            .filter(is_shown)
            .flat_map(|colour| self.last_turns[colour].clone())
            .collect()
    }

    /// Who made the last throw that stands.
    pub(super) fn roller(&self) -> Option<Colour> {
        self.roller
    }

    /// How a colour's face looks after the latest news.
    pub fn mood(&self, colour: Colour) -> Mood {
        let last_to_tap = self.people.iter().max_by_key(|&person| self.seen[person]);
        match self.news_for(last_to_tap).filter(|(_, step)| !step.captures.is_empty()).last() {
            Some((_, step)) if step.captures.contains(colour) => return Mood::Dismayed,
            Some((by, _)) if by == colour => return Mood::Glad,
            _ => {}
        }
        let mood = self.latest().and_then(|line| match line {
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
        mood.unwrap_or(Mood::Calm)
    }

    pub(super) fn is_person(&self, colour: Colour) -> bool {
        self.people.contains(colour)
    }

    pub(super) fn is_lone_person(&self, colour: Colour) -> bool {
        self.is_person(colour) && self.people.len() == 1
    }

    pub(super) fn note_tap(&mut self, colour: Colour) {
        (self.seen[colour], self.explanation) = (self.count, None);
        self.quips.clear();
    }

    pub(super) fn explain(&mut self, line: Line) {
        self.explanation = Some(line);
    }

    pub(super) fn note_roll(&mut self, colour: Colour) {
        self.explanation.take_if(|line| line.colour() == Some(colour));
        if self.roller.replace(colour) != Some(colour) {
            self.last_turns[colour].clear();
        }
    }

    pub(super) fn note(&mut self, line: Line) {
        self.quips.note(self.count, line, self.actors);
        match line {
            Line::Moved(colour, Choice { step, effect: Effect::Capture | Effect::Goal, .. }) => {
                // A piece that had to move on may capture with its last die after all.
                self.explanation
                    .take_if(|line| matches!(*line, Line::Moved(mover, _) if mover == colour));
                self.news_items.push_back((self.count, colour, step));
                self.news_items.drain(..self.news_items.len().saturating_sub(LENGTH));
            }
            Line::Passed(colour, ..)
            | Line::DiceLost(colour, _)
            | Line::Moved(colour, Choice { effect: Effect::Round | Effect::CountOn, .. })
                if self.is_person(colour) =>
            {
                self.explain(line)
            }
            Line::Won(_) | Line::PlayedOn => self.explanation = None,
            _ => {}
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
                *self = Self {
                    people: self.people,
                    actors: self.actors,
                    count: self.count,
                    ..Self::default()
                };
            }
            _ => {}
        }
        self.newest_first.push_front((line, self.actors));
        self.newest_first.truncate(LENGTH);
        self.count += 1;
    }
}
