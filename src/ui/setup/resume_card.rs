use dioxus::prelude::*;

use crate::game::{Due, Player};
use crate::ui::app::App;
use crate::ui::parts::{Icon, emblem, icon, player_icon, player_name};
use crate::ui::table::{Line, say};
use crate::ui::text::{name_of, t};

/// The game in progress: who plays, and whose turn it is or who has won.
#[component]
pub fn ResumeCard() -> Element {
    let app: App = use_context();
    let Some(kept) = app.kept.cloned() else { return rsx! {} };
    let is_won = kept.game.due() == Due::Nothing;
    let state = if is_won {
        Line::Won(kept.game.winners())
    } else {
        Line::Turn(kept.game.position().turn())
    };
    let name = |colour| name_of(colour, kept.game.seat(colour));
    let seats = kept
        .game
        .position()
        .seated()
        .iter()
        .filter_map(|it| Some((it, kept.game.seat(it)?.player)));
    rsx! {
        section { class: "card resume", aria_label: t("game-in-progress"),
            div {
                if kept.is_played_elsewhere {
                    p { role: "alert", b { {t("played-elsewhere")} } }
                } else {
                    p { b { {say(&kept.game, state)} } }
                }
                ul {
                    for (colour, player) in seats {
                        li {
                            {emblem(colour)}
                            span { class: "name", {name(colour)} }
                            if player != Player::Person {
                                span { role: "img", aria_label: player_name(player), {player_icon(player)} }
                            }
                        }
                    }
                }
            }
            button { class: if !kept.is_given_up && !is_won { "primary" }, "data-testid": "resume", aria_keyshortcuts: "R", onclick: move |_| app.resume(),
                {icon(Icon::Forward)}
                if kept.is_played_elsewhere { {t("take-over")} } else { {t("resume")} }
            }
        }
    }
}
