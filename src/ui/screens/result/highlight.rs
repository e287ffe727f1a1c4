use std::rc::Rc;

use dioxus::prelude::*;
use dioxus_sdk::time::sleep;

use crate::game::Game;
use crate::story::{Highlight, History};
use crate::table::Corners;
use crate::table::{BoardView, Line, Pace, Phase, Scene, replay};
use crate::ui::board::Board;
use crate::ui::live::{LiveSession, pace_style};
use crate::ui::parts::{Icon, Modal, actor_avatar, flat_die, icon, language, t};

/// Replays a highlight's rolls on a board.
#[component]
pub fn HighlightDialog(game: Rc<Game>, highlight: Highlight) -> Element {
    let session: LiveSession = use_context();
    // At the instant pace there would be nothing to watch.
    let pace = use_hook(|| {
        if session.peek().settings().pace == Pace::Calm { Pace::Calm } else { Pace::Brisk }
    });
    let (shots, start) = use_hook(|| {
        let history = History::of(&game);
        let plays = Vec::from_iter(
            history.plays.iter().copied().skip(highlight.moment).take(highlight.rolls),
        );
        (CopyValue::new(replay(&plays)), *history.position(highlight.moment))
    });
    let mut index = use_signal(|| 0);
    let mut film = use_future(move || async move {
        for (number, shot) in shots.cloned().into_iter().enumerate() {
            index.set(number);
            shot.cue.into_iter().for_each(|cue| session.play_cue(cue));
            sleep(shot.beat.map(|beat| pace.time(beat)).unwrap_or_default()).await;
        }
    });
    let scene = shots.read().get(index()).map(|shot| shot.scene.clone());
    let line = scene.as_ref().map_or(Line::Turn(start.turn()), |scene| scene.headline);
    let dice = scene.as_ref().map(Scene::dice).unwrap_or_default();
    let lineup = game.lineup_of(highlight.actors);
    let [title, sentence] = language().highlight(&game, highlight);
    rsx! {
        Modal { title, class: "highlight-replay",
            div { style: pace_style(|beat| pace.time(beat)),
                Board { view: scene.map_or_else(|| BoardView::of(start), |it| it.board), phase: Phase::Over, seated: start.seated(), corners: Corners::of(game.setup()) }
            }
            div { class: "tale",
                p { b { {sentence} } }
                p { class: "caption",
                    {line.colour().map(|colour| actor_avatar(lineup, colour))}
                    span { class: "words", {language().line(lineup, line)} }
                    {dice.into_iter().filter(|it| it.roll().is_some()).map(flat_die)}
                }
                button { "data-testid": "watch-again", onclick: move |_| film.restart(), {icon(Icon::Again)} {t!(WatchAgain)} }
            }
        }
    }
}
