//! The seats of the next game, as the corners of a board.

use dioxus::prelude::*;

use crate::rules::Colour;
use crate::session::{Command, Question};
use crate::table::Mood;
use crate::ui::live::LiveSession;
use crate::ui::parts::{
    Corners, Icon, SeatSheet, avatar, emblem, icon, language, level_stars, name_tag, pawn, t,
};

#[component]
pub fn SeatCorners() -> Element {
    let session: LiveSession = use_context();
    let draft = session.settings.read().setup.clone();
    let (corners, rules) = (Corners::of(&draft.to_setup()), draft.rules());
    rsx! {
        div { class: "corners",
            for colour in Colour::ALL {
                button {
                    class: "{colour} {corners.class(colour)}",
                    class: if draft.seat(colour).is_none() { "empty" },
                    "data-seat": "{colour}",
                    "data-focus": "{colour}",
                    aria_label: match draft.seat(colour) {
                        Some(seat) => format!("{}, {}", language().isolated(&language().seat_name(colour, seat)), language().player(seat.player)),
                        None => t!(SeatAdd, colour = language().colour(colour)),
                    },
                    onclick: move |_| session.send(Command::OpenSeat(colour)),
                    if let Some(seat) = draft.seat(colour) {
                        span { class: "emblems", {emblem(colour)} if rules.has_teams() { {emblem(colour.opposite())} } }
                        span { class: "portrait", {avatar(colour, seat, Mood::Calm)} }
                        {name_tag(&language().seat_name(colour, seat))}
                        " "
                        span { class: "kind", {level_stars(seat.player)} {language().player(seat.player)} }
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
    let Some(seat) = settings.setup.seat(colour).cloned() else { return rsx! {} };
    let others = settings.setup.seats().iter().filter(|row| row.0 != colour).cloned();
    rsx! {
        SeatSheet {
            colour,
            seat,
            others: Vec::from_iter(others),
            people: settings.people.clone(),
            on_change: move |seat| session.send(Command::SetSeat(colour, seat)),
            on_forget: move |name| session.ask(Question::Forget(name)),
            div { class: "colours", role: "group", aria_label: t!(SeatColour),
                for new in Colour::ALL {
                    button { class: "choice", aria_label: language().colour(new), aria_pressed: new == colour, onclick: move |_| session.send(Command::Recolour(new)), {pawn(new)} }
                }
            }
        }
    }
}
