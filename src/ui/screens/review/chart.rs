use dioxus::prelude::*;

use super::{Stage, Study, points};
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
    let mut study: Study = use_context();
    let (moment, rolls, review) = ((study.moment)(), study.rolls(), study.review.read());
    let chances = review.chances().get(moment).copied().filter(|_| (study.stage)() >= Stage::Chart);
    let game = study.game.read();
    let lineup = game.lineup_of(study.actors(moment));
    let seats = || {
        chances
            .into_iter()
            .flat_map(|it| game.seated().iter().map(move |colour| (colour, points(it[colour]))))
    };
    let in_words: String = seats()
        .map(|(colour, chance)| format!(" {} {chance}%.", language().name(lineup, colour)))
        .collect();
    rsx! {
        div { class: "chart", "data-ready": (study.stage)() >= Stage::Chart,
            input {
                r#type: "range",
                "data-focus": "chart",
                min: 0,
                max: rolls,
                value: moment,
                aria_label: t!(ReviewChart),
                aria_valuetext: "{caption}{in_words}",
                oninput: move |event| study.moment.set(event.value().parse().unwrap_or(0).min(rolls)),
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
        if study.charted_rolls() < rolls {
            small { {t!(ReviewFirstWin, number = study.charted_rolls())} }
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
    let study: Study = use_context();
    if !use_memo(move || (study.stage)() >= Stage::Chart)() {
        return rsx! {};
    }
    let (review, rolls, charted) = (study.review.read(), study.rolls(), study.charted_rolls());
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
    let study: Study = use_context();
    if !use_memo(move || (study.stage)() >= Stage::Chart)() {
        return rsx! {};
    }
    let (review, game) = (study.review.read(), study.game.read());
    let place = |point: TurningPoint| {
        let chance = points(review.chances()[point.moment + 1][point.colour]);
        format!(
            "left:{}%;bottom:{chance}%;",
            100.0 * (point.moment + 1) as f32 / study.rolls() as f32
        )
    };
    rsx! {
        for point in TurningPoint::of(review.history(), review.chances()) {
            span { class: "turning-point", style: place(point), {avatar_in(game.lineup_of(study.actors(point.moment)), point.colour, Mood::Glad)} }
        }
    }
}

/// The chart for a screen reader.
#[component]
pub fn ChartTable() -> Element {
    let study: Study = use_context();
    if (study.stage)() < Stage::Chart {
        return rsx! {};
    }
    let (review, game) = (study.review.read(), study.game.read());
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
                for moment in (0..8).map(|eighth| eighth * study.charted_rolls() / 8) {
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
