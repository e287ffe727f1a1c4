//! What presets and house rules are called, and what they mean.

use super::{Language, Msg, say};
use crate::game::Name;
use crate::rules::{HouseRule, Rules};
use crate::store::{OwnSet, Preset, SetError, Settings};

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

    /// For a sentence.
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

    pub fn rule_name(self, rule: HouseRule) -> String {
        self.word(Msg::of_rule(Rules::CLASSIC, rule)[0])
    }

    /// One line on what `rule` means among `rules`.
    pub fn rule_note(self, rules: Rules, rule: HouseRule) -> String {
        use HouseRule::{Capture, CaptureRoll, Capturer, Home};
        match rule {
            _ if rules.depends_on(rule) => {
                self.under(rules.plainly(), Msg::of_rule(rules, rule)[1])
            }
            Capture | CaptureRoll | Capturer | Home if !rules.has_captures() => {
                say!(self, RuleNoCaptures)
            }
            _ => say!(self, RuleNoEffect),
        }
    }

    /// The label of a value, for a rule that is not a switch.
    pub fn rule_value(self, rule: HouseRule, value: &'static str) -> String {
        let message = match rule {
            HouseRule::Enter => Msg::RuleEnterValue,
            HouseRule::Dice => Msg::RuleDiceValue,
            HouseRule::ThirdSix => Msg::RuleThirdSixValue,
            HouseRule::DeadSix => Msg::RuleDeadSixValue,
            HouseRule::Safe => Msg::RuleSafeValue,
            HouseRule::Blockades => Msg::RuleBlockadesValue,
            HouseRule::Finish => Msg::RuleFinishValue,
            _ => return value.to_owned(),
        };
        self.format(message, vec![(rule.name(), value.into())])
    }
}

impl Msg {
    /// A rule's name and its note.
    pub fn of_rule(rules: Rules, rule: HouseRule) -> [Self; 2] {
        match rule {
            HouseRule::Enter => [Self::RuleEnter, Self::RuleEnterNote],
            HouseRule::Blockades => [Self::RuleBlockades, Self::RuleBlockadesNote],
            // These two depend on the dice as well, and a message has one selector at most.
            HouseRule::ThirdSix if rules.voids_third_six => {
                [Self::RuleThirdSix, Self::RuleThirdSixVoid]
            }
            HouseRule::ThirdSix => [Self::RuleThirdSix, Self::RuleThirdSixCounts],
            HouseRule::DeadSix if rules.dead_six_rolls_again => {
                [Self::RuleDeadSix, Self::RuleDeadSixRolls]
            }
            HouseRule::DeadSix => [Self::RuleDeadSix, Self::RuleDeadSixPasses],
            HouseRule::CaptureRoll => [Self::RuleCaptureRoll, Self::RuleCaptureRollNote],
            HouseRule::GoalRoll => [Self::RuleGoalRoll, Self::RuleGoalRollNote],
            HouseRule::Finish => [Self::RuleFinish, Self::RuleFinishNote],
            HouseRule::HeadStart => [Self::RuleHeadStart, Self::RuleHeadStartNote],
            HouseRule::ToWin => [Self::RuleToWin, Self::RuleToWinNote],
            HouseRule::Teams => [Self::RuleTeams, Self::RuleTeamsNote],
            HouseRule::Safe => [Self::RuleSafe, Self::RuleSafeNote],
            HouseRule::Tries => [Self::RuleTries, Self::RuleTriesNote],
            HouseRule::Capture => [Self::RuleCapture, Self::RuleCaptureNote],
            HouseRule::Capturer => [Self::RuleCapturer, Self::RuleCapturerNote],
            HouseRule::Home => [Self::RuleHome, Self::RuleHomeNote],
            HouseRule::Dice => [Self::RuleDice, Self::RuleDiceNote],
        }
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
