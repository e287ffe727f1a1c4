use dioxus::prelude::*;

use super::{Icon, icon, language, t};
use crate::game::{Name, Player, Seat};
use crate::rules::Colour;

pub fn player_icon(player: Player) -> Element {
    icon(if player == Player::Person { Icon::Person } else { Icon::Bot })
}

/// A seat's name, and whether a person or a bot plays it. `children` come first in the row.
#[component]
pub fn SeatFields(
    colour: Colour,
    seat: Seat,
    on_change: EventHandler<Seat>,
    children: Element,
) -> Element {
    let Seat { player, name } = seat;
    // The field keeps what was typed, even where the seat can take only its beginning.
    let typed_at_first = use_hook(|| name.to_string());
    let mut is_too_long = use_signal(|| false);
    let complaint = t!(NameTooLong, name = name.as_str());
    rsx! {
        div { class: "seat-fields {colour}",
            {children}
            input {
                r#type: "text",
                dir: "auto",
                autocomplete: "off",
                spellcheck: false,
                initial_value: typed_at_first,
                placeholder: t!(NameOptional),
                aria_label: t!(NameOfSeat, colour = language().colour(colour)),
                aria_invalid: is_too_long(),
                oninput: move |event| {
                    is_too_long.set(event.value().parse::<Name>().is_err());
                    on_change(Seat::new(player, Name::clipped(&event.value())));
                },
            }
            span { class: "select",
                {player_icon(player)}
                select {
                    aria_label: t!(PlayerOfSeat, colour = language().colour(colour)),
                    onchange: move |event| {
                        if let Ok(player) = event.value().parse() {
                            on_change(Seat::new(player, name.clone()));
                        }
                    },
                    for choice in Player::all() {
                        option { value: "{choice}", selected: choice == player, {language().player(choice)} }
                    }
                }
                {icon(Icon::Chevron)}
            }
            if is_too_long() {
                small { role: "alert", {complaint} }
            }
        }
    }
}
