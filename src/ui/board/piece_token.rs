use dioxus::prelude::*;

use super::layout::Placement;
use crate::rules::Rules;
use crate::table::{Effect, Motion, Piece, Target};
use crate::ui::parts::{Icon, counter, icon, language, numbered_pawn, t};

/// A move that a piece has.
#[derive(Clone, Copy, PartialEq)]
pub struct Offer {
    pub rules: Rules,
    pub emphasis: &'static str,

    /// False for a move that plays itself, or is only looked at.
    pub can_be_picked: bool,
}

#[component]
pub fn PieceToken(
    piece: Piece,
    placement: Placement,
    #[props(!optional)] offer: Option<Offer>,
    is_focusable: bool,
    on_tap: Callback<Target>,
) -> Element {
    let Piece { id, at, motion, .. } = piece;
    let motion_class = match motion {
        Motion::Arrived(Effect::Goal) => "crowned",
        Motion::Still | Motion::Arrived(_) => "",
        // Two names for one animation, so that it starts again with each step.
        Motion::Hopping { step, .. } => ["moving hop-even", "moving hop-odd"][step % 2],
        Motion::Leaping { .. } => "moving leap",
        Motion::Flying => "moving fly",
        Motion::Shaking => "refuse",
    };
    let is_quick = matches!(
        motion,
        Motion::Hopping { is_quick: true, .. } | Motion::Leaping { is_quick: true }
    );
    let number = offer.and(piece.number);
    let tap = move |event: MouseEvent| {
        // Otherwise the board would also handle the tap, and look for the nearest piece.
        event.stop_propagation();
        on_tap(Target::Piece(id));
    };
    let pick = offer.filter(|it| it.can_be_picked);
    rsx! {
        div {
            class: "spot stand {id.colour} {motion_class}",
            class: if is_quick { "quick" },
            class: if placement.is_counter { "flat" },
            class: if let Some(offer) = offer { "offered {offer.emphasis}" },
            class: if pick.is_some() { "movable" },
            style: "{placement.spot.as_style()}--rank:{placement.rank()};",
            button {
                class: "piece",
                "data-piece": "{id.colour.letter()}:{at}",
                "data-movable": pick.map(|_| "true"),

                tabindex: if is_focusable && pick.is_some() { 0 } else { -1 },
                aria_hidden: pick.is_none().then_some("true"),
                aria_label: pick.map(|offer| t!(PieceLabel, colour = id.colour.name(), place = language().place(offer.rules, at))),
                onclick: tap,
                span { class: "figure",
                    if placement.is_counter { {counter(id.colour, number)} } else { {numbered_pawn(id.colour, number)} }
                }
                span { class: "core" }
            }
            match motion {
                Motion::Arrived(Effect::Goal | Effect::Safe) => rsx! {
                    for ray in 0..8 {
                        span { class: "spark", style: "--ray:{ray};", {icon(Icon::Star)} }
                    }
                },
                Motion::Arrived(Effect::Capture) => rsx! { span { class: "burst", {icon(Icon::Burst)} } },
                _ => rsx! {},
            }
        }
    }
}
