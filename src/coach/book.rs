//! The book of puzzles, which `ludo-lab puzzles` makes. See `docs/coach.md`.

use std::str::FromStr;

use super::ThrowToTry;
use crate::rules::{ByColour, Colour, Hand, Position};

pub const PUZZLES_A_DAY: usize = 5;

/// As text, a line `POSITION | DIE` for each puzzle, one day after another.
#[derive(Debug, PartialEq)]
pub struct Book(Vec<(Position, Hand)>);

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BookError {
    #[error("line {0} is no puzzle")]
    BadLine(usize),
    #[error("the book does not hold whole days")]
    CutShort,
}

impl Book {
    /// The web app fetches this text, and so does not link it.
    pub const BUILT_IN: &str = include_str!("../../assets/puzzles.txt");

    pub fn days(&self) -> usize {
        self.0.len() / PUZZLES_A_DAY
    }

    /// `day` counts from any fixed date. Puzzles beyond the day's five come from the days that are
    /// furthest from it, and each pass through the book turns the board to the next colours.
    pub fn puzzle(&self, day: usize, number: usize) -> ThrowToTry {
        let (days, round) = (self.days(), number / PUZZLES_A_DAY);
        let ahead = match round {
            0 => 0,
            _ if round % 2 == 0 => days / 2 + round / 2,
            _ => days / 2 + days - round / 2 % days,
        };
        let (position, hand) =
            self.0[(day + ahead) % days * PUZZLES_A_DAY + number % PUZZLES_A_DAY];
        ThrowToTry::new(turned(position, day / days % Colour::ALL.len()), hand)
    }
}

/// Each colour's pieces, and the turn, go to the colour so many seats further round.
fn turned(position: Position, seats: usize) -> Position {
    let pieces = ByColour::from_fn(|colour| position.pieces(colour.clockwise(4 - seats % 4)));
    Position::new(pieces, position.turn().clockwise(seats), position.sixes(), position.rules())
        .expect("the board is the same from every side")
}

impl FromStr for Book {
    type Err = BookError;

    fn from_str(text: &str) -> Result<Self, BookError> {
        let puzzle = |line: &str| {
            let (position, die) = line.split_once('|')?;
            let (position, hand): (Position, Hand) =
                (position.trim().parse().ok()?, die.trim().parse().ok()?);
            position.throw(hand).ok()?.has_choice().then_some((position, hand))
        };
        let lines = (1..)
            .zip(text.trim_start_matches('\u{feff}').lines())
            .filter(|(_, line)| !line.trim().is_empty());
        let puzzles: Vec<_> = lines
            .map(|(number, line)| puzzle(line).ok_or(BookError::BadLine(number)))
            .collect::<Result<_, _>>()?;
        let is_whole = !puzzles.is_empty() && puzzles.len().is_multiple_of(PUZZLES_A_DAY);
        is_whole.then_some(Self(puzzles)).ok_or(BookError::CutShort)
    }
}
