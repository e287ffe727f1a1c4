use dioxus::prelude::*;

use super::{Stage, Study, points};
use crate::game::analysis::Summary;
use crate::platform::Request;
use crate::rules::Colour;
use crate::ui::parts::{Icon, icon, seat_heading, t};
use crate::ui::session::Session;

/// Luck within this many points of none is ordinary.
const ORDINARY_LUCK: i32 = 15;

/// Each player's luck, choices and captures.
#[component]
pub fn Players() -> Element {
    let study: Study = use_context();
    let standings = study.game.read().standings();
    rsx! {
        h2 { {t!(ReviewPlayers)} }
        p { {t!(ReviewExplained)} }
        if study.review.read().is_rough() {
            p { class: "uncovered", {t!(ReviewRough)} }
        }
        Progress {}
        for standing in standings {
            Player { colour: standing.colour, place: standing.place }
        }
    }
}

#[component]
fn Progress() -> Element {
    let study: Study = use_context();
    rsx! {
        if (study.stage)() < Stage::Choices {
            label { class: "working", {t!(ReviewWorking)} progress { max: 100, value: (study.percent_done)() } }
        }
    }
}

#[component]
fn Player(colour: Colour, place: usize) -> Element {
    let session: Session = use_context();
    let mut study: Study = use_context();
    let (stage, review) = ((study.stage)(), study.review.read());
    let summary = review.summary(colour);
    let mut show = move |moment| {
        study.moment.set(moment);
        session.page.focus(&["chart"]);
        session.page.ask(Request::ScrollToTop);
    };
    rsx! {
        section { class: "card tale", "data-review": "{colour}",
            {seat_heading(&study.game.read(), colour)}
            p { {t!(ReviewPlace, place = place)} }
            dl {
                dt { {t!(ReviewLuck)} }
                dd { if stage >= Stage::Luck { {luck(summary)} } else { "…" } }
                dt { {t!(ReviewChoices)} }
                dd { if stage == Stage::Choices { {choices(summary)} } else { "…" } }
                dt { {t!(ReviewCaptures)} }
                dd { {t!(ReviewCapturesCount, made = summary.captures_made, suffered = summary.captures_suffered)} }
            }
            for mistake in review.costliest(colour).into_iter().filter(|_| stage == Stage::Choices) {
                button { class: "row", "data-moment": mistake.moment, onclick: move |_| show(mistake.moment),
                    {icon(Icon::Bulb)}
                    span { {t!(ReviewRoll, number = mistake.moment + 1)} }
                    b { {t!(ReviewCost, points = points(mistake.cost).max(1))} }
                    {icon(Icon::Chevron)}
                }
            }
        }
    }
}

fn luck(summary: Summary) -> String {
    let luck = points(summary.luck);
    let points = format!("{}{}", ["−", "", "+"][(luck.signum() + 1) as usize], luck.abs());
    match luck {
        _ if luck.abs() <= ORDINARY_LUCK => t!(LuckEven, points = points),
        1.. => t!(LuckGood, points = points),
        _ => t!(LuckBad, points = points),
    }
}

fn choices(summary: Summary) -> String {
    t!(
        ReviewChoicesCount,
        count = summary.choices,
        good = summary.choices - summary.mistakes,
        points = points(summary.given_away)
    )
}
