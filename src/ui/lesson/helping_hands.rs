use dioxus::prelude::*;

use crate::game::Game;
use crate::game::Seat;
use crate::rules::{ByColour, Colour, Help, Rules};
use crate::ui::parts::{helping_hand, language, t};

/// Who has a helping hand, by name, and how much of one.
pub type Helped = Vec<(String, Help)>;

pub fn helped_at(seats: &ByColour<Option<Seat>>) -> Helped {
    let of_colour = |colour: Colour| {
        let seat = seats[colour].as_ref()?;
        Some((language().isolated(&language().seat_name(colour, seat)), seat.help?))
    };
    Colour::ALL.into_iter().filter_map(of_colour).collect()
}

/// The help belongs to the colour, so it stays when someone else takes the seat.
pub fn helped_in(game: &Game) -> Helped {
    let level = |colour: Colour| {
        let mut holders = game.participants().filter(|who| who.colour == colour);
        let first =
            game.setup().seats[colour].as_ref().or(holders.next().map(|who| game.seat_of(who)));
        first.and_then(|seat| seat.help).unwrap_or(Help::Little)
    };
    let helped = game.position().helped().iter();
    helped.map(|colour| (language().name(game.lineup(), colour), level(colour))).collect()
}

/// Says how the rules differ for each of them.
pub fn helping_hands(helped: &Helped, rules: Rules) -> Element {
    let told = helped.iter().map(|(name, help)| (name, language().advantages(rules, Some(*help))));
    rsx! {
        for (name, advantages) in told.filter(|(_, advantages)| !advantages.is_empty()) {
            p { class: "no-help", {helping_hand()} span { {t!(HandHas, name = name.clone())} " " {advantages.join(" ")} } }
        }
    }
}
