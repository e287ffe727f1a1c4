//! What is shown after a try: the moves by their numbers, their chances, and the reason.

use std::rc::Rc;

use dioxus::prelude::*;

use crate::coach::{Decision, Reason};
use crate::game::Game;
use crate::platform::Page;
use crate::story::Play;
use crate::table::Corners;
use crate::table::{BoardView, Choice, DieLook, Phase};
use crate::ui::board::Board;
use crate::ui::parts::{flat_die, language, numbered_pawn, t};

/// The first of `plays` is the better one, and the reason sets it against the second. Each has a
/// label.
#[component]
pub fn Comparison(
    game: Rc<Game>,
    decision: Decision,
    plays: Vec<(String, Play)>,
    opening: String,
    is_rough: bool,
    children: Element,
) -> Element {
    let (better, others) = (plays[0].1, Vec::from_iter(plays[1..].iter().map(|it| it.1)));
    let view = BoardView::comparing(&better, &others, Corners::of(game.setup()));
    let [reason, against] =
        language().reason(game.lineup(), Reason::instead_of(&better, &others[0]));
    rsx! {
        {board(&game, view.clone())}
        div { class: "panel",
            Words {
                {line(&view, &better, rsx! { b { "{opening} {reason}" } })}
                {line(&view, &others[0], rsx! { span { class: "for-readers", "{plays[1].0}: " } {against} })}
            }
            section { class: "card chances", aria_label: t!(CoachChance),
                for (label, play, chance) in plays.iter().map(|it| (&it.0, it.1, decision.chance(&it.1))) {
                    div { class: "{play.before.mover()}",
                        {marks(&view, &play)}
                        b { "{label}" }
                        span { class: "share", i { style: "width:{100.0 * chance / decision.ranking[0].chance.max(0.001)}%;" } }
                        b { "{(100.0 * chance).round()}%" }
                    }
                }
                small { if is_rough { {t!(CoachChanceRough)} } else { {t!(CoachChance)} } }
            }
            {children}
        }
    }
}

/// What could go wrong after `tried`. It does not give the answer away.
#[component]
pub fn Warning(game: Rc<Game>, best: Play, tried: Play, children: Element) -> Element {
    let reason = Reason::instead_of(&best, &tried);
    let [_, against] = language().reason(game.lineup(), reason);
    let danger = reason.danger_after(&tried);
    rsx! {
        {board(&game, BoardView::showing(&danger.unwrap_or(tried)))}
        div { class: "panel",
            Words {
                p { b { {t!(CoachWrong)} } }
                p { {against} }
                if let Some(danger) = danger {
                    p {
                        span { class: "marks", {danger.hand.left().map(|roll| flat_die(DieLook::Held(roll)))} }
                        span { {t!(CoachDanger, name = language().name(game.lineup(), danger.before.turn()), roll = language().dice(danger.hand.left()))} }
                    }
                }
            }
            {children}
        }
    }
}

/// It takes the focus, so that a screen reader reads it.
#[component]
pub fn Words(children: Element) -> Element {
    let page: Page = use_context();
    use_effect(move || page.focus(&["verdict"]));
    rsx! { section { class: "card said", tabindex: -1, "data-testid": "verdict", "data-focus": "verdict", {children} } }
}

fn board(game: &Game, view: BoardView) -> Element {
    rsx! { Board { view, phase: Phase::Over, seated: game.seated(), corners: Corners::of(game.setup()) } }
}

fn line(view: &BoardView, play: &Play, words: Element) -> Element {
    rsx! { p { {marks(view, play)} span { {words} } } }
}

/// Each piece that moves. With several dice, each is followed by its own.
fn marks(view: &BoardView, play: &Play) -> Element {
    let rules = play.before.rules();
    let in_words = |choice: Choice| {
        let [from, to] = [choice.step.from, choice.landing()].map(|at| language().place(rules, at));
        t!(CoachMove, from = from, to = to)
    };
    rsx! {
        span { class: "marks", role: "img", aria_label: Vec::from_iter(Choice::of_play(play).into_iter().map(in_words)).join(" "),
            for choice in Choice::of_play(play) {
                {numbered_pawn(choice.step.colour, view.number_of(choice))}
                for step in choice.moves().filter(|_| play.hand.thrown().len() > 1) {
                    {flat_die(DieLook::Held(step.roll))}
                }
            }
        }
    }
}
