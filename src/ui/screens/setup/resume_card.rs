use dioxus::prelude::*;

use crate::game::Player;
use crate::table::Line;
use crate::ui::parts::{Icon, emblem, icon, language, player_icon, t};
use crate::ui::session::Session;

/// The game in progress: who plays, and whose turn it is.
#[component]
pub fn ResumeCard() -> Element {
    let session: Session = use_context();
    let games = session.games.read();
    let Some(game) = games.in_progress() else { return rsx! {} };
    let name = |colour| language().name(game, colour);
    let seats = game.position().seated().iter().filter_map(|it| Some((it, game.seat(it)?.player)));
    rsx! {
        section { class: "card resume", aria_label: t!(GameInProgress),
            div {
                if (session.is_played_elsewhere)() {
                    p { role: "alert", b { {t!(PlayedElsewhere)} } }
                } else {
                    p { b { {language().line(game, Line::state_of(game))} } }
                }
                ul {
                    for (colour, player) in seats {
                        li {
                            {emblem(colour)}
                            span { class: "name", {name(colour)} }
                            if player != Player::Person {
                                span { role: "img", aria_label: language().player(player), {player_icon(player)} }
                            }
                        }
                    }
                }
            }
            button { class: if !(session.is_given_up)() { "primary" }, "data-testid": "resume", aria_keyshortcuts: "R", onclick: move |_| session.resume(),
                {icon(Icon::Forward)}
                if (session.is_played_elsewhere)() { {t!(TakeOver)} } else { {t!(Resume)} }
            }
        }
    }
}
