//! What things are called: kinds of player, places, rules and settings.

use super::{Language, Msg, say};
use crate::bot::Level;
use crate::game::Player;
use crate::rules::{Colour, HouseRule, Progress, Roll, Rules};
use crate::store::{Preset, Theme};
use crate::table::Pace;

impl Language {
    pub fn word(self, message: Msg) -> String {
        self.format(message, Vec::new())
    }

    pub fn colour(self, colour: Colour) -> String {
        use Msg::{ColourBlue, ColourGreen, ColourRed, ColourYellow};
        self.word([ColourRed, ColourGreen, ColourYellow, ColourBlue][colour as usize])
    }

    pub fn player(self, player: Player) -> String {
        self.word(match player {
            Player::Person => Msg::PlayerPerson,
            Player::Bot(Level::Easy) => Msg::PlayerEasy,
            Player::Bot(Level::Normal) => Msg::PlayerNormal,
            Player::Bot(Level::Expert) => Msg::PlayerExpert,
        })
    }

    /// Where a piece stands.
    pub fn place(self, rules: Rules, at: Progress) -> String {
        let steps = at.steps().unwrap_or(0);
        match at {
            Progress::YARD => say!(self, PlaceYard),
            Progress::BEHIND_START => say!(self, PlaceBehindStart),
            Progress::START => say!(self, PlaceStart),
            Progress::GOAL => say!(self, PlaceGoal),
            _ if at > Progress::LAST_ON_TRACK => say!(self, PlaceColumn, left = at.to_go()),
            _ if rules.shelters(at) => say!(self, PlaceStar, steps = steps),
            _ => say!(self, PlaceTrack, steps = steps),
        }
    }

    /// Dice as a sum, `6+2`, which reads the same in every language.
    pub fn dice(self, rolls: impl Iterator<Item = Roll>) -> String {
        Vec::from_iter(rolls.map(|roll| roll.to_string())).join("+")
    }

    pub fn theme(self, theme: Theme) -> String {
        self.word([Msg::ThemeFelt, Msg::ThemeDaylight, Msg::ThemeNight][theme as usize])
    }

    pub fn pace(self, pace: Pace) -> String {
        self.word([Msg::PaceCalm, Msg::PaceBrisk, Msg::PaceInstant][pace as usize])
    }

    /// Its name, and a line on it.
    pub fn preset(self, preset: Preset) -> [String; 2] {
        let messages = match preset {
            Preset::Classic => [Msg::PresetClassic, Msg::PresetClassicNote],
            Preset::Quick => [Msg::PresetQuick, Msg::PresetQuickNote],
            Preset::Teams => [Msg::PresetTeams, Msg::PresetTeamsNote],
            Preset::Family => [Msg::PresetFamily, Msg::PresetFamilyNote],
        };
        messages.map(|message| self.word(message))
    }

    /// The name of the preset that `rules` are, or else “House rules”.
    pub fn rules_name(self, rules: Rules) -> String {
        let preset = Preset::ALL.into_iter().find(|preset| preset.rules(None) == Some(rules));
        preset.map_or_else(|| say!(self, HouseRules), |preset| self.preset(preset)[0].clone())
    }

    pub fn rule_name(self, rule: HouseRule) -> String {
        self.word(rule_messages(rule)[0])
    }

    /// One line on what `rule` means with the value that it has in `rules`.
    pub fn rule_note(self, rules: Rules, rule: HouseRule) -> String {
        self.under(rules, rule_messages(rule)[1])
    }
}

fn rule_messages(rule: HouseRule) -> [Msg; 2] {
    match rule {
        HouseRule::Enter => [Msg::RuleEnter, Msg::RuleEnterNote],
        HouseRule::Blockades => [Msg::RuleBlockades, Msg::RuleBlockadesNote],
        HouseRule::ThirdSix => [Msg::RuleThirdSix, Msg::RuleThirdSixNote],
        HouseRule::DeadSix => [Msg::RuleDeadSix, Msg::RuleDeadSixNote],
        HouseRule::CaptureRoll => [Msg::RuleCaptureRoll, Msg::RuleCaptureRollNote],
        HouseRule::GoalRoll => [Msg::RuleGoalRoll, Msg::RuleGoalRollNote],
        HouseRule::Finish => [Msg::RuleFinish, Msg::RuleFinishNote],
        HouseRule::HeadStart => [Msg::RuleHeadStart, Msg::RuleHeadStartNote],
        HouseRule::ToWin => [Msg::RuleToWin, Msg::RuleToWinNote],
        _ => [Msg::RuleTeams, Msg::RuleTeamsNote],
    }
}
