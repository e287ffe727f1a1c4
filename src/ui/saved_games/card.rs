use dioxus::prelude::*;

use crate::platform::{local_date, seconds_now};
use crate::session::Card;
use crate::table::Line;
use crate::ui::board::small_board;
use crate::ui::live::LiveSession;
use crate::ui::parts::{Icon, huddle, icon, language, t};

/// A game as one button: its board and faces, how it stands, its rules and its day. With
/// `resumes` it stands for going on with the game, and otherwise for its result.
#[component]
pub fn GameCard(
    card: Card,
    resumes: bool,
    shortcut: Option<&'static str>,
    on_press: EventHandler,
) -> Element {
    let session: LiveSession = use_context();
    let game = &card.game;
    let seated = game.seated();
    let (line, faces) = match resumes {
        true => (Line::state_of(game), Vec::from_iter(seated.iter())),
        false => (Line::Won(game.winners()), game.standings().iter().map(|it| it.colour).collect()),
    };
    let names =
        Vec::from_iter(seated.iter().map(|colour| language().name(game, colour))).join(", ");
    let rules = language().rules_name(game.setup().rules, &session.settings.read().own_sets);
    let day = language().day(local_date(card.played), local_date(seconds_now()));
    let is_elsewhere = resumes && card.is_played_elsewhere;
    rsx! {
        button { class: "game-card", "data-testid": if resumes { "resume" } else { "finished" }, aria_keyshortcuts: shortcut, onclick: move |_| on_press(()),
            {small_board(game)}
            span { class: "about",
                {huddle(game, faces.into_iter())}
                if resumes && !is_elsewhere {
                    span { class: "for-readers", {t!(Resume)} ". " }
                }
                b {
                    {icon(if resumes { Icon::Play } else { Icon::Trophy })}
                    span { if is_elsewhere { {t!(TakeOver)} } else { {language().line(game, line)} } }
                }
                " "
                small { span { {language().isolated(&rules)} } span { " · {day}" } }
                span { class: "for-readers", ". {names}" }
            }
        }
    }
}
