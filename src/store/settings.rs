use serde::{Deserialize, Serialize};

use super::{Draft, Preset, SideEffect, Theme};
use crate::game::Seat;
use crate::rules::Rules;
use crate::table::{Options, Pace, Tip};

/// What the app remembers between games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// A code such as `th`. `None`, or a language that this release lacks, follows the device.
    pub language: Option<String>,
    /// `None` is Felt, or Night on a dark device.
    pub table: Option<Theme>,
    pub pace: Pace,
    pub sound: bool,
    pub vibration: bool,
    pub plays_forced_moves: bool,
    pub rolls_itself: bool,
    pub tabletop: bool,
    pub family_rules: Option<Rules>,
    pub setup: Draft,
    /// The rules that have been explained in play.
    pub explained: Vec<Tip>,
    /// The latest to play first.
    pub people: Vec<Seat>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            table: None,
            pace: Pace::Brisk,
            sound: true,
            vibration: true,
            plays_forced_moves: true,
            rolls_itself: false,
            tabletop: false,
            family_rules: None,
            setup: Draft::default(),
            explained: Vec::new(),
            people: Vec::new(),
        }
    }
}

impl Settings {
    pub fn table_options(&self) -> Options {
        Options {
            pace: self.pace,
            plays_forced_moves: self.plays_forced_moves,
            rolls_itself: self.rolls_itself,
        }
    }

    /// The preset that the next game is set to, if it is any.
    pub fn preset(&self) -> Option<Preset> {
        let is_set = |preset: &Preset| preset.rules(self.family_rules) == Some(self.setup.rules());
        Preset::ALL.into_iter().find(is_set)
    }

    /// Changes the next game's rules by hand. The family's own follow only if they were the ones
    /// being changed, or there are none yet.
    pub fn edit_rules(&mut self, rules: Rules) -> Option<SideEffect> {
        let edits_own = self.preset() == Some(Preset::Family) || self.family_rules.is_none();
        let side_effect = self.setup.set_rules(rules);
        if edits_own && self.preset().is_none() {
            self.keep_rules_as_own();
        }
        side_effect
    }

    pub fn keep_rules_as_own(&mut self) {
        self.family_rules = Some(self.setup.rules());
    }
}
