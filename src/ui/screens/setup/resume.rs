use dioxus::prelude::*;

use crate::table::Line;
use crate::ui::live::LiveSession;
use crate::ui::parts::{huddle, language, t};

/// The game in progress: who plays, and whose turn it is.
#[component]
pub fn ResumeButton() -> Element {
    let session: LiveSession = use_context();
    let games = session.games.read();
    let Some(game) = games.in_progress() else { return rsx! {} };
    let is_elsewhere = (session.is_played_elsewhere)();
    rsx! {
        if is_elsewhere {
            p { role: "alert", {t!(PlayedElsewhere)} }
        }
        button { class: "big resume", class: if !(session.is_given_up)() { "primary" }, "data-testid": "resume", aria_keyshortcuts: "R", onclick: move |_| session.resume(),
            {huddle(game, game.position().seated().iter())}
            span {
                b { if is_elsewhere { {t!(TakeOver)} } else { {t!(Resume)} } }
                " "
                small { {language().short_line(game, Line::state_of(game))} }
            }
        }
    }
}
