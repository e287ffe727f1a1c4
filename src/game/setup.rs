use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Face, Name};
use crate::bot::Level;
use crate::rules::{ByColour, Colour, Colours, Help, Position, PositionError, Rules};
use crate::serde_text::serde_as_text;

/// Who makes a seat's choices. As text: `person`, or the bot's level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    Person,
    Bot(Level),
}

impl Player {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        std::iter::once(Self::Person).chain(Level::ALL.iter().copied().map(Self::Bot))
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Person => "person",
            Self::Bot(level) => level.name(),
        })
    }
}

impl FromStr for Player {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let player = Self::all().find(|player| player.to_string() == text);
        player.ok_or_else(|| SetupError::UnknownPlayer(text.to_owned()))
    }
}

serde_as_text!(Player);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Seat {
    pub player: Player,
    pub name: Name,
    /// `None` means [`Face::default_for`] its colour. A bot keeps it for the person who returns.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub face: Option<Face>,
    /// The helping hand that the colour starts with. Changing it in mid-game has no effect.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub help: Option<Help>,
}

impl Seat {
    pub fn new(player: Player, name: Name) -> Self {
        Self { player, name, face: None, help: None }
    }

    pub fn with_face(self, face: Face) -> Self {
        Self { face: Some(face), ..self }
    }

    pub fn with_help(self, help: Help) -> Self {
        Self { help: Some(help), ..self }
    }

    pub(crate) fn is_person(&self) -> bool {
        self.player == Player::Person
    }

    /// The face that a person shows at this colour. `None` for a bot.
    pub(crate) fn shown_face(&self, colour: Colour) -> Option<Face> {
        self.is_person().then(|| self.face.unwrap_or(Face::default_for(colour)))
    }

    /// With another face, if someone at another colour of `seats` shows this one.
    pub(crate) fn with_free_face(self, colour: Colour, seats: &ByColour<Option<Self>>) -> Self {
        let is_taken = |face: Face| {
            let mut others = Colour::ALL.into_iter().filter(|&other| other != colour);
            others.any(|other| {
                seats[other].as_ref().and_then(|seat| seat.shown_face(other)) == Some(face)
            })
        };
        match Face::ALL.iter().copied().find(|&face| !is_taken(face)) {
            Some(free) if self.shown_face(colour).is_some_and(is_taken) => self.with_face(free),
            _ => self,
        }
    }
}

impl From<Player> for Seat {
    fn from(player: Player) -> Self {
        Self::new(player, Name::default())
    }
}

/// Everything that is agreed before the first roll.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    pub seats: ByColour<Option<Seat>>,
    pub first: Colour,
    pub rules: Rules,
    /// People roll a die of their own and say what it shows.
    pub real_die: bool,
    pub take_backs: bool,
    pub hints: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    #[error("two players sit opposite each other")]
    NotOpposite,
    #[error("the seats are not the colours of the position")]
    SeatMismatch,
    #[error("'{0}' is neither a person nor a bot's level")]
    UnknownPlayer(String),
    #[error("'{0}' is not a face")]
    UnknownFace(String),
    #[error(transparent)]
    Position(#[from] PositionError),
}

impl Setup {
    /// Classic play with the app's dice, begun by the first seated colour.
    pub fn new(seats: ByColour<Option<Seat>>) -> Self {
        let first = Colours::such_that(|colour| seats[colour].is_some()).next_after(Colour::Blue);
        Self { seats, first, rules: Rules::CLASSIC, real_die: false, take_backs: true, hints: true }
    }

    pub fn seated(&self) -> Colours {
        Colours::such_that(|colour| self.seats[colour].is_some())
    }

    /// The colours at which people begin.
    #[cfg_attr(not(feature = "ui"), allow(dead_code))]
    pub(crate) fn people(&self) -> Colours {
        Colours::such_that(|colour| self.seats[colour].as_ref().is_some_and(Seat::is_person))
    }

    /// Fit for a new game: no two people show one face, and no bot keeps a person's helping hand.
    pub(crate) fn tidied(mut self) -> Self {
        // If two faces clash, the person who did not choose theirs gets another.
        let mut colours = Colour::ALL;
        colours.sort_by_key(|&colour| {
            self.seats[colour].as_ref().is_some_and(|seat| seat.face.is_none())
        });
        for colour in colours.into_iter().rev() {
            self.seats[colour] = self.seats[colour].clone().map(|seat| {
                let help = seat.help.filter(|_| seat.is_person());
                Seat { help, ..seat.with_free_face(colour, &self.seats) }
            });
        }
        self
    }

    pub(crate) fn opening(&self) -> Result<Position, SetupError> {
        let seated = self.seated();
        let help = ByColour::from_fn(|colour| self.seats[colour].as_ref()?.help);
        let opening = Position::opening_with_help(seated, help, self.first, self.rules)?;
        if seated.len() == 2 && !seated.contains(self.first.opposite()) {
            return Err(SetupError::NotOpposite);
        }
        Ok(opening)
    }
}
