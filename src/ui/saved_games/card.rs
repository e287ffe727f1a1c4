use dioxus::prelude::*;

use crate::platform::{local_date, seconds_now};
use crate::session::Card;
use crate::table::Line;
use crate::ui::board::small_board;
use crate::ui::live::LiveSession;
use crate::ui::parts::{Icon, huddle, icon, language, t};

/// A game as one button: its board and faces, how it stands, its rules and its day.
#[component]
pub fn GameCard(card: Card, shortcut: Option<&'static str>, on_press: EventHandler) -> Element {
    let session: LiveSession = use_context();
    let (game, resumes) = (&card.game, !card.is_finished);
    let seated = game.seated();
    let (title, faces) = match resumes {
        true => (t!(Resume), Vec::from_iter(seated.iter())),
        false => (
            language().line(game.lineup(), Line::Won(game.winners())),
            game.standings().iter().map(|it| it.colour).collect(),
        ),
    };
    let names = Vec::from_iter(seated.iter().map(|colour| language().name(game.lineup(), colour)))
        .join(", ");
    let rules = language().rules_name(game.setup().rules, &session.settings.read().own_sets);
    let day = language().day(local_date(card.played), local_date(seconds_now()));

    rsx! {
        button { class: "game-card", "data-testid": if resumes { "resume" } else { "finished" }, aria_keyshortcuts: shortcut, onclick: move |_| on_press(()),
            {small_board(game)}
            span { class: "about",
                {huddle(game, faces.into_iter())}
                b {
                    {icon(if resumes { Icon::Play } else { Icon::Trophy })}
                    {title}
                }
                " "
                small { {language().isolated(&rules)} " · {day}" }
                span { class: "for-readers", ". {names}" }
            }
        }
    }
}
