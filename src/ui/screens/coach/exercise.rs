//! One throw that the player tries until the best move is found or shown.

use std::rc::Rc;

use dioxus::prelude::*;

use super::verdict::VerdictView;
use super::{onward, seat_names, step_in_words};
use crate::coach::{Exercise, Outcome, Verdict};
use crate::game::Game;
use crate::story::{History, Play};
use crate::table::{Corners, Input, Phase};
use crate::ui::board::Board;
use crate::ui::live::{LiveSession, use_example_table};
use crate::ui::parts::{fit, t};
use crate::ui::tray::{Announcer, BoardInWords, Tray};

/// A throw to try until the answer is found or asked for. `children` follow the answer.
#[component]
pub fn ExerciseView(
    game: Rc<Game>,
    exercise: Exercise,
    task: String,
    step: Option<(usize, usize)>,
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
        return rsx! { Attempt { game, task, step, on_played: move |play| show(exercise.write().judge(play)) } };
    };
    let (outcome, tried) = (verdict.outcome, verdict.rows[0].play);
    rsx! {
        // Dioxus starts a component afresh for a new key only inside a list.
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

/// The board and the usual cards, until the hand has been played.
#[component]
fn Attempt(
    game: Rc<Game>,
    task: String,
    step: Option<(usize, usize)>,
    on_played: EventHandler<Play>,
) -> Element {
    let session: LiveSession = use_context();
    let table = use_example_table(|| game.clone(), 1);
    let view = use_memo(move || table.read().scene().board.clone());
    let phase = use_memo(move || table.read().phase());
    use_effect(move || match phase() {
        Phase::Over => History::of(table.peek().game())
            .plays
            .first()
            .copied()
            .into_iter()
            .for_each(&*on_played),
        _ => session.page.focus(&["choices", "announcer"]),
    });
    let corners = Corners::of(game.setup());
    let words =
        table.read().remark().map_or(task.clone(), |remark| table.briefly(table.say(remark)));
    rsx! {
        div { class: "attempt", "data-in-play": true, style: table.pace_style(),
            Board { view, phase: phase(), seated: game.seated(), corners, questions: table.read().questions(), on_tap: move |target| table.tell(Input::Tap(target)), {seat_names(&game)} }
            div { class: "panel",
                p { class: "task fit", style: fit(&words), "{words}" }
                Tray {}
            }
            Announcer { preface: step.map(step_in_words).into_iter().chain([task]).collect() }
            BoardInWords {}
        }
    }
}
