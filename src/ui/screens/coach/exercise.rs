use std::rc::Rc;

use dioxus::prelude::*;

use super::attempt::Attempt;
use super::onward;
use super::verdict::VerdictView;
use crate::coach::{Exercise, Outcome, Verdict};
use crate::game::Game;
use crate::ui::parts::t;

/// A throw to try until the answer is found or asked for. `children` follow the answer.
#[component]
pub fn ExerciseView(
    game: Rc<Game>,
    exercise: Exercise,
    task: String,
    #[props(default)] is_rough: bool,
    #[props(default)] on_outcome: EventHandler<Outcome>,
    children: Element,
) -> Element {
    let (mut exercise, mut shown) = (use_signal(|| exercise), use_signal(|| None));
    let mut show = move |verdict: Verdict| {
        on_outcome(verdict.outcome);
        shown.set(Some(verdict));
    };
    let Some(verdict) = shown() else {
        return rsx! { Attempt { game, task, on_played: move |play| show(exercise.write().judge(play)) } };
    };
    let (outcome, tried) = (verdict.outcome, verdict.rows[0].play);
    rsx! {
        // Only in a list does a new key make a new component.
        for verdict in [verdict] {
            VerdictView { key: "{outcome:?}", game: game.clone(), verdict, is_rough,
                if outcome == Outcome::Wrong {
                    button { "data-testid": "show-answer", onclick: move |_| show(exercise.read().verdict(Outcome::Shown, tried)), {t!(CoachShowMe)} }
                    {onward("try-again", t!(TryAgain), move || shown.set(None))}
                } else {
                    {children.clone()}
                }
            }
        }
    }
}
