//! The choices that cost one person most, to try again. After them, if they ask, their grade.

use std::rc::Rc;

use dioxus::prelude::*;

use super::exercise::ExerciseView;
use super::verdict::VerdictView;
use super::{ExerciseScreen, Working, onward, panel};
use crate::bot::expert::Evaluator;
use crate::coach::{ChoiceAnalysis, Coaching, Decision, Exercise, Grade, Outcome, ThrowToTry};
use crate::game::{Game, Participant};
use crate::session::Command;
use crate::story::History;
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
        let mut analysis = ChoiceAnalysis::of_own(&history.read(), who);
        let weigh = move || {
            analysis.advance(&mut evaluator, POSITIONS_A_STEP);
            percent.set(analysis.percent_done());
            analysis.is_done().then(|| Coaching::of(&analysis, who.colour))
        };
        Some(in_slices(weigh).await)
    });
    let Some(Coaching { moments, best_find, grade }) = coaching().flatten() else {
        return rsx! { ExerciseScreen { title: t!(Moments), Working { percent: percent() } } };
    };
    let is_rough = history.read().is_rough();
    let title = if moments.len() == 3 { t!(Moments) } else { t!(MomentsFewer) };
    let next = onward("next", t!(Next), move || step += 1);
    let throw_to_try = |decision: &Decision| {
        Rc::new(ThrowToTry::of(&decision.play).game(Some(game().lineup_of(decision.play.actors))))
    };
    rsx! {
        ExerciseScreen { title, step: (step() < moments.len()).then_some((step(), moments.len())),
            if let Some(decision) = moments.get(step()) {
                // Dioxus starts a component afresh for a new key only inside a list.
                for number in [step()] {
                    ExerciseView { key: "{number}", game: throw_to_try(decision), exercise: Exercise::moment(decision.clone()), task: t!(MomentsTask), step: (number, moments.len()), is_rough, {next.clone()} }
                }
            } else if let Some(find) = best_find.filter(|_| step() == 0) {
                VerdictView {
                    game: throw_to_try(&find),
                    verdict: Exercise::puzzle(find.clone()).verdict(Outcome::Right, find.play),
                    heading: t!(MomentsBestFind),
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
fn Farewell(
    game: Rc<Game>,
    who: Participant,
    #[props(!optional)] grade: Option<Grade>,
    had_nothing: bool,
) -> Element {
    let session: LiveSession = use_context();
    let mut is_asked = use_signal(|| false);
    let words = rsx! {
        {avatar(who.colour, game.seat_of(who), Mood::Glad)}
        h2 { if had_nothing { {t!(MomentsNone)} } else { {t!(MomentsEnd, name = language().isolated(&language().name_of(&game, who)))} } }
        div { class: "card tale", role: "status", "data-testid": "grade",
            match grade.filter(|_| is_asked()) {
                Some(grade) => rsx! {
                    {rating(Icon::Star, grade.stars(), t!(GradeWords, stars = grade.stars()))}
                    p { {t!(GradeFound, found = grade.found, count = grade.choices)} }
                    if let Some(mistake) = grade.costliest {
                        p { {language().mistake(mistake)} }
                    }
                },
                None if is_asked() => rsx! { p { {t!(GradeNone)} } },
                None => rsx! {},
            }
        }
        if !is_asked() {
            button { "data-testid": "ask-grade", onclick: move |_| is_asked.set(true), {t!(GradeAsk)} }
        }
    };
    panel("alone", words, onward("done", t!(Done), move || session.send(Command::Back)))
}
