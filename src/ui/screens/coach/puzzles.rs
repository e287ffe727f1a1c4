//! Five puzzles a day and more after them, or one that came as a link.

use std::rc::Rc;

use dioxus::prelude::*;

use super::attempt::Attempt;
use super::verdict::{Comparison, Warning, Words};
use super::{Frame, Working, onward};
use crate::bot::expert::Evaluator;
use crate::coach::{Decision, PUZZLES_A_DAY, PuzzleSearch, Trial, puzzle_at};
use crate::family::Setting;
use crate::platform::{self, local_date, seconds_now};
use crate::session::Command;
use crate::story::Play;
use crate::ui::live::{LiveSession, POSITIONS_A_STEP, in_slices};
use crate::ui::parts::{Icon, Picture, icon, picture, t};

#[component]
pub fn DailyPuzzlesScreen() -> Element {
    let session: LiveSession = use_context();
    let day = use_signal(|| local_date(seconds_now()).to_string());
    let mut number = use_signal(|| session.peek().settings().next_puzzle(&day.peek()));
    // After the day's five, nobody is led on to more without being asked.
    let mut wants_more = use_signal(|| false);
    let found = use_resource(move || async move {
        let (mut evaluator, wanted) = (Evaluator::new(session.network()?), number());
        let mut search = PuzzleSearch::new(&day(), wanted);
        Some((wanted, in_slices(|| search.advance(&mut evaluator, POSITIONS_A_STEP)).await))
    });
    let is_extra = number() >= PUZZLES_A_DAY;
    let is_resting = is_extra && !wants_more();
    let puzzle = found().flatten().filter(|it| it.0 == number() && !is_resting).map(|it| it.1);
    let solved = move |()| session.set(Setting::PuzzlesSolved { day: day(), count: number() + 1 });
    rsx! {
        Frame {
            title: if is_extra && wants_more() { t!(PuzzlesMore) } else { t!(PuzzlesToday) },
            step: (!is_extra).then_some((number(), PUZZLES_A_DAY)),
            action: puzzle.as_ref().map(share_button),
            if is_resting {
                div { class: "panel alone",
                    {picture(Picture::Puzzle)}
                    Words {
                        p { b { {t!(PuzzlesDone)} } }
                        button { "data-testid": "more-puzzles", onclick: move |_| wants_more.set(true), {t!(PuzzlesMore)} }
                    }
                    {onward("done", t!(Done), move || session.send(Command::Back))}
                }
            } else if puzzle.is_none() {
                Working {}
            }
            // Only in a list does a new key make a new component.
            for puzzle in puzzle.clone() {
                Puzzle { key: "{number}", puzzle, on_solved: solved, {onward("next", t!(Next), move || number += 1)} }
            }
        }
    }
}

#[component]
pub fn SharedPuzzleScreen(trial: Trial) -> Element {
    let session: LiveSession = use_context();
    let puzzle = use_memo(move || {
        puzzle_at(&trial.game(None).turn()?, &mut Evaluator::new(session.network()?))
    });
    let go_on = move || session.send(Command::OpenPuzzles);
    rsx! {
        Frame { title: t!(Puzzle), action: puzzle.read().as_ref().map(share_button),
            if let Some(puzzle) = puzzle() {
                Puzzle { puzzle, on_solved: |()| {}, {onward("next", t!(PuzzlesToday), go_on)} }
            } else {
                Working {}
            }
        }
    }
}

/// `children` follow the right answer.
#[component]
fn Puzzle(puzzle: Decision, on_solved: EventHandler, children: Element) -> Element {
    let game = use_hook(|| Rc::new(Trial::of(&puzzle.play).game(None)));
    let mut tried: Signal<Option<Play>> = use_signal(|| None);
    let answers = puzzle.clone();
    let judge = move |play: Play| {
        tried.set(Some(play));
        if answers.is_right(&play) {
            on_solved(());
        }
    };
    match tried() {
        None => rsx! { Attempt { game, task: t!(PuzzleTask), on_played: judge } },
        Some(play) if puzzle.is_right(&play) => {
            let other = if play.after() == puzzle.best().after() {
                puzzle.next_best()
            } else {
                puzzle.best()
            };
            let plays = vec![(t!(CoachBest), play), (t!(CoachNextBest), other)];
            rsx! { Comparison { game, decision: puzzle, plays, opening: t!(CoachRight), is_rough: false, {children} } }
        }
        Some(play) => rsx! {
            Warning { game, best: puzzle.best(), tried: play, {onward("try-again", t!(TryAgain), move || tried.set(None))} }
        },
    }
}

/// `glue/share.js` acts on it. An app that was built without a site has no address to give.
fn share_button(puzzle: &Decision) -> Element {
    rsx! {
        for site in platform::site() {
            button { class: "round", "data-testid": "share", "data-share": "puzzle-link", title: t!(ShareLink), aria_label: t!(ShareLink), {icon(Icon::Share)} }
            div { class: "for-readers", aria_hidden: true,
                textarea { id: "puzzle-link", readonly: true, tabindex: -1, value: "{site}#{Trial::of(&puzzle.play).to_link()}" }
            }
        }
    }
}
