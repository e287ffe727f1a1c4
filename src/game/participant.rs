//! Who plays a colour. A colour can change hands, so it is not the same thing as a player.

use serde::{Deserialize, Serialize};

use super::{Game, Seat};
use crate::rules::{ByColour, Colour, Rules};

/// A person, or a bot in a seat of its own. A new name or face does not make another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Participant {
    pub colour: Colour,
    /// How many had the colour before them.
    pub number: u32,
}

/// Who throws and moves for a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Person(Participant),
    Bot(Participant),
    /// A bot, for a person who has stepped out or is having the game finished.
    BotFor(Participant),
}

/// `None` at an empty colour.
pub type Actors = ByColour<Option<Actor>>;

impl Actor {
    /// Whose colour it is.
    pub fn owner(self) -> Participant {
        let (Self::Person(owner) | Self::Bot(owner) | Self::BotFor(owner)) = self;
        owner
    }

    pub fn is_stand_in(self) -> bool {
        matches!(self, Self::BotFor(_))
    }
}

/// Who had each colour at one moment of a game, under the names and faces that they have now.
#[derive(Clone, Copy)]
pub struct Lineup<'a> {
    pub(super) game: &'a Game,
    pub(super) actors: Actors,
}

impl<'a> Lineup<'a> {
    /// The seat of whoever had the colour, also while a bot played for them.
    pub fn seat(self, colour: Colour) -> Option<&'a Seat> {
        self.actors[colour].map(|actor| self.game.seat_of(actor.owner()))
    }

    pub fn has_stand_in(self, colour: Colour) -> bool {
        self.actors[colour].is_some_and(Actor::is_stand_in)
    }

    pub fn rules(self) -> Rules {
        self.game.setup().rules
    }
}
