use dioxus::prelude::*;

use super::art::BoardArt;
use super::layout::{BOARD, Spot};
use crate::rules::{Colour, Colours, Progress};
use crate::ui::parts::t;
use crate::ui::parts::{Icon, icon, pawn};

/// The whole board, with red's way drawn from its yard to the goal.
pub fn route_map() -> Element {
    let yard = Spot::in_yard(Colour::Red, 2);
    let cells = (0..).map_while(Progress::new).filter_map(|at| at.cell(Colour::Red));
    let mut way = format!("M{} {}", yard.x, yard.y);
    for spot in cells.map(Spot::of_cell).chain([Spot::CENTRE]) {
        way += &format!(" {} {}", spot.x, spot.y);
    }
    rsx! {
        div { class: "board route red", role: "img", aria_label: t!(RouteMap),
            BoardArt { seated: Colours::such_that(|colour| colour == Colour::Red) }
            svg { class: "art", view_box: "0 0 {BOARD} {BOARD}",
                marker { id: "onward", "orient": "auto", "overflow": "visible", path { d: "M2 0-1.5 2v-4z" } }
                path { class: "line", d: way, "marker-mid": "url(#onward)" }
            }
            div { class: "spot", style: yard.as_style(), {pawn(Colour::Red)} }
            div { class: "spot", style: Spot::CENTRE.as_style(), {icon(Icon::Flag)} }
        }
    }
}
