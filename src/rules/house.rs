use std::fmt;
use std::str::FromStr;

use super::sets::Squares;
use super::{Colour, Roll};
use crate::serde_text::serde_as_text;

/// One point on which families differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HouseRule {
    Enter,
    Blockades,
    ThirdSix,
    DeadSix,
    CaptureRoll,
    GoalRoll,
    Finish,
    HeadStart,
    ToWin,
    Teams,
}

impl HouseRule {
    pub const ALL: &'static [Self] = &[
        Self::Enter,
        Self::Blockades,
        Self::ThirdSix,
        Self::DeadSix,
        Self::CaptureRoll,
        Self::GoalRoll,
        Self::Finish,
        Self::HeadStart,
        Self::ToWin,
        Self::Teams,
    ];

    pub const fn name(self) -> &'static str {
        self.notation().0
    }

    /// The values that the rule can take. The first is the classic one.
    pub const fn values(self) -> &'static [&'static str] {
        self.notation().1
    }

    const fn notation(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Enter => ("enter", &["six", "one-or-six"]),
            Self::Blockades => ("blockades", &["everywhere", "off-stars", "none"]),
            Self::ThirdSix => ("third-six", &["void", "counts"]),
            Self::DeadSix => ("dead-six", &["passes", "rolls-again"]),
            Self::CaptureRoll => ("capture-roll", &["on", "off"]),
            Self::GoalRoll => ("goal-roll", &["off", "on"]),
            Self::Finish => ("finish", &["exact", "any"]),
            Self::HeadStart => ("head-start", &["0", "1", "2", "3", "4"]),
            Self::ToWin => ("to-win", &["4", "3", "2", "1"]),
            Self::Teams => ("teams", &["off", "on"]),
        }
    }
}

/// A value for each [`HouseRule`]. The default is classic play.
///
/// As text it is the rules that differ from classic: `enter=one-or-six teams=on`. Commas and
/// colons may stand for the spaces and equals signs, as they do in a link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    /// For each rule, an index into its values.
    chosen: [u8; HouseRule::ALL.len()],
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    #[error("'{0}' is not a house rule")]
    UnknownRule(String),
    #[error("'{value}' is not a value of {}: use {}", rule.name(), rule.values().join(", "))]
    UnknownValue { rule: HouseRule, value: String },
    #[error("{} is given twice", .0.name())]
    Repeated(HouseRule),
}

impl Rules {
    pub const CLASSIC: Self = Self { chosen: [0; HouseRule::ALL.len()] };

    /// The app's preset for a short game: `finish=any head-start=2 to-win=1`.
    pub const QUICK: Self = (Self::CLASSIC.with_index(HouseRule::Finish, 1))
        .with_index(HouseRule::HeadStart, 2)
        .with_index(HouseRule::ToWin, 3);

    /// Classic play in teams.
    pub const TEAMS: Self = Self::CLASSIC.with_index(HouseRule::Teams, 1);

    pub fn value(self, rule: HouseRule) -> &'static str {
        rule.values()[self.index(rule)]
    }

    pub fn with(self, rule: HouseRule, value: &str) -> Result<Self, RulesError> {
        let index = rule.values().iter().position(|known| known.eq_ignore_ascii_case(value));
        let unknown = || RulesError::UnknownValue { rule, value: value.to_owned() };
        Ok(self.with_index(rule, index.ok_or_else(unknown)?))
    }

    /// `index` must be that of one of the rule's values.
    pub(crate) const fn with_index(mut self, rule: HouseRule, index: usize) -> Self {
        self.chosen[rule as usize] = index as u8;
        self
    }

    /// The rules that differ from classic play.
    pub fn changes(self) -> impl Iterator<Item = HouseRule> {
        HouseRule::ALL.iter().copied().filter(move |&rule| !self.is_classic(rule))
    }

    pub fn has_teams(self) -> bool {
        !self.is_classic(HouseRule::Teams)
    }

    pub fn are_opponents(self, one: Colour, other: Colour) -> bool {
        (one != other) & !(self.has_teams() & (one.opposite() == other))
    }

    /// Which of its values `rule` has.
    pub(crate) fn index(self, rule: HouseRule) -> usize {
        self.chosen[rule as usize].into()
    }

    pub(crate) fn is_classic(self, rule: HouseRule) -> bool {
        self.index(rule) == 0
    }

    pub(crate) fn enters_with(self, roll: Roll) -> bool {
        (roll == Roll::SIX) | ((roll == Roll::ONE) & !self.is_classic(HouseRule::Enter))
    }

    /// Where a pair stops opponents.
    pub(super) fn blockade_squares(self) -> Squares {
        match self.index(HouseRule::Blockades) {
            0 => Squares::ALL,
            1 => Squares::ALL - Squares::STARS,
            _ => Squares::NONE,
        }
    }

    pub(super) fn voids_third_six(self) -> bool {
        self.is_classic(HouseRule::ThirdSix)
    }

    pub(super) fn dead_six_rolls_again(self) -> bool {
        !self.is_classic(HouseRule::DeadSix)
    }

    pub(super) fn capture_earns_roll(self) -> bool {
        self.is_classic(HouseRule::CaptureRoll)
    }

    pub(super) fn goal_earns_roll(self) -> bool {
        !self.is_classic(HouseRule::GoalRoll)
    }

    pub(super) fn needs_exact_finish(self) -> bool {
        self.is_classic(HouseRule::Finish)
    }

    pub(super) fn head_start(self) -> usize {
        self.index(HouseRule::HeadStart)
    }

    pub(crate) fn pieces_to_win(self) -> usize {
        4 - self.index(HouseRule::ToWin)
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let mut rules = Self::CLASSIC;
        let mut given = [false; HouseRule::ALL.len()];
        for setting in text.split(|c: char| c == ',' || c.is_whitespace()) {
            if setting.is_empty() {
                continue;
            }
            let (name, value) = setting.split_once(['=', ':']).unwrap_or((setting, ""));
            let rule = *HouseRule::ALL
                .iter()
                .find(|rule| rule.name().eq_ignore_ascii_case(name))
                .ok_or_else(|| RulesError::UnknownRule(name.to_owned()))?;
            if std::mem::replace(&mut given[rule as usize], true) {
                return Err(RulesError::Repeated(rule));
            }
            rules = rules.with(rule, value)?;
        }
        Ok(rules)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, rule) in self.changes().enumerate() {
            let gap = if index == 0 { "" } else { " " };
            write!(f, "{gap}{}={}", rule.name(), self.value(rule))?;
        }
        Ok(())
    }
}

serde_as_text!(Rules);
