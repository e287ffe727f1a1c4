use std::time::Duration;

use dioxus::prelude::*;

use crate::game::Action;
use crate::rules::Colour;
use crate::table::{Line, Pace, Purpose, Table};
use crate::text::{t, t_with};
use crate::ui::parts::{Icon, behind_dialog, emblem, icon, pawn, use_has_passed};
use crate::ui::session::{App, Screen};

const CONFETTI: usize = 48;

/// The celebration, everyone's standing, and what to do next.
#[component]
pub fn ResultCard() -> Element {
    let app: App = use_context();
    let table: Table = use_context();
    let game = table.game.read();
    let standings = game.standings();
    let winners = game.winners();
    let is_covered = behind_dialog(app.dialog.read().is_some());

    let review = move |_| {
        let game = Box::new(table.game.cloned());
        let is_practice = table.purpose == Purpose::Practice;
        app.push_over(
            Screen::Board { opening: game.clone(), is_practice },
            Screen::Review { game, moment: 0 },
        );
    };

    // The tap that won the game, if repeated, must not start the next one.
    let is_armed =
        use_has_passed(Duration::from_millis(500)) || app.settings.peek().pace == Pace::Instant;
    rsx! {
        div { class: "backdrop celebration", class: if !is_armed { "unarmed" }, "inert": is_covered, aria_hidden: is_covered,
            div { class: "dialog result", role: "dialog", aria_modal: true, aria_labelledby: "result-title", tabindex: 0,
                div { class: "verdict",
                    div { class: "podium", {icon(Icon::Trophy)} {winners.iter().map(pawn)} }
                    h2 { id: "result-title", {table.say(Line::Won(winners))} }
                    ol { class: "standings",
                        for standing in standings {
                            li {
                                b { "{standing.place}" }
                                {emblem(standing.colour)}
                                span { class: "name", {table.name(standing.colour)} }
                                small { {t_with("count-home", &[("count", standing.pieces_home.into())])} }
                            }
                        }
                    }
                    if game.setup().take_backs {
                        small { {t_with("take-backs-used", &[("count", game.take_backs_used().into())])} }
                    }
                }
                div { class: "actions",
                    button { class: "primary", "data-testid": "rematch", onclick: move |_| app.start(table.game.peek().rematch()),
                        {icon(Icon::Again)}
                        {t("rematch")}
                    }
                    if game.can_play_on() {
                        button { "data-testid": "play-on", onclick: move |_| table.interrupt(Action::PlayOn),
                            {icon(Icon::Forward)}
                            {t("play-on")}
                        }
                    }
                    button { "data-testid": "new-game", onclick: move |_| app.go_home(), {icon(Icon::New)} {t("new-game")} }
                    div { class: "asides",
                        button { class: "quiet", "data-testid": "review", onclick: review, {icon(Icon::Chart)} {t("review")} }
                        if game.can_take_back() {
                            button { class: "quiet", "data-testid": "take-back", onclick: move |_| table.interrupt(Action::TakeBack),
                                {icon(Icon::Undo)}
                                {t("take-back")}
                            }
                        }
                    }
                }
            }
            Confetti {}
        }
    }
}

/// Comes just after the card, since the two together would be a long frame on a slow phone.
#[component]
fn Confetti() -> Element {
    let count = if use_has_passed(Duration::from_millis(150)) { CONFETTI } else { 0 };
    rsx! {
        div { class: "confetti", aria_hidden: true,
            for index in 0..count {
                // Steps that share no factor with their range scatter well enough.
                i { class: "{Colour::Red.clockwise(index)}", style: "--across:{index * 37 % 100};--late:{index * 53 % 90};--sway:{index * 29 % 21};" }
            }
        }
    }
}
