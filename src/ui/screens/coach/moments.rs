//! The choices that cost one person most, to try again. After them, if they ask, their grade.

use std::rc::Rc;

use dioxus::prelude::*;

use super::attempt::Attempt;
use super::verdict::{Comparison, Words};
use super::{Frame, Working, onward};
use crate::bot::expert::Evaluator;
use crate::coach::{Coaching, Decision, Grade, Trial, Weighing};
use crate::game::{Game, Participant};
use crate::session::Command;
use crate::story::{History, Play};
use crate::table::Mood;
use crate::ui::live::{LiveSession, POSITIONS_A_STEP, in_slices};
use crate::ui::parts::{Icon, avatar, language, rating, t};

#[component]
pub fn MomentsScreen(game: ReadSignal<Rc<Game>>, who: Participant) -> Element {
    let session: LiveSession = use_context();
    let history = use_memo(move || History::of(&game()));
    let (mut percent, mut step) = (use_signal(|| 0), use_signal(|| 0));
    let coaching = use_resource(move || async move {
        let mut evaluator = Evaluator::new(session.network()?);
        let mut weighing = Weighing::of_own(&history.read(), who);
        let weigh = move || {
            weighing.advance(&mut evaluator, POSITIONS_A_STEP);
            percent.set(weighing.percent_done());
            weighing.is_done().then(|| Coaching::of(&weighing, who.colour))
        };
        Some(in_slices(weigh).await)
    });
    let Some(Coaching { moments, best_find, grade }) = coaching().flatten() else {
        return rsx! { Frame { title: t!(Moments), Working { percent: percent() } } };
    };
    let is_rough = history.read().is_rough();
    let title = if moments.len() == 3 { t!(Moments) } else { t!(MomentsFewer) };
    let next = onward("next", t!(Next), move || step += 1);
    let trial = |decision: &Decision| {
        Rc::new(Trial::of(&decision.play).game(Some(game().lineup_of(decision.play.actors))))
    };
    rsx! {
        Frame { title, step: (step() < moments.len()).then_some((step(), moments.len())),
            if let Some(decision) = moments.get(step()) {
                // Only in a list does a new key make a new component.
                for number in [step()] {
                    Moment { key: "{number}", game: trial(decision), decision: decision.clone(), is_rough, {next.clone()} }
                }
            } else if let Some(find) = best_find.filter(|_| step() == 0) {
                Comparison {
                    game: trial(&find),
                    plays: vec![(t!(CoachPlayed), find.play), (t!(CoachNextBest), find.next_best())],
                    decision: find,
                    opening: t!(MomentsBestFind),
                    is_rough,
                    {next}
                }
            } else {
                Farewell { game: game(), who, grade, had_nothing: step() == 0 }
            }
        }
    }
}

#[component]
fn Moment(game: Rc<Game>, decision: Decision, is_rough: bool, children: Element) -> Element {
    let mut tried: Signal<Option<Play>> = use_signal(|| None);
    let Some(again) = tried() else {
        return rsx! { Attempt { game, task: t!(MomentsTask), on_played: move |play| tried.set(Some(play)) } };
    };
    let is_right = decision.is_right(&again);
    let better = if is_right { again } else { decision.best() };
    let mut plays = vec![(t!(CoachBetter), better), (t!(CoachPlayed), decision.play)];
    plays.extend(
        (!is_right && again.after() != decision.play.after()).then(|| (t!(CoachTried), again)),
    );
    let opening = if is_right { t!(CoachRight) } else { t!(CoachThisOne) };
    rsx! { Comparison { game, decision, plays, opening, is_rough, {children} } }
}

#[component]
fn Farewell(
    game: Rc<Game>,
    who: Participant,
    #[props(!optional)] grade: Option<Grade>,
    had_nothing: bool,
) -> Element {
    let session: LiveSession = use_context();
    let mut is_asked = use_signal(|| false);
    rsx! {
        div { class: "panel alone",
            {avatar(who.colour, game.seat_of(who), Mood::Glad)}
            Words {
                p { b { if had_nothing { {t!(MomentsNone)} } else { {t!(MomentsEnd, name = language().isolated(&language().name_of(&game, who)))} } } }
                div { role: "status", "data-testid": "grade",
                    match grade.filter(|_| is_asked()) {
                        Some(grade) => rsx! {
                            {rating(Icon::Star, grade.stars(), t!(GradeWords, stars = grade.stars()))}
                            small { {t!(GradeMethod, count = grade.choices, percent = (100.0 * grade.way.max(0.0)).round() as u8)} }
                        },
                        None if is_asked() => rsx! { p { {t!(GradeNone)} } },
                        None => rsx! {},
                    }
                }
                if !is_asked() {
                    button { "data-testid": "ask-grade", onclick: move |_| is_asked.set(true), {t!(GradeAsk)} }
                }
            }
            {onward("done", t!(Done), move || session.send(Command::Back))}
        }
    }
}
