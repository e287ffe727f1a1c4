use std::fmt;
use std::str::FromStr;

/// What one die shows: 1 to 6.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(try_from = "u8")]
pub struct Roll(u8);

impl Roll {
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];
    pub const ONE: Self = Self(1);
    pub const SIX: Self = Self(6);

    pub const fn pips(self) -> u8 {
        self.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{0}' is not a roll: a die shows 1 to 6")]
pub struct BadRoll(String);

impl TryFrom<u8> for Roll {
    type Error = BadRoll;

    fn try_from(pips: u8) -> Result<Self, BadRoll> {
        match pips {
            1..=6 => Ok(Self(pips)),
            _ => Err(BadRoll(pips.to_string())),
        }
    }
}

impl FromStr for Roll {
    type Err = BadRoll;

    fn from_str(text: &str) -> Result<Self, BadRoll> {
        match text.as_bytes() {
            [digit @ b'1'..=b'6'] => Ok(Self(digit - b'0')),
            _ => Err(BadRoll(text.to_owned())),
        }
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
