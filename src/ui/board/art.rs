use dioxus::prelude::*;

use super::layout::{BOARD, Spot};
use crate::rules::{Colour, Colours, Progress, Rules, Square};
use crate::table::Corners;
use crate::ui::parts::emblem_path;

const STAR: &str = "M0-33 9.5-12 32-9.5 15 6 20 29 0 17.5-20 29-15 6-32-9.5-9.5-12z";
const CROWN: &str = "M722 770l-6-40 19 17 15-25 15 25 19-17-6 40z";

/// The painted board. It never changes in a game, because WebKit repaints a whole SVG that does.
#[component]
pub fn BoardArt(seated: Colours, corners: Corners, rules: Rules) -> Element {
    let spot = move |square: Square| Spot::of_cell(square.cell(), corners);
    let column = |colour| {
        (51..56).filter_map(Progress::new).map(move |at| Spot::of_place(colour, at, corners))
    };
    let is_start =
        |square| Colour::ALL.into_iter().any(|colour| Square::start_of(colour) == square);
    rsx! {
        svg { class: "art", view_box: "0 0 {BOARD} {BOARD}", "aria-hidden": "true",
            path { class: "tiles", d: tiles(Square::all().map(spot)) }
            for colour in Colour::ALL {
                g { class: "{colour}", class: if !seated.contains(colour) { "empty" },
                    path { class: "column", d: tiles(column(colour)) }
                    path { class: "start", d: tiles([spot(Square::start_of(colour))].into_iter()) }
                    {yard(colour, corners)}
                    g { transform: "rotate({90 * corners.number(colour)} 750 750)",
                        path { class: "goal", d: "M604 604 750 750 604 896z" }
                        path { class: "way", d: "M28 750h42m-18-20 20 20-20 20M142 730l20 20-20 20M242 730l20 20-20 20M342 730l20 20-20 20M442 730l20 20-20 20M542 730l20 20-20 20" }
                    }
                }
            }
            rect { x: 604, y: 604, width: 292, height: 292, fill: "url(#shading)", opacity: 0.6 }
            circle { class: "hub", cx: 750, cy: 750, r: 52 }
            path { class: "star", d: CROWN }
            for (square, at) in Square::all().filter(|it| rules.is_safe(*it)).map(|square| (square, spot(square))) {
                path { class: "star", class: if is_start(square) { "on-start" }, class: if !rules.has_captures() { "faint" }, "data-star": square.number(), d: STAR, transform: "translate({at.x} {at.y})" }
            }
        }
    }
}

fn yard(colour: Colour, corners: Corners) -> Element {
    let Spot { x, y, .. } = Spot::of_place(colour, Progress::YARD, corners);
    let (left, top) = (x - 296, y - 296);
    // The emblem is in the board's own corner.
    let [mark_x, mark_y] = [x, y].map(|at| if at < BOARD / 2 { at - 232 } else { at + 232 });
    rsx! {
        rect { class: "yard", x: left, y: top, width: 592, height: 592, rx: 40 }
        rect { x: left, y: top, width: 592, height: 592, rx: 40, fill: "url(#shading)", opacity: 0.45 }
        circle { class: "pen", cx: x, cy: y, r: 228 }
        path { class: "stamp", d: emblem_path(colour), transform: "translate({mark_x} {mark_y}) scale(3.2)" }
        for spot in (0..4).map(|slot| Spot::in_yard(colour, slot, corners)) {
            ellipse { class: "nest", cx: spot.x, cy: spot.y + 44, rx: 66, ry: 36 }
        }
    }
}

/// A rounded square on each spot.
fn tiles(spots: impl Iterator<Item = Spot>) -> String {
    let tile = "h66q14 0 14 14v66q0 14-14 14h-66q-14 0-14-14v-66q0-14 14-14z";
    spots.map(|spot| format!("M{} {}{tile}", spot.x - 33, spot.y - 47)).collect()
}
