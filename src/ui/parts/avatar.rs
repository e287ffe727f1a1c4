//! Who sits at a seat: a face, a name, and a bot's level.

use dioxus::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use super::{Picture, picture};

use crate::game::{Face, Game, Lineup, Player, Seat};
use crate::rules::Colour;
use crate::table::Mood;
use crate::text::split_by_direction;

macro_rules! drawings {
    ($($name:literal),*) => { [$(include_str!(concat!("../../../assets/faces/", $name, ".svg"))),*] };
}

const ROBOTS: [&str; 4] = drawings!("robot-red", "robot-green", "robot-yellow", "robot-blue");

/// In the order of the levels.
const HATS: [&str; 4] = drawings!("hat-easy", "hat-casual", "hat-normal", "hat-expert");

/// An SVG with a group for each mood, of which the calm one shows. A bot's hat follows it.
pub fn drawing(colour: Colour, seat: &Seat) -> String {
    let face = seat.shown_face(colour).map_or(ROBOTS[colour as usize], Face::drawing);
    let hat = if let Player::Bot(level) = seat.player { HATS[level as usize] } else { "" };
    [face, hat].concat()
}

pub fn avatar(colour: Colour, seat: &Seat, mood: Mood) -> Element {
    let mood = ["calm", "glad", "dismayed"][mood as usize];
    rsx! {
        span { class: "avatar {colour}", "data-mood": mood, aria_hidden: true, dangerous_inner_html: drawing(colour, seat) }
    }
}

/// The face of whoever has the colour.
pub fn avatar_in(lineup: Lineup<'_>, colour: Colour, mood: Mood) -> Element {
    rsx! { {lineup.seat(colour).map(|seat| avatar(colour, seat, mood))} }
}

/// The face of whoever throws for the colour, which may be a robot that stands in for a person.
pub fn actor_avatar(lineup: Lineup<'_>, colour: Colour) -> Element {
    match lineup.has_stand_in(colour) {
        true => {
            rsx! { span { class: "avatar {colour}", "data-mood": "calm", aria_hidden: true, dangerous_inner_html: ROBOTS[colour as usize] } }
        }
        false => avatar_in(lineup, colour, Mood::Calm),
    }
}

/// A name on one line. A long one is set a little smaller, and then ends in an ellipsis.
pub fn name_tag(name: &str) -> Element {
    let is_long = name.graphemes(true).count() > 9;
    // An ellipsis would take the start of a part that runs the other way, so that part goes whole.
    let (start, rest) = split_by_direction(name);
    rsx! {
        span { class: "name", dir: "auto",
            span { class: if is_long { "long" }, {start} if !rest.is_empty() { bdi { {rest} } } }
        }
    }
}

/// Marks someone who has a helping hand.
pub fn helping_hand() -> Element {
    rsx! { span { class: "helped", {picture(Picture::HelpingHand)} } }
}

/// Several faces that overlap.
pub fn huddle(game: &Game, colours: impl Iterator<Item = Colour>) -> Element {
    let mood = |colour| if game.winners().contains(colour) { Mood::Glad } else { Mood::Calm };
    rsx! {
        span { class: "huddle", {colours.map(|colour| avatar_in(game.lineup(), colour, mood(colour)))} }
    }
}
