use dioxus::prelude::*;

use super::layout::{BOARD, Spot};
use crate::rules::{Colour, Colours, Progress, Square};
use crate::ui::parts::emblem_path;

const STAR: &str = "M0-37 10.5-13 36-10.5 17 7 22.5 32.5 0 19.5-22.5 32.5-17 7-36-10.5-10.5-13z";

/// The painted board. It never changes in a game, because WebKit repaints a whole SVG that does.
#[component]
pub fn BoardArt(seated: Colours) -> Element {
    let home_column =
        |colour| (51..56).filter_map(Progress::new).filter_map(move |at| at.cell(colour));
    let owner = |square| Colour::ALL.into_iter().find(|&colour| Square::start_of(colour) == square);
    let quarter_turn = |colour: Colour| format!("rotate({} 750 750)", colour as i32 * 90);
    rsx! {
        svg { class: "art", view_box: "0 0 {BOARD} {BOARD}", "aria-hidden": "true",
            path { class: "tiles", d: tiles(Square::all().map(|square| Spot::of_cell(square.cell()))) }
            for colour in Colour::ALL {
                g { class: "{colour}", class: if !seated.contains(colour) { "empty" },
                    path { class: "lane", d: tiles(home_column(colour).chain(Progress::START.cell(colour)).map(Spot::of_cell)) }
                    g { transform: quarter_turn(colour),
                        rect { class: "yard", x: 6, y: 6, width: 588, height: 588, rx: 44 }
                        rect { class: "pen", x: 92, y: 92, width: 416, height: 416, rx: 110 }
                        path { class: "goal", d: "M606 610 746 750 606 890z" }
                        path { class: "way", d: "M26 750h46m-20-22 22 22-22 22M238 632l18 18-18 18M338 632l18 18-18 18" }
                    }
                    for spot in (0..4).map(|slot| Spot::in_yard(colour, slot)) {
                        circle { class: "nest", cx: spot.x, cy: spot.y, r: 72 }
                    }
                    for spot in home_column(colour).map(Spot::of_cell) {
                        path { class: "stamp", d: emblem_path(colour), transform: "translate({spot.x} {spot.y}) scale(2.2)" }
                    }
                }
            }
            for (square, spot) in Square::all().filter(|it| it.is_star()).map(|it| (it, Spot::of_cell(it.cell()))) {
                path {
                    class: "star",
                    class: if let Some(colour) = owner(square) { "on-start {colour}" },
                    d: STAR,
                    transform: "translate({spot.x} {spot.y})",
                }
            }
        }
    }
}

/// A rounded square on each spot.
fn tiles(spots: impl Iterator<Item = Spot>) -> String {
    let tile = "h68q13 0 13 13v68q0 13-13 13h-68q-13 0-13-13v-68q0-13 13-13z";
    spots.map(|spot| format!("M{} {}{tile}", spot.x - 34, spot.y - 47)).collect()
}
