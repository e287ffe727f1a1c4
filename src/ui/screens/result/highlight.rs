use std::rc::Rc;

use dioxus::prelude::*;

use crate::game::Game;
use crate::story::{Highlight, History};
use crate::table::{BoardView, Corners, Line, Phase, Scene};
use crate::ui::board::Board;
use crate::ui::live::use_film;
use crate::ui::parts::{Icon, Modal, actor_avatar, flat_die, icon, language, t};

/// Replays a highlight's rolls on a board.
#[component]
pub fn HighlightDialog(game: Rc<Game>, highlight: Highlight) -> Element {
    let film = use_film();
    let (plays, start) = use_hook(|| {
        let history = History::of(&game);
        let plays = Vec::from_iter(
            history.plays.iter().copied().skip(highlight.moment).take(highlight.rolls),
        );
        film.run(&plays);
        (plays, *history.position(highlight.moment))
    });
    let scene = film.scene.cloned();
    let line = scene.as_ref().map_or(Line::Turn(start.turn()), |scene| scene.headline);
    let dice = scene.as_ref().map(Scene::dice).unwrap_or_default();
    let lineup = game.lineup_of(highlight.actors);
    let [title, sentence] = language().highlight(&game, highlight);
    rsx! {
        Modal { title, class: "highlight-replay",
            div { style: film.pace_style(),
                Board { view: scene.map_or_else(|| BoardView::of(start), |it| it.board), phase: Phase::Over, seated: start.seated(), corners: Corners::of(game.setup()) }
            }
            div { class: "tale",
                p { b { {sentence} } }
                p { class: "caption",
                    {line.colour().map(|colour| actor_avatar(lineup, colour))}
                    span { class: "words", {language().line(lineup, line)} }
                    {dice.into_iter().filter(|it| it.roll().is_some()).map(flat_die)}
                }
                button { "data-testid": "watch-again", onclick: move |_| film.run(&plays), {icon(Icon::Again)} {t!(WatchAgain)} }
            }
        }
    }
}
