//! Every text on screen, from the Fluent files in `assets/text`.

mod catalogue;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;

pub use catalogue::Args;
use catalogue::Catalogue;
use dioxus::prelude::*;
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use crate::game::Seat;
use crate::game::analysis::Reason;
use crate::platform;
use crate::rules::{Colour, HouseRule, Progress, Rules};

/// A component that has looked up a text is drawn again when this changes.
pub static LANGUAGE: GlobalSignal<Language> = Signal::global(Language::of_device);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "th")]
    Thai,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Thai];

    pub fn of_device() -> Self {
        let mut known =
            platform::languages().filter_map(|tag| Self::from_code(tag.split('-').next()?));
        known.next().unwrap_or(Self::English)
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.code() == code)
    }

    pub fn code(self) -> &'static str {
        ["en", "th"][self as usize]
    }

    /// What the language calls itself.
    pub fn own_name(self) -> String {
        self.format("language-name", &[])
    }

    fn sources(self) -> [&'static str; 4] {
        macro_rules! files {
            ($code:literal) => {
                [
                    include_str!(concat!("../../assets/text/", $code, "/app.ftl")),
                    include_str!(concat!("../../assets/text/", $code, "/game.ftl")),
                    include_str!(concat!("../../assets/text/", $code, "/help.ftl")),
                    include_str!(concat!("../../assets/text/", $code, "/review.ftl")),
                ]
            };
        }
        match self {
            Self::English => files!("en"),
            Self::Thai => files!("th"),
        }
    }

    pub fn format(self, id: &str, args: &Args<'_>) -> String {
        thread_local! {
            static CATALOGUES: [OnceCell<Catalogue>; 2] = Default::default();
        }
        CATALOGUES.with(|catalogues| {
            let load = || Catalogue::new(&self.sources());
            catalogues[self as usize].get_or_init(load).format(id, args)
        })
    }
}

pub fn t(id: &str) -> String {
    t_with(id, &[])
}

pub fn t_with(id: &str, args: &Args<'_>) -> String {
    LANGUAGE().format(id, args)
}

/// For a text that depends on the house rules: each is an argument, under its own name.
pub fn t_under(rules: Rules, id: &str, args: &Args<'_>) -> String {
    let rules = HouseRule::ALL.iter().map(|&rule| (rule.name(), rules.value(rule).into()));
    t_with(id, &rules.chain(args.iter().cloned()).collect::<Vec<_>>())
}

pub fn rule_name(rule: HouseRule) -> String {
    t(&format!("rule-{}", rule.name()))
}

/// One line on what `rule` means with the value that it has in `rules`.
pub fn rule_note(rules: Rules, rule: HouseRule) -> String {
    t_under(rules, &format!("rule-{}-note", rule.name()), &[])
}

pub fn colour_name(colour: Colour) -> String {
    t(&format!("colour-{colour}"))
}

/// Where a piece stands, in words.
pub fn place_name(at: Progress) -> String {
    let id = match at {
        Progress::YARD => "place-yard",
        Progress::START => "place-start",
        Progress::GOAL => "place-goal",
        _ if at > Progress::LAST_ON_TRACK => "place-home",
        _ if at.is_star() => "place-star",
        _ => "place-track",
    };
    t_with(id, &[("steps", at.steps().unwrap_or(0).into()), ("left", at.to_go().into())])
}

/// What a move does, to follow "it".
pub fn reason_text(reason: Reason) -> String {
    let (id, other) = match reason {
        Reason::Wins => ("reason-wins", None),
        Reason::Captures(other) => ("reason-captures", Some(other)),
        Reason::ReachesGoal => ("reason-goal", None),
        Reason::Escapes(other) => ("reason-escapes", Some(other)),
        Reason::ComesOut => ("reason-out", None),
        Reason::EntersHome => ("reason-home", None),
        Reason::MakesBlockade => ("reason-blockade", None),
        Reason::ReachesStar => ("reason-star", None),
        Reason::Chases(other) => ("reason-chases", Some(other)),
        Reason::Avoids(other) => ("reason-avoids", Some(other)),
        Reason::KeepsShelter => ("reason-shelter", None),
        Reason::BestChance => ("reason-best", None),
    };
    t_with(id, &[("colour", other.map(colour_name).unwrap_or_default().into())])
}

/// What to call a seat in a sentence: its name, or else its colour.
pub fn name_of(colour: Colour, seat: Option<&Seat>) -> String {
    in_a_sentence(colour, seat.map_or("", |seat| seat.name.as_str()))
}

pub fn short_name_of(colour: Colour, seat: Option<&Seat>) -> String {
    const LONGEST: usize = 12;
    let name = seat.map_or("", |seat| seat.name.as_str());
    if name.graphemes(true).count() <= LONGEST {
        return in_a_sentence(colour, name);
    }
    in_a_sentence(colour, &name.graphemes(true).take(LONGEST - 1).chain(["…"]).collect::<String>())
}

fn in_a_sentence(colour: Colour, name: &str) -> String {
    match name {
        "" => colour_name(colour),
        name if name.chars().any(may_run_backwards) => format!("\u{2068}{name}\u{2069}"),
        name => name.to_owned(),
    }
}

/// Right-to-left scripts and direction marks, which would reorder the sentence around a name.
fn may_run_backwards(c: char) -> bool {
    matches!(u32::from(c),
        0x590..=0x8ff | 0x200f | 0x202a..=0x202e | 0x2066..=0x2069 | 0xfb1d..=0xfdff
        | 0xfe70..=0xfefc | 0x10800..=0x10fff | 0x1e800..=0x1efff)
}
