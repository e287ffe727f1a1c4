use dioxus::prelude::*;

use super::{ReviewState, Stage, points};
use crate::rules::Colour;
use crate::story::TurningPoint;
use crate::table::Mood;
use crate::ui::live::LiveSession;
use crate::ui::parts::{avatar_in, emblem, language, t};

/// A longer game is drawn from every second moment, or third, and so on.
const MOST_POINTS: usize = 600;

/// Each colour's chance over the game. A slider lies over it, for fingers, keys and readers alike.
#[component]
pub fn Chart(caption: String) -> Element {
    let session: LiveSession = use_context();
    let mut state: ReviewState = use_context();
    let (moment, rolls, review) = ((state.moment)(), state.rolls(), state.review.read());
    let chances = review.chances().get(moment).copied().filter(|_| (state.stage)() >= Stage::Chart);
    let game = state.game.read();
    let lineup = game.lineup_of(state.actors(moment));
    let seats = || {
        chances
            .into_iter()
            .flat_map(|now| game.seated().iter().map(move |colour| (colour, points(now[colour]))))
    };
    let in_words: String = seats()
        .map(|(colour, chance)| format!(" {} {chance}%.", language().name(lineup, colour)))
        .collect();
    rsx! {
        div { class: "chart", "data-ready": (state.stage)() >= Stage::Chart,
            input {
                r#type: "range",
                "data-focus": "chart",
                min: 0,
                max: rolls,
                value: moment,
                aria_label: t!(ReviewChart),
                aria_valuetext: "{caption}{in_words}",
                oninput: move |event| state.moment.set(event.value().parse().unwrap_or(0).min(rolls)),
            }
            div { class: "plot", aria_hidden: true,
                Lines {}
                TurningPoints {}
                div { class: "cursor", style: "left:{100 * moment / rolls.max(1)}.{1000 * moment / rolls.max(1) % 10}%;",
                    for (colour, chance) in seats() {
                        span { style: "bottom:{chance}%;", {emblem(colour)} }
                    }
                }
            }
        }
        if session.lacks_weights() {
            p { role: "alert", {t!(NoNetwork)} }
        }
        if state.charted_rolls() < rolls {
            small { {t!(ReviewFirstWin, number = state.charted_rolls())} }
        }
        ul { class: "legend", aria_label: t!(ReviewChart),
            for (colour, chance) in seats() {
                li { {emblem(colour)} span { class: "for-readers", {language().name(lineup, colour)} " " } "{chance}%" }
            }
        }
    }
}

#[component]
fn Lines() -> Element {
    let state: ReviewState = use_context();
    if !use_memo(move || (state.stage)() >= Stage::Chart)() {
        return rsx! {};
    }
    let (review, rolls, charted) = (state.review.read(), state.rolls(), state.charted_rolls());
    let point = |moment: usize, colour: Colour| {
        format!("{moment} {}", 1000 - (review.chances()[moment][colour] * 1000.0) as i32)
    };
    let line = |colour| -> String {
        let moments = (0..charted).step_by(1 + charted / MOST_POINTS).chain([charted]);
        moments.map(|moment| point(moment, colour) + " ").collect()
    };
    let seated = review.history().seated;
    rsx! {
        svg { view_box: "0 0 {rolls.max(1)} 1000", preserve_aspect_ratio: "none",
            for colour in seated.iter() {
                polyline { class: "{colour}", points: line(colour) }
            }
        }
    }
}

/// The face of whoever gained, at each of the game's biggest swings.
#[component]
fn TurningPoints() -> Element {
    let state: ReviewState = use_context();
    if !use_memo(move || (state.stage)() >= Stage::Chart)() {
        return rsx! {};
    }
    let (review, game) = (state.review.read(), state.game.read());
    let place = |point: TurningPoint| {
        let chance = points(review.chances()[point.moment + 1][point.colour]);
        format!(
            "left:{}%;bottom:{chance}%;",
            100.0 * (point.moment + 1) as f32 / state.rolls() as f32
        )
    };
    rsx! {
        for point in TurningPoint::of(review.history(), review.chances()) {
            span { class: "turning-point", style: place(point), {avatar_in(game.lineup_of(state.actors(point.moment)), point.colour, Mood::Glad)} }
        }
    }
}

/// The chart for a screen reader.
#[component]
pub fn ChartTable() -> Element {
    let state: ReviewState = use_context();
    if (state.stage)() < Stage::Chart {
        return rsx! {};
    }
    let (review, game) = (state.review.read(), state.game.read());
    let seated = game.seated();
    rsx! {
        div { class: "for-readers",
            table {
                caption { {t!(ReviewChart)} }
                tr {
                    th { {t!(Roll)} }
                    for colour in seated.iter() {
                        th { {language().name(game.lineup(), colour)} }
                    }
                }
                for moment in (0..8).map(|eighth| eighth * state.charted_rolls() / 8) {
                    tr {
                        th { {t!(ReviewRoll, number = moment + 1)} }
                        for colour in seated.iter() {
                            td { "{points(review.chances()[moment][colour])}%" }
                        }
                    }
                }
            }
        }
    }
}
