use dioxus::prelude::*;

use crate::family::Preset;
use crate::table::Effect;

#[derive(Clone, Copy, PartialEq)]
pub enum Picture {
    Move(Effect),
    Game(Preset),
    OwnRules,
    Crown,
    HelpingHand,
    Puzzle,
    Dice,
    Sixes,
    DeadSix,
    Tries,
    RollAgain,
    Flight,
    Gate,
}

impl Picture {
    pub fn svg(self) -> &'static str {
        macro_rules! file {
            ($name:literal) => {
                include_str!(concat!("../../../assets/pictures/", $name, ".svg"))
            };
        }
        match self {
            Self::Move(Effect::Capture) => file!("move-capture"),
            Self::Move(Effect::Goal) => file!("move-goal"),
            Self::Move(Effect::Round) => file!("move-round"),
            Self::Move(Effect::Bounce) => file!("move-bounce"),
            Self::Move(Effect::Out) => file!("move-out"),
            Self::Move(Effect::HomeColumn) => file!("move-column"),
            Self::Move(Effect::Blockade) => file!("move-blockade"),
            Self::Move(Effect::Safe) => file!("move-safe"),
            Self::Move(Effect::Walk | Effect::CountOn) => file!("move-walk"),
            Self::Game(Preset::Classic) => file!("game-classic"),
            Self::Game(Preset::Quick) => file!("game-quick"),
            Self::Game(Preset::Teams) => file!("game-teams"),
            Self::Game(Preset::FirstGame) => file!("game-first"),
            Self::Game(Preset::PopularApps) => file!("game-apps"),
            Self::Game(Preset::SouthAsian) => file!("game-south-asian"),
            Self::Game(Preset::WestAfrican) => file!("game-west-african"),
            Self::Game(Preset::British) => file!("game-british"),
            Self::Game(Preset::CentralEuropean) => file!("game-central-european"),
            Self::OwnRules => file!("game-own"),
            Self::Dice => file!("rule-dice"),
            Self::Sixes => file!("rule-sixes"),
            Self::DeadSix => file!("rule-dead-six"),
            Self::Tries => file!("rule-tries"),
            Self::RollAgain => file!("rule-roll-again"),
            Self::Flight => file!("rule-flight"),
            Self::Gate => file!("rule-gate"),
            Self::HelpingHand => file!("helping-hand"),
            Self::Puzzle => file!("puzzle"),
            Self::Crown => file!("crown"),
        }
    }
}

pub fn picture(picture: Picture) -> Element {
    rsx! { span { class: "picture", aria_hidden: true, dangerous_inner_html: picture.svg() } }
}
