use std::fmt;
use std::str::FromStr;

use super::sets::Squares;
use super::{Colour, Progress, Roll, Square};
use crate::serde_text::serde_as_text;

/// Makes [`HouseRule`] and [`Rules`] from one table. A row is a rule, its name, its field, and its
/// values by name, the classic one first.
macro_rules! house_rules {
    ($($rule:ident $name:literal, $field:ident: $type:ty {
        $classic_name:literal => $classic:expr $(, $value_name:literal => $value:expr)+
    })+) => {
        /// One point on which families differ.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum HouseRule {
            $($rule),+
        }

        impl HouseRule {
            pub const ALL: &'static [Self] = &[$(Self::$rule),+];

            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$rule => $name),+
                }
            }

            /// The values that the rule can take. The first is the classic one.
            pub const fn values(self) -> &'static [&'static str] {
                match self {
                    $(Self::$rule => &[$classic_name $(, $value_name)+]),+
                }
            }
        }

        /// A value for each [`HouseRule`]. The default is classic play.
        ///
        /// As text it is the rules that differ from classic: `enter=one-or-six teams=on`. Commas
        /// and colons may stand for the spaces and equals signs, as they do in a link.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct Rules {
            $(pub(crate) $field: $type),+
        }

        impl Rules {
            pub const CLASSIC: Self = Self { $($field: $classic),+ };

            pub fn value(self, rule: HouseRule) -> &'static str {
                match rule {
                    $($(HouseRule::$rule if self.$field == $value => $value_name,)+
                    HouseRule::$rule => $classic_name),+
                }
            }

            pub fn with(mut self, rule: HouseRule, value: &str) -> Result<Self, RulesError> {
                match (rule, value.to_ascii_lowercase().as_str()) {
                    $((HouseRule::$rule, $classic_name) => self.$field = $classic,
                    $((HouseRule::$rule, $value_name) => self.$field = $value,)+)+
                    _ => return Err(RulesError::UnknownValue { rule, value: value.to_owned() }),
                }
                Ok(self)
            }
        }
    };
}

house_rules! {
    Enter "enter", enter: Enter {
        "six" => Enter::Six,
        "one-or-six" => Enter::OneOrSix,
        "any" => Enter::Any
    }
    Blockades "blockades", blockades: Blockades {
        "everywhere" => Blockades::Everywhere,
        "off-stars" => Blockades::OffStars,
        "none" => Blockades::Nowhere
    }
    ThirdSix "third-six", voids_third_six: bool { "void" => true, "counts" => false }
    DeadSix "dead-six", dead_six_rolls_again: bool { "passes" => false, "rolls-again" => true }
    CaptureRoll "capture-roll", capture_earns_roll: bool { "on" => true, "off" => false }
    GoalRoll "goal-roll", goal_earns_roll: bool { "off" => false, "on" => true }
    Finish "finish", finish: Finish {
        "exact" => Finish::Exact,
        "any" => Finish::Any,
        "bounce" => Finish::Bounce
    }
    HeadStart "head-start", head_start: u8 { "0" => 0, "1" => 1, "2" => 2, "3" => 3, "4" => 4 }
    Arrived "arrived", arrived: u8 { "0" => 0, "1" => 1, "2" => 2, "3" => 3 }
    ToWin "to-win", to_win: u8 { "4" => 4, "3" => 3, "2" => 2, "1" => 1 }
    Teams "teams", teams: bool { "off" => false, "on" => true }
    Safe "safe", safe: Safe {
        "stars" => Safe::Stars,
        "starts" => Safe::Starts,
        "none" => Safe::Nowhere,
        "all" => Safe::Everywhere
    }
    Tries "tries", has_three_tries: bool { "one" => false, "three" => true }
    Capture "capture", must_capture: bool { "free" => false, "compulsory" => true }
    Capturer "capturer", capturer: Capturer {
        "stays" => Capturer::Stays,
        "goal" => Capturer::Goal,
        "goal-counted" => Capturer::GoalCounted
    }
    Home "home", home_needs_capture: bool { "open" => false, "after-capture" => true }
    Dice "dice", dice: DiceRule {
        "one" => DiceRule::One,
        "gathered" => DiceRule::Gathered,
        "two" => DiceRule::Two
    }
}

/// Which rolls bring a piece out of the yard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Enter {
    Six,
    OneOrSix,
    Any,
}

/// Where a pair stops opponents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Blockades {
    Everywhere,
    OffStars,
    Nowhere,
}

/// Which rolls reach the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Finish {
    Exact,
    Any,
    Bounce,
}

/// Where nothing is captured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Safe {
    Stars,
    Starts,
    Nowhere,
    Everywhere,
}

/// Where a piece that captures goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Capturer {
    Stays,
    Goal,
    /// The capturer goes to the goal. A piece that must move on with another die captures nothing.
    GoalCounted,
}

/// What is rolled before anything moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum DiceRule {
    One,
    Gathered,
    Two,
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
    /// The rules that differ from classic play.
    pub fn changes(self) -> impl Iterator<Item = HouseRule> {
        HouseRule::ALL.iter().copied().filter(move |&rule| self.value(rule) != rule.values()[0])
    }

    pub fn has_teams(self) -> bool {
        self.teams
    }

    pub fn are_opponents(self, one: Colour, other: Colour) -> bool {
        (one != other) & !(self.teams & (one.opposite() == other))
    }

    pub(crate) fn enters_with(self, roll: Roll) -> bool {
        let is_one = (roll == Roll::ONE) & (self.enter == Enter::OneOrSix);
        (roll == Roll::SIX) | is_one | (self.enter == Enter::Any)
    }

    /// Whether nothing is captured on `square`.
    pub fn is_safe(self, square: Square) -> bool {
        self.safe_squares().contains(square)
    }

    /// Whether a piece at `place` is on a square that is safe where others are not.
    pub(crate) fn shelters(self, place: Progress) -> bool {
        self.has_captures() && place.square(Colour::Red).is_some_and(|it| self.is_safe(it))
    }

    pub(crate) fn has_captures(self) -> bool {
        self.safe != Safe::Everywhere
    }

    pub(crate) fn capturer_goes_to_goal(self) -> bool {
        self.capturer != Capturer::Stays
    }

    /// Whether a colour's home is closed until it has captured.
    pub(crate) fn closes_homes(self) -> bool {
        self.home_needs_capture && self.has_captures()
    }

    #[inline]
    pub(crate) fn safe_squares(self) -> Squares {
        const SAFE: [Squares; 4] = [Squares::STARS, Squares::STARTS, Squares::NONE, Squares::ALL];
        SAFE[self.safe as usize]
    }

    #[inline]
    pub(super) fn blockade_squares(self) -> Squares {
        match self.blockades {
            Blockades::Everywhere => Squares::ALL,
            Blockades::OffStars => Squares::ALL - self.safe_squares(),
            Blockades::Nowhere => Squares::NONE,
        }
    }

    pub(crate) fn pieces_to_win(self) -> usize {
        self.to_win.into()
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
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
