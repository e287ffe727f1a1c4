use dioxus::prelude::*;

use super::{ReviewState, Stage, points};
use crate::game::Participant;
use crate::ui::parts::{Icon, language, rating, seat_heading, t};

/// Luck up to this many points, good or bad, is rated as ordinary. Each further step of the rating
/// is twice as wide.
const ORDINARY_LUCK: i32 = 15;

/// How the dice treated each person.
#[component]
pub fn Players() -> Element {
    let state: ReviewState = use_context();
    let (game, people) = (state.game.read(), state.review.read().history().people.clone());
    let is_holder =
        |who: Participant| game.actors()[who.colour].is_some_and(|actor| actor.owner() == who);
    rsx! {
        for standing in game.standings() {
            for &who in people.iter().filter(|who| who.colour == standing.colour) {
                Player { who, place: is_holder(who).then_some(standing.place) }
            }
        }
        if state.review.read().history().is_rough() {
            p { class: "uncovered", {t!(ReviewRough)} }
        }
    }
}

/// Someone who gave their seat up has no place.
#[component]
fn Player(who: Participant, #[props(!optional)] place: Option<usize>) -> Element {
    let state: ReviewState = use_context();
    let (has_luck, summary) =
        ((state.stage)() == Stage::Luck, state.review.read().own_summary(who));
    let luck = points(summary.luck);
    let (lit, words) = if has_luck { luck_rating(luck) } else { (0, "…".to_owned()) };
    rsx! {
        section { class: "card tale", "data-review": "{who.colour}", aria_busy: !has_luck,
            {seat_heading(who.colour, state.game.read().seat_of(who))}
            if let Some(place) = place {
                small { {t!(ReviewPlace, place = place)} }
            }
            {rating(Icon::Die, lit, words)}
            details {
                summary { {t!(ReviewFigures)} }
                dl {
                    dt { {t!(ReviewLuck)} }
                    dd { if has_luck { {t!(LuckPoints, points = language().isolated(&format!("{luck:+}").replace('-', "−")))} } else { "…" } }
                    dt { {t!(ReviewCaptures)} }
                    dd { {t!(ReviewCapturesCount, made = summary.captures_made, suffered = summary.captures_suffered)} }
                }
                small { {t!(ReviewExplained)} }
            }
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
