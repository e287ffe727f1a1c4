//! A game as it is stored. Everything else about it is found by replaying this.

use serde::{Deserialize, Serialize};

use super::{Action, ActionError, DiceKey, Event, Game, Player, Seat, Setup, SetupError};
use crate::rules::{Colour, Progress, Roll};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Record {
    pub setup: Setup,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practice: Option<Practice>,
    pub key: DiceKey,
    pub entries: Vec<Entry>,
}

/// What a practice link puts in place of the opening position and the first rolls.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Practice {
    pub position: String,
    pub rolls: Vec<Roll>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Entry {
    Roll(Roll),
    RealRoll(Roll),
    Move(Progress),
    CorrectRoll,
    TakeBack,
    Seat(Colour, Seat),
    PlayOn,
    Close,
}

#[derive(Debug, thiserror::Error)]
enum ReplayError {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("entry {0} is not legal: {1}")]
    Illegal(usize, ActionError),
    #[error("entry {0} is not the roll that the dice key gives")]
    WrongRoll(usize),
}

impl Record {
    fn replay(mut self) -> Result<Game, ReplayError> {
        let entries = std::mem::take(&mut self.entries);
        let mut game = Game::begin(self)?;
        for (number, entry) in (1..).zip(entries) {
            let action = entry.action(game.player());
            game.apply(action).map_err(|error| ReplayError::Illegal(number, error))?;
            if game.record().entries.last() != Some(&entry) {
                return Err(ReplayError::WrongRoll(number));
            }
        }
        Ok(game)
    }
}

impl Entry {
    /// The action that wrote this entry, when it was the turn of `player`.
    pub fn action(&self, player: Player) -> Action {
        match (self, player) {
            (Self::Roll(_), Player::Person) => Action::Roll,
            (Self::Roll(_), Player::Bot(_)) => Action::BotRoll,
            (Self::RealRoll(roll), _) => Action::RealRoll(*roll),
            (Self::Move(from), Player::Person) => Action::Move(*from),
            (Self::Move(from), Player::Bot(_)) => Action::BotMove(*from),
            (Self::CorrectRoll, _) => Action::CorrectRoll,
            (Self::TakeBack, _) => Action::TakeBack,
            (Self::Seat(colour, seat), _) => Action::ChangeSeat(*colour, seat.clone()),
            (Self::PlayOn, _) => Action::PlayOn,
            (Self::Close, _) => Action::Close,
        }
    }
}

impl Game {
    /// Plays the game again, and shows `visit` each entry with the game as it stood before it.
    pub(super) fn retrace(&self, mut visit: impl FnMut(&Self, &Entry)) {
        let mut game = self.at_start();
        for entry in &self.record().entries {
            visit(&game, entry);
            game.repeat(entry);
        }
    }

    /// Shows `visit` what each entry caused, with the game as it stood before that entry.
    #[cfg_attr(not(feature = "ui"), allow(dead_code))]
    pub(crate) fn replay_events(&self, mut visit: impl FnMut(&Self, &[Event])) {
        let mut ahead = self.at_start();
        self.retrace(|then, entry| visit(then, &ahead.repeat(entry)));
    }

    fn at_start(&self) -> Self {
        let record = Record { entries: Vec::new(), ..self.record().clone() };
        Self::begin(record).expect("the game has begun once")
    }

    fn repeat(&mut self, entry: &Entry) -> Vec<Event> {
        self.apply(entry.action(self.player())).expect("the game has been played once")
    }
}

impl Serialize for Game {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.record().serialize(serializer)
    }
}

/// Replays the record, so a game that is read is as sound as one that was played.
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Record::deserialize(deserializer)?.replay().map_err(serde::de::Error::custom)
    }
}
