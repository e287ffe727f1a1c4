//! The sets of rules that a family keeps by name.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::{Preset, Settings, SideEffect};
use crate::game::Name;
use crate::rules::Rules;

/// How many can be saved. A backup brings in any number.
const MOST: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnSet {
    /// Empty for the one set of earlier releases, until it is renamed.
    pub name: Name,
    pub rules: Rules,
}

/// Why a set cannot be saved or renamed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SetError {
    NoName,
    NameTaken,
    NameTooLong,
    Full,
}

impl Settings {
    /// The family's set that the next game is set to, if it is any.
    pub fn own_set(&self) -> Option<&OwnSet> {
        self.own_sets.iter().find(|set| set.rules == self.setup.rules())
    }

    pub fn has_name_for(&self, rules: Rules) -> bool {
        Preset::of(rules).is_some() || self.own_sets.iter().any(|set| set.rules == rules)
    }

    pub fn has_room_for_a_set(&self) -> bool {
        self.own_sets.len() < MOST
    }

    /// Changes the next game's rules by hand. No saved set changes with them.
    pub fn edit_rules(&mut self, rules: Rules) -> Option<SideEffect> {
        let was_unsaved = self.unsaved_rules == Some(self.setup.rules());
        if !self.has_name_for(rules) {
            self.unsaved_rules = Some(rules);
        } else if was_unsaved {
            self.unsaved_rules = None;
        }
        self.setup.set_rules(rules)
    }

    /// Keeps the next game's rules as a new set. `reserved` are the names that the app gives.
    pub fn save_set(&mut self, name: &str, reserved: &[String]) -> Result<(), SetError> {
        if !self.has_room_for_a_set() {
            return Err(SetError::Full);
        }
        let name = self.free_name(name, None, reserved)?;
        self.own_sets.push(OwnSet { name, rules: self.setup.rules() });
        self.unsaved_rules = None;
        Ok(())
    }

    /// Sets are found by name, since another window may have moved or deleted them.
    pub fn rename_set(
        &mut self,
        old: &Name,
        new: &str,
        reserved: &[String],
    ) -> Result<(), SetError> {
        let name = self.free_name(new, Some(old), reserved)?;
        if let Some(set) = self.set_named(old) {
            set.name = name;
        }
        Ok(())
    }

    /// Gives a set the next game's rules.
    pub fn replace_set(&mut self, name: &Name) {
        let rules = self.setup.rules();
        if let Some(set) = self.set_named(name) {
            set.rules = rules;
            self.unsaved_rules = None;
        }
    }

    pub fn delete_set(&mut self, name: &Name) {
        self.own_sets.retain(|set| set.name != *name);
    }

    /// Adds the sets that are not here yet, and counts them. One whose name is taken by other rules
    /// gets a number.
    pub fn add_sets(&mut self, sets: &[OwnSet]) -> usize {
        let before = self.own_sets.len();
        for set in sets {
            let mut names = (1..).map(|number| numbered(&set.name, number));
            let namesake =
                |name: &Name| self.own_sets.iter().find(|other| other.name.reads_as(name.as_str()));
            let name = names.find(|name| namesake(name).is_none_or(|own| own.rules == set.rules));
            if let Some(name) = name.filter(|name| namesake(name).is_none()) {
                self.own_sets.push(OwnSet { name, rules: set.rules });
            }
        }
        self.own_sets.len() - before
    }

    fn set_named(&mut self, name: &Name) -> Option<&mut OwnSet> {
        self.own_sets.iter_mut().find(|set| set.name == *name)
    }

    fn free_name(
        &self,
        text: &str,
        old: Option<&Name>,
        reserved: &[String],
    ) -> Result<Name, SetError> {
        let name: Name = text.parse().map_err(|_| SetError::NameTooLong)?;
        let others = self.own_sets.iter().map(|set| &set.name).filter(|&other| Some(other) != old);
        let mut taken = others.map(Name::as_str).chain(reserved.iter().map(String::as_str));
        match name.as_str() {
            "" => Err(SetError::NoName),
            _ if taken.any(|other| name.reads_as(other)) => Err(SetError::NameTaken),
            _ => Ok(name),
        }
    }
}

/// Adds `number` to a name, which is shortened if there is no room. Number 1 is not shown.
fn numbered(name: &Name, number: usize) -> Name {
    let mut letters = Vec::from_iter(name.as_str().graphemes(true));
    let ending = if number == 1 { String::new() } else { format!(" {number}") };
    loop {
        match (letters.concat() + &ending).parse() {
            Ok(name) => return name,
            Err(_) => letters.pop(),
        };
    }
}
