//! What the result and the shared picture say of a finished game.

use super::{Highlight, History, Kind, Story};
use crate::bot::expert::Chances;
use crate::game::{Game, Participant};

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    /// A person at the table is among the winners.
    pub is_festive: bool,
    pub note: Option<Note>,
    pub highlights: Vec<Highlight>,
    /// Those who have moments to try again.
    pub people: Vec<Participant>,
}

/// The line under the podium.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Note {
    /// With the person for whom it did so, unless they were several.
    FinishedByBot(Option<Participant>),
    WellPlayed,
    Story(Story),
    TakeBacksUsed(usize),
}

impl Ending {
    /// `chances` only add a figure to a comeback, so nothing needs to wait for them.
    pub fn of(game: &Game, history: &History, chances: Option<&[Chances]>) -> Self {
        let is_festive = game.winners().iter().any(|colour| game.people().contains(colour));
        let is_bots_win = !is_festive && !history.people.is_empty();
        let mut highlights = Highlight::of(history, chances);
        // A bot's win is not rubbed in.
        highlights.retain(|highlight| !is_bots_win || history.people.contains(&highlight.who));
        let tells_comeback = highlights.iter().any(|it| matches!(it.kind, Kind::Comeback { .. }));
        let story = chances.and_then(|chances| Story::of(history, chances));
        let note = match (&history.absent_at_the_end()[..], story) {
            (&[person], _) => Some(Note::FinishedByBot(Some(person))),
            ([_, ..], _) => Some(Note::FinishedByBot(None)),
            _ if is_bots_win => Some(Note::WellPlayed),
            (_, Some(story @ Story::Comeback { .. })) if !tells_comeback => {
                Some(Note::Story(story))
            }
            _ => Some(game.take_backs_used()).filter(|&count| count > 0).map(Note::TakeBacksUsed),
        };
        Self { is_festive, note, highlights, people: history.people.clone() }
    }
}
