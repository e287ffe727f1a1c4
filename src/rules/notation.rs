//! Positions as text: `x,x,0,12/-/x,x,x,56/- r 0`.

use std::fmt;
use std::str::FromStr;

use super::{ByColour, Colour, Position, PositionError, Progress, Rules};

impl Position {
    /// Reads a position that is valid under `rules`. [`FromStr`] does so for classic play.
    pub fn parse(text: &str, rules: Rules) -> Result<Self, PositionError> {
        let [groups, turn, sixes] =
            exactly(text.split_whitespace()).ok_or(PositionError::Fields)?;
        let groups = ByColour(exactly(groups.split('/')).ok_or(PositionError::Groups)?);
        let mut pieces = ByColour::default();
        for colour in Colour::ALL {
            pieces[colour] = parse_group(colour, groups[colour])?;
        }
        let turn = Colour::ALL
            .into_iter()
            .find(|colour| colour.letter().eq_ignore_ascii_case(turn))
            .ok_or_else(|| PositionError::Turn(turn.to_owned()))?;
        let &[digit @ b'0'..=b'9'] = sixes.as_bytes() else {
            return Err(PositionError::Sixes(sixes.to_owned()));
        };
        Self::new(pieces, turn, digit - b'0', rules)
    }
}

fn parse_group(colour: Colour, group: &str) -> Result<Option<[Progress; 4]>, PositionError> {
    if group == "-" {
        return Ok(None);
    }
    let [a, b, c, d] = exactly(group.split(',')).ok_or(PositionError::PieceCount(colour))?;
    Ok(Some([a.parse()?, b.parse()?, c.parse()?, d.parse()?]))
}

fn exactly<'a, const N: usize>(parts: impl Iterator<Item = &'a str>) -> Option<[&'a str; N]> {
    parts.take(N + 1).collect::<Vec<_>>().try_into().ok()
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        Self::parse(text, Rules::CLASSIC)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for colour in Colour::ALL {
            match self.pieces(colour) {
                Some([a, b, c, d]) => write!(f, "{a},{b},{c},{d}")?,
                None => f.write_str("-")?,
            }
            f.write_str(if colour == Colour::Blue { " " } else { "/" })?;
        }
        write!(f, "{} {}", self.turn().letter(), self.sixes())
    }
}
