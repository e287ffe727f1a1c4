use std::collections::VecDeque;

use super::Line;
use crate::game::{Event, Game};

const LENGTH: usize = 12;

/// The last few things that happened.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Log {
    newest_first: VecDeque<Line>,
    count: usize,
}

impl Log {
    pub(super) fn of(game: &Game) -> Self {
        let mut log = Self::default();
        game.replay_events(|before, events| {
            let mut roll = before.latest_roll();
            for &event in events {
                if let Event::Rolled { roll: rolled, .. } = event {
                    roll = Some(rolled);
                }
                Line::news(event, before.position(), roll).into_iter().for_each(|it| log.note(it));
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

    pub(super) fn note(&mut self, line: Line) {
        if matches!(line, Line::TookBack(_) | Line::Corrected(_)) {
            // The lines before it may tell of moves that no longer stand.
            self.newest_first.clear();
        }
        self.newest_first.push_front(line);
        self.newest_first.truncate(LENGTH);
        self.count += 1;
    }
}
