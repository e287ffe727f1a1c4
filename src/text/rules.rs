//! What the presets and the family's sets are called.

use super::{Language, Msg, say};
use crate::family::{OwnSet, Preset, SetError, Settings};
use crate::game::Name;
use crate::rules::Rules;

impl Language {
    pub fn preset_name(self, preset: Preset) -> String {
        self.word(preset_messages(preset)[0])
    }

    pub fn preset_note(self, preset: Preset) -> String {
        self.word(preset_messages(preset)[1])
    }

    /// The name of the family's set or the preset that `rules` are, or else “House rules”.
    pub fn rules_name(self, rules: Rules, own_sets: &[OwnSet]) -> String {
        let own =
            own_sets.iter().find(|set| set.rules == rules).map(|set| self.set_name(&set.name));
        let preset = || Preset::of(rules).map(|preset| self.preset_name(preset));
        own.or_else(preset).unwrap_or_else(|| say!(self, HouseRules))
    }

    pub fn set_name(self, name: &Name) -> String {
        match name.as_str() {
            "" => say!(self, PresetFamily),
            name => name.to_owned(),
        }
    }

    /// What the next game's rules are called.
    pub fn chosen_rules(self, settings: &Settings) -> String {
        match (settings.own_set(), Preset::of(settings.setup.rules())) {
            (Some(set), _) => self.set_name(&set.name),
            (None, Some(preset)) => self.preset_name(preset),
            (None, None) => say!(self, PresetChanged),
        }
    }

    /// A set's name in quotation marks, for use inside a sentence.
    pub fn quoted_set(self, name: &Name) -> String {
        self.isolated(&self.set_name(name))
    }

    pub fn set_error(self, fault: SetError) -> String {
        self.word(match fault {
            SetError::NoName => Msg::OwnNoName,
            SetError::NameTaken => Msg::OwnNameTaken,
            SetError::NameTooLong => Msg::OwnNameTooLong,
            SetError::Full => Msg::OwnFull,
        })
    }
}

fn preset_messages(preset: Preset) -> [Msg; 2] {
    match preset {
        Preset::Classic => [Msg::PresetClassic, Msg::PresetClassicNote],
        Preset::Quick => [Msg::PresetQuick, Msg::PresetQuickNote],
        Preset::Teams => [Msg::PresetTeams, Msg::PresetTeamsNote],
        Preset::FirstGame => [Msg::PresetFirstGame, Msg::PresetFirstGameNote],
        Preset::PopularApps => [Msg::PresetPopularApps, Msg::PresetPopularAppsNote],
        Preset::SouthAsian => [Msg::PresetSouthAsian, Msg::PresetSouthAsianNote],
        Preset::WestAfrican => [Msg::PresetWestAfrican, Msg::PresetWestAfricanNote],
        Preset::British => [Msg::PresetBritish, Msg::PresetBritishNote],
        Preset::CentralEuropean => [Msg::PresetCentralEuropean, Msg::PresetCentralEuropeanNote],
    }
}
