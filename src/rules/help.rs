//! A helping hand. It belongs to one colour, and is no house rule.

use serde::{Deserialize, Serialize};

use super::{Enter, Finish, HouseRule, Progress, Rules};

/// With either level the colour's pieces come out with any roll and finish with any that reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Help {
    /// One more piece begins at the goal.
    Little,
    /// Two more do.
    Lot,
}

impl Help {
    pub const ALL: [Self; 2] = [Self::Little, Self::Lot];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Little => "little",
            Self::Lot => "lot",
        }
    }
}

/// What a helping hand gives that the rules do not give everyone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Advantages {
    pub comes_out: bool,
    pub finishes: bool,
    pub pieces_at_goal: usize,
}

impl Rules {
    /// Where a colour's pieces are before the first roll. One that joins late has no head start.
    pub(super) fn first_places(self, help: Option<Help>, is_late: bool) -> [Progress; 4] {
        let mut places = [Progress::YARD; 4];
        places[..if is_late { 0 } else { self.head_start.into() }].fill(Progress::START);
        places[4 - self.pieces_arrived(help)..].fill(Progress::GOAL);
        places
    }

    /// How many pieces begin at the goal. It is never so many that the colour is finished.
    pub(crate) fn pieces_arrived(self, help: Option<Help>) -> usize {
        let more = help.map_or(0, |help| help as usize + 1);
        (usize::from(self.arrived) + more).min(self.pieces_to_win() - 1)
    }

    /// The rules by which the pieces of a helped colour move.
    pub(super) fn eased(self) -> Self {
        Self { enter: Enter::Any, finish: Finish::Any, ..self }
    }
}

#[cfg_attr(not(feature = "ui"), allow(dead_code))]
impl Rules {
    pub(crate) fn advantages(self, help: Option<Help>) -> Advantages {
        let needs_a_roll = self.enter != Enter::Any && self.depends_on(HouseRule::Enter);
        Advantages {
            comes_out: help.is_some() && needs_a_roll,
            finishes: help.is_some() && self.finish != Finish::Any,
            pieces_at_goal: self.pieces_arrived(help) - self.pieces_arrived(None),
        }
    }

    /// No help, and then each level that gives more than the one before.
    pub(crate) fn help_levels(self) -> Vec<Option<Help>> {
        let mut levels = vec![None, Some(Help::Little), Some(Help::Lot)];
        levels.dedup_by_key(|help| self.advantages(*help));
        levels
    }

    /// The one of [`Rules::help_levels`] that gives what `help` does.
    pub(crate) fn help_level(self, help: Option<Help>) -> Option<Help> {
        self.help_levels()
            .into_iter()
            .find(|&level| self.advantages(level) == self.advantages(help))
            .flatten()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_levels_that_differ_are_offered() {
        let levels = |rules: &str| rules.parse::<Rules>().unwrap().help_levels().len();
        let rules = ["", "to-win=1", "to-win=2", "enter=any finish=any to-win=1", "arrived=2"];
        assert_eq!(rules.map(levels), [3, 2, 2, 1, 2]);
        assert_eq!(Rules::FIRST_GAME.help_level(Some(Help::Lot)), Some(Help::Little));
    }
}
