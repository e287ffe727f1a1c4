use serde::{Deserialize, Serialize};

use super::{Draft, OwnSet, Theme};
use crate::game::Seat;
use crate::rules::Rules;
use crate::table::{Options, Pace, Tip};

/// What the app remembers between games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// The format of the settings file. The first two formats did not state theirs.
    pub format: u32,
    /// A code such as `th`. `None`, or a language that this release lacks, follows the device.
    pub language: Option<String>,
    /// `None` is Felt, or Night on a dark device.
    pub table: Option<Theme>,
    pub pace: Pace,
    pub sound: bool,
    pub voice: bool,
    pub was_offered_voice: bool,
    pub vibration: bool,
    pub plays_forced_moves: bool,
    pub rolls_itself: bool,
    pub tabletop: bool,
    pub was_offered_tabletop: bool,
    pub own_sets: Vec<OwnSet>,
    /// The latest changes by hand that have no name, so that a tap on a preset does not lose them.
    pub unsaved_rules: Option<Rules>,
    pub setup: Draft,
    /// The rules that have been explained in play.
    pub explained: Vec<Tip>,
    /// The latest to play first.
    pub people: Vec<Seat>,
    /// The last day on which a puzzle was tried, and how many were solved, so that the next one follows.
    pub puzzles_solved: (String, usize),
    /// Those of that day's puzzles that had a wrong try.
    #[serde(default)]
    pub puzzles_missed: Vec<usize>,
    /// The family has read how to keep Safari from deleting its games.
    pub knows_about_safari: bool,
}

/// A change that a player makes to one of the [`Settings`].
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Language(Option<String>),
    Theme(Option<Theme>),
    Pace(Pace),
    Sound(bool),
    Voice(bool),
    Vibration(bool),
    PlaysForcedMoves(bool),
    RollsItself(bool),
    Tabletop(bool),
    RealDie(bool),
    TakeBacks(bool),
    Hints(bool),
    PuzzleTried { day: String, number: usize, is_over: bool, is_right: bool },
    KnowsAboutSafari,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: 3,
            language: None,
            table: None,
            pace: Pace::Brisk,
            sound: true,
            voice: false,
            was_offered_voice: false,
            vibration: true,
            plays_forced_moves: true,
            rolls_itself: false,
            tabletop: false,
            was_offered_tabletop: false,
            own_sets: Vec::new(),
            unsaved_rules: None,
            setup: Draft::default(),
            explained: Vec::new(),
            people: Vec::new(),
            puzzles_solved: Default::default(),
            puzzles_missed: Vec::new(),
            knows_about_safari: false,
        }
    }
}

impl Settings {
    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Language(code) => self.language = code,
            Setting::Theme(theme) => self.table = theme,
            Setting::Pace(pace) => self.pace = pace,
            Setting::Sound(is_on) => self.sound = is_on,
            Setting::Voice(is_on) => self.voice = is_on,
            Setting::Vibration(is_on) => self.vibration = is_on,
            Setting::PlaysForcedMoves(is_on) => self.plays_forced_moves = is_on,
            Setting::RollsItself(is_on) => self.rolls_itself = is_on,
            Setting::Tabletop(is_on) => self.tabletop = is_on,
            Setting::RealDie(is_on) => self.setup.real_die = is_on,
            Setting::TakeBacks(is_on) => self.setup.take_backs = is_on,
            Setting::Hints(is_on) => self.setup.hints = is_on,
            Setting::PuzzleTried { day, number, is_over, is_right } => {
                self.note_puzzle(day, number, is_over, is_right)
            }
            Setting::KnowsAboutSafari => self.knows_about_safari = true,
        }
    }

    pub fn table_options(&self, has_voice: bool) -> Options {
        Options {
            pace: self.pace,
            plays_forced_moves: self.plays_forced_moves,
            rolls_itself: self.rolls_itself,
            is_tabletop: self.tabletop,
            speaks: self.voice && has_voice,
            reduces_motion: false,
        }
    }
}
