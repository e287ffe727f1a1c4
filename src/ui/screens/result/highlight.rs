use std::rc::Rc;

use dioxus::prelude::*;

use crate::game::Game;
use crate::story::{Highlight, History};
use crate::table::{BoardView, Corners, Line, Phase, Scene};
use crate::ui::board::Board;
use crate::ui::live::use_playback;
use crate::ui::parts::{Icon, Modal, actor_avatar, flat_die, icon, language, t};

/// Replays a highlight's rolls on a board.
#[component]
pub fn HighlightDialog(game: Rc<Game>, highlight: Highlight) -> Element {
    let playback = use_playback();
    let (plays, start) = use_hook(|| {
        let history = History::of(&game);
        let plays = Vec::from_iter(
            history.plays.iter().copied().skip(highlight.moment).take(highlight.rolls),
        );
        playback.run(&plays);
        (plays, *history.position(highlight.moment))
    });
    let scene = playback.scene.cloned();
    let line = scene.as_ref().map_or(Line::Turn(start.turn()), |scene| scene.headline);
    let dice = scene.as_ref().map(Scene::dice).unwrap_or_default();
    let lineup = game.lineup_of(highlight.actors);
    let [title, sentence] = language().highlight(&game, highlight);
    rsx! {
        Modal { title, class: "highlight-replay",
            foot: rsx! { button { "data-testid": "watch-again", onclick: move |_| playback.run(&plays), {icon(Icon::Again)} {t!(WatchAgain)} } },
            div { style: playback.pace_style(),
                Board { view: scene.map_or_else(|| BoardView::of(start), |it| it.board), phase: Phase::Over, seated: start.seated(), corners: Corners::of(game.setup()) }
            }
            div { class: "tale",
                p { id: "dialog-text", b { {sentence} } }
                p { class: "caption",
                    {line.colour().map(|colour| actor_avatar(lineup, colour))}
                    span { class: "words", {language().line(lineup, line)} }
                    {dice.into_iter().filter(|die| die.roll().is_some()).map(flat_die)}
                }
            }
        }
    }
}
