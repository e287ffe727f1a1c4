use dioxus::prelude::*;

use super::{Stage, Study, points};
use crate::game::analysis::Summary;
use crate::platform::Request;
use crate::rules::Colour;
use crate::ui::live::LiveSession;
use crate::ui::parts::{Icon, Switch, icon, language, seat_heading, t};

/// Luck within this many points of none is ordinary. Each further step of the rating is twice that.
const ORDINARY_LUCK: i32 = 15;

/// Each player's luck and choices, in words and a picture.
#[component]
pub fn Players() -> Element {
    let mut study: Study = use_context();
    let standings = study.game.read().standings();
    rsx! {
        h2 { {t!(ReviewPlayers)} }
        if study.review.read().is_rough() {
            p { class: "uncovered", {t!(ReviewRough)} }
        }
        Progress {}
        Switch { label: t!(ReviewCoaching), note: None, is_on: (study.is_coaching)(), on_change: move |is_on| study.is_coaching.set(is_on) }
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
    let (session, mut study): (LiveSession, Study) = (use_context(), use_context());
    let (stage, review) = ((study.stage)(), study.review.read());
    let (summary, has_luck, has_choices) =
        (review.summary(colour), stage >= Stage::Luck, stage == Stage::Choices);
    let luck = points(summary.luck);
    let mut show = move |moment| {
        study.moment.set(moment);
        session.page.focus(&["chart"]);
        session.page.ask(Request::ScrollToTop);
    };
    rsx! {
        section { class: "card tale", "data-review": "{colour}",
            {seat_heading(&study.game.read(), colour)}
            small { {t!(ReviewPlace, place = place)} }
            {rating(Icon::Die, has_luck.then(|| luck_rating(luck)))}
            {rating(Icon::Star, has_choices.then(|| skill_rating(summary)))}
            details {
                summary { {t!(ReviewFigures)} }
                dl {
                    dt { {t!(ReviewLuck)} }
                    dd { if has_luck { {t!(LuckPoints, points = language().isolated(&format!("{luck:+}").replace('-', "−")))} } else { "…" } }
                    dt { {t!(ReviewChoices)} }
                    dd { if has_choices { {choices(summary)} } else { "…" } }
                    dt { {t!(ReviewCaptures)} }
                    dd { {t!(ReviewCapturesCount, made = summary.captures_made, suffered = summary.captures_suffered)} }
                }
                small { {t!(ReviewExplained)} }
            }
            for mistake in review.costliest(colour).into_iter().filter(|_| has_choices && (study.is_coaching)()) {
                button { class: "row", "data-moment": mistake.moment, onclick: move |_| show(mistake.moment),
                    {icon(Icon::Bulb)}
                    span { {t!(ReviewRoll, number = mistake.moment + 1)} }
                    small { {t!(ReviewCost, points = points(mistake.cost).max(1))} }
                    {icon(Icon::Chevron)}
                }
            }
        }
    }
}

/// Up to five lit pictures, and their words. `None` while that is being worked out.
fn rating(picture: Icon, rated: Option<(usize, String)>) -> Element {
    let (lit, words) = rated.unwrap_or((0, "…".to_owned()));
    rsx! {
        p { class: "rating",
            span {
                for index in 0..5 {
                    span { class: if index < lit { "lit" }, {icon(picture)} }
                }
            }
            span { {words} }
        }
    }
}

fn luck_rating(luck: i32) -> (usize, String) {
    let steps = (luck.abs() + ORDINARY_LUCK - 1) / (2 * ORDINARY_LUCK);
    match luck.signum() * steps.min(2) {
        0 => (3, t!(LuckEven)),
        up @ 1.. => (3 + up as usize, t!(LuckGood)),
        down => ((3 + down) as usize, t!(LuckBad)),
    }
}

/// A star for each fifth of the picks that were good.
fn skill_rating(summary: Summary) -> (usize, String) {
    let good = summary.choices - summary.mistakes;
    match (5 * good).div_ceil(summary.choices.max(1)) {
        _ if summary.choices == 0 => (0, t!(SkillNone)),
        5 => (5, t!(SkillSharp)),
        4 => (4, t!(SkillGood)),
        stars => (stars.max(1), t!(SkillBold)),
    }
}

fn choices(summary: Summary) -> String {
    let (count, good) = (summary.choices, summary.choices - summary.mistakes);
    if count == 0 {
        return t!(SkillNone);
    }
    t!(ReviewChoicesCount, count = count, good = good, points = points(summary.given_away))
}
