use dioxus::prelude::*;

use super::layout::Stand;
use crate::rules::{Progress, Rules};
use crate::table::{Answer, Badge, Effect, Motion, Piece};
use crate::ui::parts::{Icon, badge, disc, icon, language, pawn, t};

/// A move that a piece has.
#[derive(Clone, Copy, PartialEq)]
pub struct Offer {
    pub badge: Badge,
    pub rules: Rules,
    pub emphasis: &'static str,
    pub is_hinted: bool,
    /// False for a move that plays itself, or is only looked at.
    pub can_be_picked: bool,
}

#[component]
pub fn PieceToken(
    piece: Piece,
    stand: Stand,
    #[props(!optional)] offer: Option<Offer>,
    is_dragged: bool,
    is_focusable: bool,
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
    let pick = offer.filter(|it| it.can_be_picked);
    rsx! {
        div {
            class: "spot stand {id.colour} {motion_class}",
            class: if is_quick { "quick" },
            class: if is_dragged { "dragged" },
            class: if stand.level == 0 { "grounded" },
            class: if let Some(offer) = offer { "offered {offer.emphasis}" },
            class: if pick.is_some() { "movable" },
            style: "{stand.spot.as_style()}--rank:{stand.rank};",
            button {
                class: "piece",
                "data-piece": "{id.colour.letter()}:{at}",
                "data-movable": pick.map(|_| "true"),
                "data-answer": Answer::Piece(id).to_json(),
                "data-dragged": is_dragged.then_some(""),
                tabindex: if is_focusable && pick.is_some() { 0 } else { -1 },
                aria_hidden: pick.is_none().then_some("true"),
                aria_label: pick.map(|it| t!(PieceLabel, colour = id.colour.name(), place = language().place(it.rules, at))),
                span { class: "figure",
                    if stand.is_on_top {
                        {pawn(id.colour)}
                        {offer.map(|it| badge(it.badge))}
                    } else {
                        {disc(id.colour)}
                    }
                }
                span { class: "core" }
            }
            if stand.is_on_top && stand.level > 0 {
                span { class: "height", class: if at == Progress::GOAL { "golden" }, "data-height": stand.level + 1, aria_hidden: true }
            }
            if stand.is_on_top && offer.is_some_and(|it| it.is_hinted) {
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
