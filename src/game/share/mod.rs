//! A closed game as a text or a link. Both spell out the same settings and entries, and one
//! [`reader::Reader`] checks either by playing it. See `docs/sharing.md`.

mod link;
mod reader;
mod text;

use super::{Game, Seat};
use crate::rules::{Colour, Roll, Rules};

const VERSION: u32 = 1;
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
    #[error("it has no line 'Ludo game, format {VERSION}'")]
    NotAGame,
    #[error("it has format {0}, from a newer version of Ludo")]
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

const OPTIONS: [&str; 3] = ["real-die", "take-backs", "hints"];

/// What comes before the first roll, by name. The key is the last. `None` while it is a secret.
fn settings(game: &Game) -> Option<Vec<(&'static str, String)>> {
    let setup = game.setup();
    let seat = |colour: Colour| Some((colour.name(), seat_text(setup.seats[colour].as_ref()?)));
    let mut settings: Vec<_> = Colour::ALL.into_iter().filter_map(seat).collect();
    settings.push(("first", setup.first.to_string()));
    if setup.rules != Rules::CLASSIC {
        settings.push(("rules", setup.rules.to_string()));
    }
    let is_on = [setup.real_die, setup.take_backs, setup.hints];
    let options: Vec<&str> = (0..OPTIONS.len()).filter(|&i| is_on[i]).map(|i| OPTIONS[i]).collect();
    if !options.is_empty() {
        settings.push(("options", options.join(" ")));
    }
    if let Some(practice) = &game.record().practice {
        settings.push(("position", practice.position.clone()));
        if !practice.rolls.is_empty() {
            settings.push(("dice", practice.rolls.iter().map(Roll::to_string).collect()));
        }
    }
    settings.push(("key", game.key()?.to_string()));
    Some(settings)
}

/// The name takes no quotes, which a chat app would curl.
fn seat_text(Seat { player, name }: &Seat) -> String {
    format!("{player} {name}").trim_end().to_owned()
}
