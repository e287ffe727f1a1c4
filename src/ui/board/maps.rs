//! The board in small: how a game stands, and the way round.

use dioxus::prelude::*;

use super::art::BoardArt;
use super::layout::{BOARD, Placement, Spot, arrange};
use super::routes::line;
use crate::game::Game;
use crate::rules::{Colour, Colours, Progress, Rules};
use crate::table::BoardView;
use crate::table::Corners;
use crate::ui::parts::{Picture, pawn, picture, t};

/// A game as it stands, with a dot for each piece.
pub fn small_board(game: &Game) -> Element {
    let (view, corners) = (BoardView::of(*game.position()), Corners::of(game.setup()));
    rsx! {
        span { class: "small-board",
            BoardArt { seated: game.seated(), corners, rules: game.setup().rules }
            svg { class: "dots", view_box: "0 0 {BOARD} {BOARD}", "aria-hidden": "true",
                for (piece, Placement { spot, .. }) in view.pieces().iter().zip(arrange(view.pieces(), corners)) {
                    circle { class: "{piece.id.colour}", cx: spot.x, cy: spot.y, r: 68 }
                }
            }
        }
    }
}

/// The whole board, with red's way drawn from its yard to the goal.
pub fn route_map(rules: Rules) -> Element {
    let corners = Corners::seen_by(Colour::Red);
    let yard = Spot::of_place(Colour::Red, Progress::YARD, corners);
    let spots = (0..).map_while(Progress::new).map(|at| Spot::of_place(Colour::Red, at, corners));
    let way = Vec::from_iter([yard].into_iter().chain(spots).chain([Spot::CENTRE]));
    rsx! {
        div { class: "board way-round red", role: "img", aria_label: t!(RouteMap),
            BoardArt { seated: Colours::such_that(|colour| colour == Colour::Red), corners, rules }
            svg { class: "art", view_box: "0 0 {BOARD} {BOARD}",
                marker { id: "onward", "orient": "auto", "overflow": "visible", path { d: "M2 0-1.5 2v-4z" } }
                path { class: "line", d: line(&way), "marker-mid": "url(#onward)" }
            }
            div { class: "spot", style: yard.as_style(), {pawn(Colour::Red)} }
            div { class: "spot", style: Spot::CENTRE.as_style(), {picture(Picture::Crown)} }
        }
    }
}
