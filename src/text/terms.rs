//! What things are called: players, places, rules and settings.

use unicode_segmentation::UnicodeSegmentation;

use super::{Language, Msg, say};
use crate::bot::Level;
use crate::game::{Game, Player};
use crate::rules::{Colour, HouseRule, Progress, Rules};
use crate::store::Preset;
use crate::table::{Effect, Pace};

impl Language {
    pub fn word(self, message: Msg) -> String {
        self.format(message, Vec::new())
    }

    pub fn colour(self, colour: Colour) -> String {
        use Msg::{ColourBlue, ColourGreen, ColourRed, ColourYellow};
        self.word([ColourRed, ColourGreen, ColourYellow, ColourBlue][colour as usize])
    }

    /// What to call a seat in a sentence: its name, or else its colour.
    pub fn name(self, game: &Game, colour: Colour) -> String {
        self.in_a_sentence(colour, game.seat(colour).map_or("", |seat| seat.name.as_str()))
    }

    pub fn short_name(self, game: &Game, colour: Colour) -> String {
        const LONGEST: usize = 12;
        let name = game.seat(colour).map_or("", |seat| seat.name.as_str());
        if name.graphemes(true).count() <= LONGEST {
            return self.in_a_sentence(colour, name);
        }
        let cut: String = name.graphemes(true).take(LONGEST - 1).chain(["…"]).collect();
        self.in_a_sentence(colour, &cut)
    }

    fn in_a_sentence(self, colour: Colour, name: &str) -> String {
        match name {
            "" => self.colour(colour),
            name if name.chars().any(may_run_backwards) => format!("\u{2068}{name}\u{2069}"),
            name => name.to_owned(),
        }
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
    pub fn place(self, at: Progress) -> String {
        let steps = at.steps().unwrap_or(0);
        match at {
            Progress::YARD => say!(self, PlaceYard),
            Progress::START => say!(self, PlaceStart),
            Progress::GOAL => say!(self, PlaceGoal),
            _ if at > Progress::LAST_ON_TRACK => say!(self, PlaceColumn, left = at.to_go()),
            _ if at.is_star() => say!(self, PlaceStar, steps = steps),
            _ => say!(self, PlaceTrack, steps = steps),
        }
    }

    pub fn effect(self, effect: Effect) -> String {
        self.word(match effect {
            Effect::Capture => Msg::EffectCapture,
            Effect::Goal => Msg::EffectGoal,
            Effect::Out => Msg::EffectOut,
            Effect::HomeColumn => Msg::EffectColumn,
            Effect::Blockade => Msg::EffectBlockade,
            Effect::Safe => Msg::EffectSafe,
            Effect::Walk => Msg::EffectWalk,
        })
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
        HouseRule::Teams => [Msg::RuleTeams, Msg::RuleTeamsNote],
    }
}

/// Right-to-left scripts and direction marks, which would reorder the sentence around a name.
fn may_run_backwards(c: char) -> bool {
    matches!(u32::from(c),
        0x590..=0x8ff | 0x200f | 0x202a..=0x202e | 0x2066..=0x2069 | 0xfb1d..=0xfdff
        | 0xfe70..=0xfefc | 0x10800..=0x10fff | 0x1e800..=0x1efff)
}
