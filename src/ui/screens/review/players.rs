use dioxus::prelude::*;

use super::{Stage, Study, points};
use crate::game::analysis::Summary;
use crate::rules::Colour;
use crate::text::{t, t_with};
use crate::ui::parts::{Icon, icon, seat_heading};
use crate::ui::session::App;

/// Luck within this many points of none is ordinary.
const ORDINARY_LUCK: i32 = 15;

/// Each player's luck, choices and captures.
#[component]
pub fn Players() -> Element {
    let study: Study = use_context();
    let standings = study.game.read().standings();
    rsx! {
        h2 { {t("review-players")} }
        p { {t("review-explained")} }
        if study.review.read().is_rough() {
            p { class: "uncovered", {t("review-rough")} }
        }
        Progress {}
        for standing in standings {
            Player { colour: standing.colour }
        }
    }
}

#[component]
fn Progress() -> Element {
    let study: Study = use_context();
    rsx! {
        if (study.stage)() < Stage::Choices {
            label { class: "working", {t("review-working")} progress { max: 100, value: (study.percent_done)() } }
        }
    }
}

#[component]
fn Player(colour: Colour) -> Element {
    let app: App = use_context();
    let mut study: Study = use_context();
    let (stage, review) = ((study.stage)(), study.review.read());
    let summary = review.summary(colour);
    let captures =
        [("made", summary.captures_made.into()), ("suffered", summary.captures_suffered.into())];
    let mut show = move |moment| {
        study.moment.set(moment);
        app.page.focus(&[".chart input"]);
        app.page.scroll_to_top();
    };
    rsx! {
        section { class: "card tale", "data-review": "{colour}",
            {seat_heading(&study.game.read(), colour)}
            dl {
                dt { {t("review-luck")} }
                dd { if stage >= Stage::Luck { {luck(summary)} } else { "…" } }
                dt { {t("review-choices")} }
                dd { if stage == Stage::Choices { {choices(summary)} } else { "…" } }
                dt { {t("review-captures")} }
                dd { {t_with("review-captures-count", &captures)} }
            }
            for mistake in review.costliest(colour).into_iter().filter(|_| stage == Stage::Choices) {
                button { class: "row", "data-moment": mistake.moment, onclick: move |_| show(mistake.moment),
                    {icon(Icon::Bulb)}
                    span { {t_with("review-roll", &[("number", (mistake.moment + 1).into())])} }
                    b { {t_with("review-cost", &[("points", points(mistake.cost).max(1).into())])} }
                    {icon(Icon::Chevron)}
                }
            }
        }
    }
}

fn luck(summary: Summary) -> String {
    let luck = points(summary.luck);
    let id = match luck {
        _ if luck.abs() <= ORDINARY_LUCK => "luck-even",
        1.. => "luck-good",
        _ => "luck-bad",
    };
    let sign = ["−", "", "+"][(luck.signum() + 1) as usize];
    t_with(id, &[("points", format!("{sign}{}", luck.abs()).into())])
}

fn choices(summary: Summary) -> String {
    t_with(
        "review-choices-count",
        &[
            ("count", summary.choices.into()),
            ("good", (summary.choices - summary.mistakes).into()),
            ("points", points(summary.given_away).into()),
        ],
    )
}
