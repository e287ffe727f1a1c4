use dioxus::prelude::*;

use super::layout::{BOARD, Spot};
use crate::rules::Rules;
use crate::table::{Effect, Motion, Piece, PieceId};
use crate::ui::parts::{Icon, icon, language, pawn, t};

/// A move that a piece has.
#[derive(Clone, Copy, PartialEq)]
pub struct Offer {
    pub landing: Spot,
    pub rules: Rules,
    pub emphasis: &'static str,
    pub is_hinted: bool,
    /// False for a move that plays itself, or is only looked at.
    pub can_be_picked: bool,
}

#[component]
pub fn PieceToken(
    piece: Piece,
    spot: Spot,
    #[props(!optional)] offer: Option<Offer>,
    is_focusable: bool,
    on_tap: EventHandler<PieceId>,
) -> Element {
    let Piece { id, at, motion } = piece;
    let motion_class = match motion {
        Motion::Still | Motion::Picked | Motion::Arrived(_) => "",
        // Two names for one animation, so that it starts again with each step.
        Motion::Hopping(step) => ["moving hop-even", "moving hop-odd"][step % 2],
        Motion::Leaping => "moving leap",
        Motion::Flying => "moving fly",
        Motion::Refusing => "refuse",
    };
    let landing = offer.filter(|it| it.can_be_picked).map(|it| it.landing);
    let percent = |at: i32| f64::from(100 * at) / f64::from(BOARD);
    rsx! {
        div {
            class: "spot stand {motion_class}",
            class: if let Some(offer) = offer { "offered {offer.emphasis}" },
            class: if landing.is_some() { "movable" },
            style: spot.as_style(),
            button {
                class: "piece",
                "data-piece": "{id.colour.letter()}:{at}",
                "data-movable": landing.map(|_| "true"),
                "data-drag": landing.map(|it| format!("{} {}", percent(it.x), percent(it.y))),
                tabindex: if is_focusable && landing.is_some() { 0 } else { -1 },
                aria_hidden: landing.is_none().then_some("true"),
                aria_label: landing.and(offer).map(|it| t!(PieceLabel, colour = id.colour.name(), place = language().place(it.rules, at))),
                onclick: move |event| {
                    if landing.is_some() {
                        event.stop_propagation();
                        on_tap(id);
                    }
                },
                span { class: "figure", {pawn(id.colour)} }
                span { class: "core" }
            }
            if offer.is_some_and(|it| it.is_hinted) {
                span { class: "bulb", {icon(Icon::Bulb)} }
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
