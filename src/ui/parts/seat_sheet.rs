use dioxus::prelude::*;

use super::{GoBack, Icon, Modal, NameInput, avatar, icon, language, level_stars, name_tag, t};
use crate::game::{Face, Name, Player, Seat};
use crate::rules::Colour;
use crate::table::Mood;

/// Who sits at a seat. `others` are the other seats, and `children` follow the faces.
#[component]
pub fn SeatSheet(
    colour: Colour,
    seat: ReadSignal<Seat>,
    others: Vec<(Colour, Seat)>,
    people: Vec<Seat>,
    on_change: EventHandler<Seat>,
    on_forget: EventHandler<Name>,
    children: Element,
) -> Element {
    let GoBack(close) = use_context();
    let player = seat.read().player;
    let face_of = |colour, seat: &Seat| seat.face.unwrap_or(Face::default_for(colour));
    let seated = || others.iter().filter(|(_, other)| other.player == Player::Person);
    let is_taken = |face| seated().any(|(colour, other)| face_of(*colour, other) == face);
    people.retain(|person| seated().all(|(_, other)| other.name != person.name));
    let person = |face| Seat::from(Player::Person).with_face(face);
    rsx! {
        Modal { title: language().colour(colour), class: "sheet",
            if !people.is_empty() {
                ul { class: "people", aria_label: t!(SeatPeople),
                    for known in people {
                        KnownPerson { key: "{known.name}", colour, known, on_forget, on_seat: move |it| { on_change(it); close(()) } }
                    }
                }
            }
            div { class: "kinds", role: "group", aria_label: t!(SeatPlayer),
                for kind in Player::all() {
                    button { class: "choice", "data-player": "{kind}", aria_pressed: kind == player, onclick: move |_| on_change(Seat { player: kind, ..seat() }),
                        {avatar(colour, &Seat { player: kind, ..seat() }, Mood::Calm)}
                        {level_stars(kind)}
                        span { {language().player(kind)} }
                    }
                }
            }
            // A new field, since the name may have gone with the person.
            for is_person in [player == Player::Person] {
                NameField { key: "{is_person}", colour, seat, on_change }
            }
            if player == Player::Person {
                div { class: "animals", role: "group", aria_label: t!(SeatFace),
                    for &face in Face::ALL {
                        button {
                            aria_label: language().face(face),
                            aria_pressed: face == face_of(colour, &seat.read()),
                            disabled: is_taken(face) && face != face_of(colour, &seat.read()),
                            onclick: move |_| on_change(seat().with_face(face)),
                            {avatar(colour, &person(face), if face == face_of(colour, &seat.read()) { Mood::Glad } else { Mood::Calm })}
                        }
                    }
                }
            }
            {children}
            button { class: "primary", "data-testid": "done", onclick: move |_| close(()), {icon(Icon::Check)} {t!(Done)} }
        }
    }
}

#[component]
fn KnownPerson(
    colour: Colour,
    known: ReadSignal<Seat>,
    on_seat: EventHandler<Seat>,
    on_forget: EventHandler<Name>,
) -> Element {
    let name = known.read().name.to_string();
    rsx! {
        li {
            button { aria_label: name.clone(), onclick: move |_| on_seat(known()), {avatar(colour, &known.read(), Mood::Calm)} {name_tag(&language().seat_name(colour, &known.read()))} }
            button { class: "round", aria_label: t!(SeatForget, name = language().isolated(&name)), onclick: move |_| on_forget(known().name), {icon(Icon::Close)} }
        }
    }
}

#[component]
fn NameField(colour: Colour, seat: ReadSignal<Seat>, on_change: EventHandler<Seat>) -> Element {
    let mut is_too_long = use_signal(|| false);
    let name = seat.read().name.to_string();
    let complaint = is_too_long().then(|| t!(NameTooLong, name = language().isolated(&name)));
    let GoBack(go_back) = use_context();
    let finish = move |event: FormEvent| {
        event.prevent_default();
        if !is_too_long() {
            go_back(());
        }
    };
    rsx! {
        form { onsubmit: finish,
            NameInput {
                label: t!(NameOfSeat, colour = language().colour(colour)),
                at_first: name,
                complaint,
                on_type: move |text: String| {
                    is_too_long.set(text.parse::<Name>().is_err());
                    on_change(Seat { name: Name::clipped(&text), ..seat() });
                },
            }
        }
    }
}
