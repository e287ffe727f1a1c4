//! A game as it is stored. Everything else about it is found by replaying this.

use serde::{Deserialize, Serialize};

use super::migration::{FORMAT, Migration};
use super::{Action, ActionError, DiceKey, Event, Game, Seat, Setup, SetupError};
use crate::rules::{Colour, Move, Progress, Roll};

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
pub(crate) enum Entry {
    Roll(Roll),
    RealRoll(Roll),
    /// Moves the piece at this place with the first unplayed die that it can use.
    Move(Progress),
    /// Moves the piece at this place with this die, where it could have used either.
    MoveWith(Progress, Roll),
    CorrectRoll,
    TakeBack,
    /// A change of seat. At an empty colour it seats a latecomer.
    Seat(Colour, Seat),
    TakeOver(Colour, Seat),
    GiveBack(Colour),
    FinishForUs,
    StopFinishing,
    PlayOn,
    Close,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum ReplayError {
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("entry {0} is not legal: {1}")]
    Illegal(usize, ActionError),
    #[error("entry {0} is not the roll that the dice key gives")]
    WrongRoll(usize),
}

impl Record {
    /// Whether `format` can hold everything in the seats. For example, faces came with format 2.
    pub fn seats_fit(&self, format: u32) -> bool {
        let has_face = |seat: &Seat| seat.face.is_some();
        let gives_face = |entry: &Entry| matches!(entry, Entry::Seat(_, seat) if has_face(seat));
        let at_start = self.setup.seats.0.iter().flatten().any(has_face);
        format > 1 || !(at_start || self.entries.iter().any(gives_face))
    }

    /// The game, from a record that was written in `format`.
    pub fn replay(mut self, format: u32) -> Result<Game, ReplayError> {
        let entries = std::mem::take(&mut self.entries);
        let (mut game, mut migration) = (Game::begin(self)?, Migration::new(format));
        for (number, entry) in (1..).zip(entries) {
            let said = entry.roll();
            (migration.entry(&game, entry).and_then(|entry| game.enter(&entry)))
                .map_err(|error| ReplayError::Illegal(number, error))?;
            if said.is_some() && said != game.latest_roll() {
                return Err(ReplayError::WrongRoll(number));
            }
        }
        migration.finish(&mut game);
        Ok(game)
    }
}

impl Entry {
    /// A roll of the die that the seat whose turn it is uses.
    pub fn usual_roll(game: &Game, roll: Roll) -> Self {
        if game.wants_real_roll() { Self::RealRoll(roll) } else { Self::Roll(roll) }
    }

    pub fn roll(&self) -> Option<Roll> {
        match *self {
            Self::Roll(roll) | Self::RealRoll(roll) => Some(roll),
            _ => None,
        }
    }

    /// The move that this entry makes in `game`, if it is one and legal.
    pub fn step(&self, game: &Game) -> Option<Move> {
        match *self {
            Self::Move(from) => game.turn()?.find(from).ok(),
            Self::MoveWith(from, roll) => game.turn()?.find_with(from, roll).ok(),
            _ => None,
        }
    }

    /// The colour and the seat that this entry gives it in `game`, if it does.
    pub fn seating<'a>(&'a self, game: &'a Game) -> Option<(Colour, &'a Seat)> {
        match *self {
            Self::Seat(colour, ref seat) | Self::TakeOver(colour, ref seat) => Some((colour, seat)),
            Self::GiveBack(colour) => Some((colour, game.earlier_seat(colour)?)),
            _ => None,
        }
    }

    /// The action by which a person writes this entry in `game`.
    pub fn action(&self, game: &Game) -> Action {
        match self {
            Self::Roll(_) => Action::Roll,
            Self::RealRoll(roll) => Action::RealRoll(*roll),
            Self::Move(from) => Action::Move(*from),
            Self::MoveWith(from, roll) => Action::MoveWith(*from, *roll),
            Self::CorrectRoll => Action::CorrectRoll,
            Self::TakeBack => Action::TakeBack,
            Self::Seat(colour, seat) if game.seat(*colour).is_none() => {
                Action::Join(*colour, seat.clone())
            }
            Self::Seat(colour, seat) => Action::ChangeSeat(*colour, seat.clone()),
            Self::TakeOver(colour, seat) => Action::TakeOver(*colour, seat.clone()),
            Self::GiveBack(colour) => Action::GiveBack(*colour),
            Self::FinishForUs => Action::FinishForUs,
            Self::StopFinishing => Action::StopFinishing,
            Self::PlayOn => Action::PlayOn,
            Self::Close => Action::Close,
        }
    }
}

