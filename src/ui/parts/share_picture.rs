use std::rc::Rc;

use dioxus::prelude::*;

use super::avatar::drawing;
use super::{Picture, language, t};
use crate::game::{Game, Seat};
use crate::platform::{Page, Request};
use crate::rules::Colour;
use crate::story::{Ending, Note};
use crate::table::Line;

/// Each colour, its pale tint, and what is written on it. No style sheet comes along with the
/// picture.
const PAINTS: [[&str; 3]; 4] = [
    ["#cf2a27", "#ffd9d4", "#fff"],
    ["#2fc48d", "#c9f2df", "#06301f"],
    ["#f7bb1e", "#ffedb8", "#3a2504"],
    ["#1f6bd4", "#cfe2ff", "#fff"],
];
const WIDTH: usize = 1080;
/// Where the podium stands, and the room that each highlight takes beneath it.
const FLOOR: usize = 760;
const ROW: usize = 146;

/// The podium and the highlights as an SVG, which `glue/share.js` makes into a PNG.
#[component]
pub fn SharePicture(game: Rc<Game>, ending: Ending) -> Element {
    let page: Page = use_context();
    use_effect(use_reactive!(|ending| {
        // The texts change with these two.
        _ = (ending, language());
        page.ask(Request::FitPicture);
    }));
    let (highlights, lineup) = (&ending.highlights, game.lineup());
    // Of the notes, only this one changes what the podium means.
    let note = ending.notes.iter().copied().find(|note| matches!(note, Note::FinishedByBot(_)));
    let first_row = FLOOR + if note.is_some() { 110 } else { 36 };
    let standings = game.podium();
    let folder = language().folder();
    // What a tall script adds to each row.
    let extra = ((folder.line_height.parse().unwrap_or(0.0) - 1.2) * 70.0_f64) as usize;
    let row_height = ROW + extra;
    let height = first_row + row_height * highlights.len() + 94;
    let step_left = |index: usize| (WIDTH - 246 * standings.len()) / 2 + 246 * index;
    let steps = standings
        .iter()
        .enumerate()
        .map(|(index, it)| (it, step_left(index), FLOOR - [250, 180, 125, 80][it.place - 1]));
    let rows = (0..)
        .zip(highlights)
        .map(|(row, &it)| (it.who, language().highlight(&game, it), first_row + row_height * row));
    // From the side on which a line begins.
    let along = |x: usize| if folder.is_right_to_left { WIDTH - x } else { x };
    rsx! {
        svg {
            id: "picture",
            class: "preview",
            role: "img",
            "aria-label": language().line(lineup, Line::Won(game.winners())),
            "data-name": "ludo-{&game.fingerprint()[..8]}.png",
            "lang": language().code(),
            width: WIDTH,
            height,
            view_box: "0 0 {WIDTH} {height}",
            direction: language().direction(),
            font_family: folder.font,
            font_weight: 700,
            fill: "#fff8e8",
            text_anchor: "middle",
            rect { width: WIDTH, height, fill: "#11484b" }
            text { x: WIDTH / 2, y: 130, font_size: 88, "data-room": 980, {language().line(lineup, Line::Won(game.winners()))} }
            for (standing, left, top) in steps {
                rect { x: left + 6, y: top, width: 234, height: FLOOR - top, rx: 24, fill: PAINTS[standing.colour as usize][0] }
                text { x: left + 123, y: top + 62, font_size: 60, fill: PAINTS[standing.colour as usize][2], "{standing.place}" }
                text { x: left + 123, y: top - 20, font_size: 42, "data-room": 230, {language().name(lineup, standing.colour)} }
                {lineup.seat(standing.colour).map(|seat| face(&game, standing.colour, seat, [left + 123, top - 165, 92]))}
                if standing.place == 1 {
                    svg { x: left + 73, y: top - 336, width: 100, height: 100, dangerous_inner_html: Picture::Crown.svg() }
                }
            }
            if let Some(note) = note {
                text { x: WIDTH / 2, y: FLOOR + 70, font_size: 40, font_weight: 400, "data-room": 980, {language().note(&game, note)} }
            }
            for (who, [title, sentence], top) in rows {
                rect { x: 48, y: top, width: WIDTH - 96, height: row_height - 16, rx: 36, fill: "#fffaf0" }
                {face(&game, who.colour, game.seat_of(who), [along(118), top + 65 + extra / 2, 50])}
                g { fill: "#2e2218", text_anchor: "start",
                    text { x: along(190), y: top + 56 + extra / 4, font_size: 42, "data-room": 810, {title} }
                    text { x: along(190), y: top + 104 + extra, font_size: 36, font_weight: 400, "data-room": 810, {sentence} }
                }
            }
            text { x: WIDTH / 2, y: height - 38, font_size: 44, fill: "#ffd555", {t!(AppName)} }
        }
    }
}

/// Draws a face at a centre and radius. The winners smile.
fn face(game: &Game, colour: Colour, seat: &Seat, [x, y, radius]: [usize; 3]) -> Element {
    let mut art = drawing(colour, seat);
    if game.winners().contains(colour) {
        art = art
            .replace(r#""glad" display="none""#, r#""glad""#)
            .replace(r#""calm""#, r#""calm" display="none""#);
    }
    let ([hue, pale, _], inner) = (PAINTS[colour as usize], radius * 9 / 10);
    rsx! {
        circle { cx: x, cy: y, r: radius, fill: pale, stroke: hue, stroke_width: radius / 8 }
        svg { x: x - inner, y: y - inner, width: 2 * inner, height: 2 * inner, overflow: "visible", dangerous_inner_html: art }
    }
}
