//! A closed game as a text or a link. Both spell out the same settings and entries, and one
//! [`reader::Reader`] checks either by playing it. See `docs/sharing.md`.

pub(super) mod letters;
mod lines;
mod link;
mod message;
mod moves;
pub(super) mod other_links;
mod parse;
mod reader;
mod setting;
mod text;

use super::Game;
use super::migration::FORMAT;
use super::record::Entry;
use crate::rules::{Colour, Roll};

const MAX_ROLLS: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShareError {
    #[error("it is larger than 1 MB")]
    TooLarge,
    #[error("it has more than 20,000 rolls")]
    TooManyRolls,
    #[error("it is not text in UTF-8 or UTF-16")]
    NotText,
    #[error("it has neither a line like 'Ludo game, format 1' nor a link to a game")]
    NotAGame,
    #[error("its line breaks have been lost, so the game is all on one line")]
    NoLineBreaks,
    /// Its format is newer, or it names something that this release does not know. The number is
    /// the format that it states.
    #[error("it is from a newer version of Ludo")]
    Newer(u32),
    #[error("it stops before the end of the game")]
    CutShort,
    /// The first line is 1.
    #[error("line {0}: {1}")]
    InText(usize, Fault),
    #[error("{0}")]
    InLink(Fault),
}

/// What is wrong at one place in a shared game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    #[error("'{0}' cannot be read as a part of a game")]
    Unreadable(String),
    #[error("the seats, rules and first colour make no game")]
    BadSetup,
    #[error("it is {0}'s turn")]
    OthersTurn(Colour),
    #[error("the roll is {actual} by the dice key, not {said}")]
    WrongRoll { said: Roll, actual: Roll },
    #[error("those dice are not a throw under the game's rules")]
    NotAThrow,
    #[error("that is not a legal move")]
    IllegalMove,
    #[error("the game does not allow that here")]
    NotAllowed,
}

impl Fault {
    fn unreadable(text: &str) -> Self {
        let is_seen = |c: &char| !c.is_control();
        Self::Unreadable(text.trim().chars().filter(is_seen).take(60).collect())
    }
}

impl Game {
    /// The most that [`Game::from_text`] and [`Game::from_link`] read.
    pub const MAX_SHARED_BYTES: usize = 1_000_000;
}

/// Why a part of a text or a link was not read.
enum Problem {
    /// It is well formed, and names something that a newer release may know.
    Unknown,
    Fault(Fault),
}

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl Problem {
    fn into_error(self, format: u32, locate: impl FnOnce(Fault) -> ShareError) -> ShareError {
        match self {
            Self::Unknown => ShareError::Newer(format),
            Self::Fault(fault) => locate(fault),
        }
    }
}

/// Whether a roll needs the mark for the die that its seat does not use.
fn needs_other_die(game: &Game, entry: &Entry) -> bool {
    entry.roll().is_some_and(|roll| Entry::usual_roll(game, roll) != *entry)
}