#[cfg_attr(not(feature = "ui"), allow(dead_code))]
impl Game {
    /// Whether this is the game `earlier`, as it was or played further.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        let (own, other) = (self.record(), earlier.record());
        (&own.setup, &own.practice, own.key) == (&other.setup, &other.practice, other.key)
            && own.entries.starts_with(&other.entries)
    }

    /// Whether anything has been done since it was set up.
    pub(crate) fn has_begun(&self) -> bool {
        !self.record().entries.is_empty()
    }

    /// Whether the last thing done was a roll or a move, and not a change of seat, say.
    pub(crate) fn was_just_played(&self) -> bool {
        use Entry::{Move, MoveWith, RealRoll, Roll};
        matches!(self.record().entries.last(), Some(Roll(_) | RealRoll(_) | Move(_) | MoveWith(..)))
    }

    /// Plays the game again, and shows `visit` each entry with the game as it stood before it.
    pub(crate) fn retrace(&self, mut visit: impl FnMut(&Self, &Entry)) {
        let mut game = self.at_start();
        for entry in &self.record().entries {
            visit(&game, entry);
            game.repeat(entry);
        }
    }

    /// Shows `visit` what each entry caused, with the game as it stood before that entry.
    pub(crate) fn replay_events(&self, mut visit: impl FnMut(&Self, &[Event])) {
        let mut ahead = self.at_start();
        self.retrace(|then, entry| visit(then, &ahead.repeat(entry)));
    }

    fn at_start(&self) -> Self {
        let record = Record { entries: Vec::new(), ..self.record().clone() };
        Self::begin(record).expect("the game has begun once")
    }

    fn repeat(&mut self, entry: &Entry) -> Vec<Event> {
        self.enter(entry).expect("the game has been played once")
    }
}

/// A record outside a save carries its own format. Format 1 did not.
#[derive(Serialize, Deserialize)]
struct Versioned<R> {
    version: Option<u32>,
    #[serde(flatten)]
    record: R,
}

impl Serialize for Game {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Versioned { version: Some(FORMAT), record: self.record() }.serialize(serializer)
    }
}

/// Replays the record, so a game that is read is as sound as one that was played.
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Versioned { version, record } = Versioned::<Record>::deserialize(deserializer)?;
        match version.unwrap_or(1) {
            format @ 1..=FORMAT => record.replay(format).map_err(serde::de::Error::custom),
            format => Err(serde::de::Error::custom(format!("format {format} is not known"))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::PracticeLink;

    #[test]
    fn a_replay_gives_each_entrys_events() {
        let link: PracticeLink =
            "position=54,56,56,56/x,x,x,3/x,x,x,9/-_r_0&dice=22".parse().unwrap();
        let mut game = link.start(DiceKey([0; 32]));
        let win = Action::Move("54".parse().unwrap());
        let (mut played, mut replayed) = (Vec::new(), Vec::new());
        for action in [Action::Roll, win, Action::PlayOn, Action::Roll, Action::Close] {
            played.push((game.clone(), game.apply(action).unwrap()));
        }
        game.replay_events(|then, events| replayed.push((then.clone(), events.to_vec())));
        assert_eq!(replayed, played);
    }
}
