//! The seats of the next game, as the corners of a board.

use dioxus::prelude::*;

use crate::game::{Face, Player, Seat};
use crate::rules::Colour;
use crate::table::Mood;
use crate::ui::live::{Dialog, LiveSession};
use crate::ui::parts::{
    Corners, Icon, SeatSheet, avatar, emblem, icon, language, level_stars, name_tag, pawn, t,
};

#[component]
pub fn SeatCorners() -> Element {
    let session: LiveSession = use_context();
    let draft = session.settings.read().setup.clone();
    let (corners, rules) = (Corners::of(&draft.to_setup()), draft.rules());
    let open = move |colour| {
        session.change_settings(|it| it.setup.add_seat(colour));
        session.open(Dialog::Seat(colour));
    };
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
                    onclick: move |_| open(colour),
                    if let Some(seat) = draft.seat(colour) {
                        span { class: "emblems", {emblem(colour)} if rules.has_teams() { {emblem(colour.opposite())} } }
                        span { class: "portrait", {avatar(colour, seat, Mood::Calm)} }
                        {name_tag(&language().seat_name(colour, seat))}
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
pub fn Sheet(colour: Colour) -> Element {
    let session: LiveSession = use_context();
    let settings = session.settings.read();
    let Some(seat) = settings.setup.seat(colour).cloned() else { return rsx! {} };
    let others = settings.setup.seats().iter().filter(|row| row.0 != colour).cloned();
    let was_person = seat.player == Player::Person;
    let change = move |seat: Seat| {
        // A robot does not take the name of the person whom it replaces.
        let is_handed_over = was_person && seat.player != Player::Person;
        let seat = if is_handed_over { Seat { name: Default::default(), ..seat } } else { seat };
        session.change_settings(|it| it.setup.set_seat(colour, seat));
    };
    let recolour = move |new: Colour| {
        session.change_settings(|it| {
            // A person's face goes along to the new colour.
            if let Some(seat) = it.setup.seat(colour).filter(|it| was_person && it.face.is_none()) {
                it.setup.set_seat(colour, seat.clone().with_face(Face::default_for(colour)));
            }
            it.setup.recolour(colour, new);
        });
        session.open(Dialog::Seat(new));
    };
    rsx! {
        SeatSheet {
            colour,
            seat,
            others: Vec::from_iter(others),
            people: settings.people.clone(),
            on_change: change,
            on_forget: move |person: Seat| session.change_settings(|it| it.forget(&person)),
            div { class: "colours", role: "group", aria_label: t!(SeatColour),
                for new in Colour::ALL {
                    button { class: "choice", aria_label: language().colour(new), aria_pressed: new == colour, onclick: move |_| recolour(new), {pawn(new)} }
                }
            }
        }
    }
}
