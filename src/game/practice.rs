//! Practice links: `position=x,x,0,12/-/x,x,x,56/-_r_0&seats=h-n-&dice=663`.

use std::str::FromStr;

use super::record::{Practice, Record};
use super::share::other_links;
use super::{DiceKey, Game, Player, Seat, Setup, SetupError};
use crate::bot::Level;
use crate::rules::{ByColour, Colour, Position, PositionError, Roll, Rules, RulesError};

/// A position to try out, read from the fragment of a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PracticeLink {
    setup: Setup,
    practice: Practice,
    pace: Option<String>,
    language: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    #[error("the link is longer than 4 kB")]
    TooLong,
    #[error("the link has no position")]
    NoPosition,
    #[error("'{0}' is not a part of a practice link")]
    UnknownPart(String),
    #[error("'{0}' is given twice")]
    RepeatedPart(String),
    #[error("'{value}' is not a value of {part}")]
    BadValue { part: &'static str, value: String },
    #[error("the seats and the position disagree on whether {0} plays")]
    SeatMismatch(Colour),
    #[error("a puzzle needs one throw that can be played in more than one way")]
    NoChoice,
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Rules(#[from] RulesError),
}

impl PracticeLink {
    const MAX_BYTES: usize = 4096;

    /// A position with the app's dice after `rolls`. `seat` gives that of each colour on the board.
    pub(crate) fn at(position: &Position, rolls: &[Roll], seat: impl Fn(Colour) -> Seat) -> Self {
        let seats = ByColour::from_fn(|colour| position.pieces(colour).map(|_| seat(colour)));
        let setup = Setup { first: position.turn(), rules: position.rules(), ..Setup::new(seats) };
        let practice = Practice { position: position.to_string(), rolls: rolls.to_vec() };
        Self { setup, practice, pace: None, language: None }
    }

    pub(crate) fn without_aids(mut self) -> Self {
        (self.setup.take_backs, self.setup.hints) = (false, false);
        self
    }

    pub fn start(&self, key: DiceKey) -> Game {
        let (setup, practice) = (self.setup.clone(), Some(self.practice.clone()));
        Game::begin(Record { setup, practice, key, entries: Vec::new() })
            .expect("the link was validated when it was read")
    }

    pub(crate) fn rolls(&self) -> &[Roll] {
        &self.practice.rolls
    }

    /// The `pace` part as written. It concerns the screen, which checks it.
    pub fn pace(&self) -> Option<&str> {
        self.pace.as_deref()
    }

    /// The `lang` part as written. It concerns the screen, which checks it.
    pub fn language(&self) -> Option<&str> {
        self.language.as_deref()
    }
}

impl FromStr for PracticeLink {
    type Err = LinkError;

    fn from_str(fragment: &str) -> Result<Self, LinkError> {
        Self::read(fragment).map(|(link, _)| link)
    }
}

impl PracticeLink {
    /// The `lang` part of a link that may be wrong in other ways.
    #[cfg_attr(not(feature = "ui"), allow(dead_code))]
    pub(crate) fn language_in(fragment: &str) -> Option<String> {
        other_links::parts(fragment)
            .into_iter()
            .find(|(name, _)| name == "lang")
            .map(|(_, code)| code)
    }

    /// Also says whether it is a puzzle's link, which has `puzzle` in place of `position`.
    pub(crate) fn read(fragment: &str) -> Result<(Self, bool), LinkError> {
        let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
        if fragment.len() > Self::MAX_BYTES {
            return Err(LinkError::TooLong);
        }
        let [puzzle, position, seats, dice, rules, pace, language] =
            parts(fragment, ["puzzle", "position", "seats", "dice", "rules", "pace", "lang"])?;

        let rules: Rules = rules.unwrap_or_default().parse()?;
        let is_puzzle = puzzle.is_some();
        let position = puzzle.or(position).ok_or(LinkError::NoPosition)?.replace('_', " ");
        let position = Position::parse(&position, rules)?;
        let seats = match seats {
            Some(letters) => parse_seats(&letters, &position)?,
            None => {
                ByColour::from_fn(|colour| position.pieces(colour).map(|_| Player::Person.into()))
            }
        };
        let setup = Setup { first: position.turn(), rules, ..Setup::new(seats) };
        let rolls = parse_rolls(&dice.unwrap_or_default())?;
        let practice = Practice { position: position.to_string(), rolls };
        Ok((Self { setup, practice, pace, language }, is_puzzle))
    }
}

/// The decoded value of each of `names`.
fn parts<const N: usize>(
    fragment: &str,
    names: [&str; N],
) -> Result<[Option<String>; N], LinkError> {
    let mut values = [const { None }; N];
    for (name, value) in other_links::parts(fragment) {
        let Some(index) = names.iter().position(|&known| known == name) else {
            return Err(LinkError::UnknownPart(name));
        };
        if values[index].replace(value).is_some() {
            return Err(LinkError::RepeatedPart(name));
        }
    }
    Ok(values)
}

fn parse_seats(letters: &str, position: &Position) -> Result<ByColour<Option<Seat>>, LinkError> {
    let bad = || LinkError::BadValue { part: "seats", value: letters.to_owned() };
    let letters = ByColour(<[u8; 4]>::try_from(letters.as_bytes()).map_err(|_| bad())?);
    let mut seats = ByColour::default();
    for colour in Colour::ALL {
        let player = match letters[colour] {
            b'h' => Some(Player::Person),
            b'e' => Some(Player::Bot(Level::Easy)),
            b'c' => Some(Player::Bot(Level::Casual)),
            b'n' => Some(Player::Bot(Level::Normal)),
            b'x' => Some(Player::Bot(Level::Expert)),
            b'-' => None,
            _ => return Err(bad()),
        };
        if player.is_some() != position.seated().contains(colour) {
            return Err(LinkError::SeatMismatch(colour));
        }
        seats[colour] = player.map(Seat::from);
    }
    Ok(seats)
}

pub(super) fn parse_rolls(digits: &str) -> Result<Vec<Roll>, LinkError> {
    let rolls: Result<_, _> = digits.chars().map(|digit| digit.to_string().parse()).collect();
    rolls.map_err(|_| LinkError::BadValue { part: "dice", value: digits.to_owned() })
}

impl Practice {
    pub(super) fn position(&self, setup: &Setup) -> Result<Position, SetupError> {
        let position = Position::parse(&self.position, setup.rules)?;
        if position.seated() == setup.seated() {
            Ok(position)
        } else {
            Err(SetupError::SeatMismatch)
        }
    }
}
