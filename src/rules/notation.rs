//! Positions as text: `x,x,0,12/-/x,x,x,56/- r 0`, perhaps with `tries:1`, `captured:ry` and
//! `helped:y`.

use std::fmt;
use std::str::FromStr;

use super::position::Marks;
use super::{ByColour, Colour, Colours, Position, PositionError, Progress, Rules};

impl Position {
    /// Reads a position that is valid under `rules`. [`FromStr`] does so for classic play.
    pub fn parse(text: &str, rules: Rules) -> Result<Self, PositionError> {
        let mut fields = text.split_whitespace();
        let [groups, turn, sixes] =
            exactly(fields.by_ref().take(3)).ok_or(PositionError::Fields)?;
        let marks = parse_marks(fields)?;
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
        Self::new(pieces, turn, digit - b'0', rules)?.marked(marks)
    }
}

fn parse_marks<'a>(fields: impl Iterator<Item = &'a str>) -> Result<Marks, PositionError> {
    let mut fields = fields.map(str::to_ascii_lowercase).peekable();
    let mut mark = |name: &str| fields.next_if(|field| field.starts_with(name));
    let tries = match mark("tries:").as_deref() {
        None => 0,
        Some("tries:1") => 1,
        Some("tries:2") => 2,
        Some(other) => return Err(PositionError::Tries(other.to_owned())),
    };
    let mut colours = |name: &str, bad: fn(String) -> PositionError| {
        let Some(mark) = mark(name) else { return Ok(Colours::default()) };
        let given = &mark[name.len()..];
        let colours = Colours::such_that(|colour| given.contains(colour.letter()));
        if given.is_empty() || given != letters(colours) { Err(bad(mark)) } else { Ok(colours) }
    };
    let captured = colours("captured:", PositionError::Captured)?;
    let helped = colours("helped:", PositionError::Helped)?;
    match fields.next() {
        None => Ok(Marks { tries, captured, helped }),
        Some(field) if field.contains(':') => Err(PositionError::Mark(field)),
        Some(_) => Err(PositionError::Fields),
    }
}

fn letters(colours: Colours) -> String {
    colours.iter().map(Colour::letter).collect()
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
        write!(f, "{} {}", self.turn().letter(), self.sixes())?;
        let Marks { tries, captured, helped } = self.marks();
        if tries > 0 {
            write!(f, " tries:{tries}")?;
        }
        for (name, colours) in [("captured", captured), ("helped", helped)] {
            if !colours.is_empty() {
                write!(f, " {name}:{}", letters(colours))?;
            }
        }
        Ok(())
    }
}
