//! What things are called: kinds of player, places, days and settings.

use chrono::{Datelike, NaiveDate};

use super::{Language, Msg, say};
use crate::bot::Level;
use crate::family::Theme;
use crate::game::Player;
use crate::rules::{Colour, Help, Progress, Roll, Rules};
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
            Player::Bot(Level::Casual) => Msg::PlayerCasual,
            Player::Bot(Level::Normal) => Msg::PlayerNormal,
            Player::Bot(Level::Expert) => Msg::PlayerExpert,
        })
    }

    /// What a helping hand gives under these rules, as sentences.
    pub fn advantages(self, rules: Rules, help: Option<Help>) -> Vec<String> {
        let advantages = rules.advantages(help);
        let lines = [
            (advantages.pieces_at_goal > 0)
                .then(|| say!(self, HandArrived, count = rules.pieces_arrived(help))),
            advantages.comes_out.then(|| say!(self, HandComesOut)),
            advantages.finishes.then(|| say!(self, HandFinishes)),
        ];
        lines.into_iter().flatten().collect()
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

    /// Dice as a sum, `6+2`, which runs from left to right in every language.
    pub fn dice(self, rolls: impl Iterator<Item = Roll>) -> String {
        let sum = Vec::from_iter(rolls.map(|roll| roll.to_string())).join("+");
        if self.folder().is_right_to_left { format!("\u{2066}{sum}\u{2069}") } else { sum }
    }

    pub fn theme(self, theme: Theme) -> String {
        say!(self, ThemeName, table = theme.name())
    }

    pub fn pace(self, pace: Pace) -> String {
        self.word([Msg::PaceCalm, Msg::PaceBrisk, Msg::PaceInstant][pace as usize])
    }
}

impl Language {
    /// In the fewest words that leave no doubt.
    pub fn day(self, date: NaiveDate, today: NaiveDate) -> String {
        let month = || say!(self, DayMonth, month = date.month());
        match (today - date).num_days() {
            0 => say!(self, DayToday),
            1 => say!(self, DayYesterday),
            2..=6 => say!(self, DayOfWeek, weekday = date.weekday().number_from_monday()),
            _ if date.year() == today.year() => {
                say!(self, DayOfYear, day = date.day(), month = month())
            }
            _ => say!(self, DayInFull, day = date.day(), month = month(), year = date.year()),
        }
    }
}
