use dioxus::prelude::*;

use super::layout::Spot;
use crate::table::{Effect, Motion, Piece, PieceId};
use crate::ui::parts::{Icon, icon, pawn};
use crate::ui::parts::{language, t};

/// `number` is that of the move that the piece can make, while it can be picked.
#[component]
pub fn PieceToken(
    piece: Piece,
    spot: Spot,
    #[props(!optional)] number: Option<usize>,
    #[props(!optional)] number_spot: Option<Spot>,
    /// The classes of its halo, if it has a move, even one that cannot be picked now.
    #[props(!optional)]
    halo: Option<&'static str>,
    is_hinted: bool,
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
    let label = number.map(|_| {
        t!(PieceLabel, colour = language().colour(id.colour), place = language().place(at))
    });
    rsx! {
        // Apart from the piece, so that it lies under its neighbours.
        if let Some(emphasis) = halo {
            div { class: "spot {emphasis}", style: spot.as_style(), span { class: "halo" } }
        }
        div {
            class: "spot stand {motion_class}",
            class: if number.is_some() { "movable" },
            style: spot.as_style(),
            button {
                class: "piece",
                "data-piece": "{id.colour.letter()}:{at}",
                "data-movable": number.map(|_| "true"),
                tabindex: if is_focusable && number.is_some() { 0 } else { -1 },
                aria_hidden: number.is_none().then_some("true"),
                aria_label: label,
                onclick: move |event| {
                    if number.is_some() {
                        event.stop_propagation();
                        on_tap(id);
                    }
                },
                span { class: "figure", {pawn(id.colour)} }
                span { class: "core" }
            }
            if let Some(number) = number {
                b { class: "number", class: if number_spot.is_some() { "aside" }, style: number_spot.map(|it| it.as_style_from(spot)), aria_hidden: true, "{number}" }
            }
            if is_hinted {
                span { class: "bulb", {icon(Icon::Bulb)} }
            }
            match motion {
                Motion::Hopping(step) => rsx! { b { class: "count", aria_hidden: true, "{step}" } },
                Motion::Arrived(Effect::Goal) => rsx! {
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
