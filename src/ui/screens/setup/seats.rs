//! The seats of the next game, as the corners of a board.

use dioxus::prelude::*;

use crate::game::Seat;
use crate::rules::Colour;
use crate::session::{Command, Dialog, Question};
use crate::table::Corners;
use crate::table::Mood;
use crate::ui::live::LiveSession;
use crate::ui::parts::{
    Icon, SeatSheet, SheetFor, avatar, emblem, helping_hand, icon, language, name_tag, pawn, t,
};

#[component]
pub fn SeatCorners() -> Element {
    let session: LiveSession = use_context();
    let draft = session.settings.read().setup.clone();
    let (corners, rules) = (Corners::of(&draft.to_setup()), draft.rules());
    let is_helped = |seat: &Seat| seat.is_person() && rules.help_level(seat.help).is_some();
    let kind = |seat: &Seat| {
        if is_helped(seat) { t!(HelpingHand) } else { language().player(seat.player) }
    };
    rsx! {
        div { class: "corners",
            for colour in Colour::ALL {
                button {
                    class: "{colour} {corners.class(colour)}",
                    class: if draft.seat(colour).is_none() { "empty" },
                    "data-seat": "{colour}",
                    aria_label: match draft.seat(colour) {
                        Some(seat) => format!("{}, {}", language().isolated(&language().seat_name(colour, seat)), kind(seat)),
                        None => t!(SeatAdd, colour = language().colour(colour)),
                    },
                    onclick: move |_| session.open(Dialog::Seat(colour)),
                    if let Some(seat) = draft.seat(colour) {
                        span { class: "emblems", {emblem(colour)} if rules.has_teams() { {emblem(colour.opposite())} } }
                        span { class: "portrait", {avatar(colour, seat, Mood::Calm)} }
                        {name_tag(&language().seat_name(colour, seat))}
                        " "
                        span { class: "kind", {is_helped(seat).then(helping_hand)} {kind(seat)} }
                    } else {
                        {icon(Icon::New)}
                    }
                }
            }
        }
    }
}

#[component]
pub fn SeatDialog(colour: Colour) -> Element {
    let session: LiveSession = use_context();
    let settings = session.settings.read();
    let draft = &settings.setup;
    let is_new = draft.seat(colour).is_none();
    let Some(seat) = draft.seat(colour).or(draft.spare_seat()).cloned() else { return rsx! {} };
    rsx! {
        SeatSheet {
            colour,
            seat,
            seats: draft.to_setup().seats,
            purpose: if is_new { SheetFor::EmptyColour(draft.rules()) } else { SheetFor::NextGame(draft.rules()) },
            people: settings.people.clone(),
            on_change: move |seat| session.send(Command::SetSeat(colour, seat)),
            on_forget: move |name| session.ask(Question::Forget(name)),
            div { class: "colours", hidden: is_new, role: "group", aria_label: t!(SeatColour),
                for new in Colour::ALL {
                    button { class: "choice", aria_label: language().colour(new), aria_pressed: new == colour, onclick: move |_| session.send(Command::Recolour(new)), {pawn(new)} }
                }
            }
        }
    }
}
