use dioxus::prelude::*;

use crate::store::Preset;
use crate::table::Effect;

#[derive(Clone, Copy, PartialEq)]
pub enum Picture {
    Move(Effect),
    Game(Preset),
    Crown,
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
            Self::Move(Effect::Walk) => file!("move-walk"),
            Self::Game(Preset::Classic) => file!("game-classic"),
            Self::Game(Preset::Quick) => file!("game-quick"),
            Self::Game(Preset::Teams) => file!("game-teams"),
            Self::Game(Preset::Family) => file!("game-own"),
            Self::Crown => file!("crown"),
        }
    }
}

pub fn picture(picture: Picture) -> Element {
    rsx! { span { class: "picture", aria_hidden: true, dangerous_inner_html: picture.svg() } }
}
