//! Five puzzles a day and more after them, or one that came as a link.

use std::rc::Rc;

use chrono::{Datelike, NaiveDate};
use dioxus::prelude::*;

use super::exercise::ExerciseView;
use super::{ExerciseScreen, Working, onward, panel};
use crate::bot::expert::Evaluator;
use crate::coach::{Exercise, Outcome, PUZZLES_A_DAY, ThrowToTry};
use crate::family::Setting;
use crate::platform;
use crate::session::Command;
use crate::ui::live::{LiveSession, use_today};
use crate::ui::parts::{Icon, Picture, confetti, icon, picture, t};

#[component]
pub fn DailyPuzzlesScreen() -> Element {
    // Dioxus starts a component afresh for a new key only inside a list.
    rsx! { for day in [use_today()] { PuzzlesOfTheDay { key: "{day}", day } } }
}

#[component]
fn PuzzlesOfTheDay(day: NaiveDate) -> Element {
    let session: LiveSession = use_context();
    let first = use_hook(|| session.peek().settings().next_puzzle(&day.to_string()));
    let mut number = use_signal(|| first);
    // After the day's five, nobody is led on to more without being asked.
    let mut wants_more = use_signal(|| false);
    let is_extra = number() >= PUZZLES_A_DAY;
    let right_at_once = session.settings.read().puzzles_right_at_once(&day.to_string());
    if let Some(right) = right_at_once.filter(|_| is_extra && !wants_more()) {
        let words = rsx! {
            {picture(Picture::Puzzle)}
            h2 { {t!(PuzzlesRight, count = right)} }
            p { {t!(PuzzlesDone)} }
            button { "data-testid": "more-puzzles", onclick: move |_| wants_more.set(true), {t!(PuzzlesMore)} }
        };
        return rsx! {
            ExerciseScreen { title: t!(PuzzlesToday),
                {panel("alone", words, onward("done", t!(Done), move || session.send(Command::Back)))}
                {(first < PUZZLES_A_DAY).then(confetti)}
            }
        };
    }
    let day_number = day.num_days_from_ce().unsigned_abs() as usize;
    let throw_to_try = session.book.read().as_ref().map(|book| book.puzzle(day_number, number()));
    let note = move |outcome| {
        let (is_over, is_right) = (outcome != Outcome::Wrong, outcome == Outcome::Right);
        session.set(Setting::PuzzleTried {
            day: day.to_string(),
            number: number(),
            is_over,
            is_right,
        });
    };
    let step = (!is_extra).then_some((number(), PUZZLES_A_DAY));
    rsx! {
        ExerciseScreen {
            title: if is_extra { t!(PuzzlesMore) } else { t!(PuzzlesToday) },
            step,
            action: throw_to_try.map(share_button),
            if throw_to_try.is_none() {
                Working {}
            }
            for throw_to_try in throw_to_try {
                Puzzle { key: "{number}", throw_to_try, step, on_outcome: note, {onward("next", t!(Next), move || number += 1)} }
            }
        }
    }
}

#[component]
pub fn SharedPuzzleScreen(throw_to_try: ThrowToTry) -> Element {
    let session: LiveSession = use_context();
    rsx! {
        ExerciseScreen { title: t!(Puzzle), action: share_button(throw_to_try),
            Puzzle { throw_to_try, {onward("next", t!(PuzzlesToday), move || session.send(Command::OpenPuzzles))} }
        }
    }
}

#[component]
fn Puzzle(
    throw_to_try: ThrowToTry,
    step: Option<(usize, usize)>,
    #[props(default)] on_outcome: EventHandler<Outcome>,
    children: Element,
) -> Element {
    let session: LiveSession = use_context();
    let game = use_hook(|| Rc::new(throw_to_try.game(None)));
    let solved = use_memo(move || {
        Some(Exercise::puzzle(throw_to_try.solve(&mut Evaluator::new(session.network()?))))
    });
    let Some(exercise) = solved() else { return rsx! { Working {} } };
    let task = if exercise.has_clear_answer() { t!(PuzzleTask) } else { t!(PuzzleOpenTask) };
    rsx! { ExerciseView { game, exercise, task, step, on_outcome, {children} } }
}

/// `glue/share.js` acts on it. An app that was built without a site has no address to give.
fn share_button(throw_to_try: ThrowToTry) -> Element {
    rsx! {
        for site in platform::site() {
            button { class: "round", "data-testid": "share", "data-share": "puzzle-link", title: t!(ShareLink), aria_label: t!(ShareLink), {icon(Icon::Share)} }
            div { class: "for-readers", aria_hidden: true,
                textarea { id: "puzzle-link", readonly: true, tabindex: -1, value: "{site}#{throw_to_try.to_link()}" }
            }
        }
    }
}
