use std::rc::Rc;

use dioxus::prelude::*;

use crate::rules::Colour;
use crate::table::{Line, Table};
use crate::ui::parts::{Icon, behind_dialog, emblem, icon, pawn, t};
use crate::ui::session::{LiveTable, Screen, Session};

const CONFETTI: usize = 48;

/// The celebration, everyone's standing, and what to do next.
#[component]
pub fn ResultScreen() -> Element {
    let session: Session = use_context();
    let table: LiveTable = use_context();
    let now = table.read();
    let game = now.game();
    let standings = game.standings();
    let winners = game.winners();
    let is_covered = behind_dialog(session.has_dialog());

    let review = move |_| {
        let (game, purpose) = (Rc::new(table.read().game().clone()), table.read().purpose());
        session.go_from(
            Screen::Play { game: game.clone(), purpose },
            Screen::Review { game, moment: 0 },
        );
    };

    rsx! {
        div { class: "backdrop celebration", "inert": is_covered, aria_hidden: is_covered,
            div { class: "dialog result", role: "dialog", aria_modal: true, aria_labelledby: "result-title", tabindex: 0, "data-focus": "result",
                div { class: "verdict",
                    div { class: "podium", {icon(Icon::Trophy)} {winners.iter().map(pawn)} }
                    h2 { id: "result-title", {table.say(Line::Won(winners))} }
                    ol { class: "standings",
                        for standing in standings {
                            li {
                                b { "{standing.place}" }
                                {emblem(standing.colour)}
                                span { class: "name", {table.name(standing.colour)} }
                                small { {t!(CountAtGoal, count = standing.pieces_home)} }
                            }
                        }
                    }
                    if game.setup().take_backs {
                        small { {t!(TakeBacksUsed, count = game.take_backs_used())} }
                    }
                }
                div { class: "actions",
                    button { class: "primary", "data-testid": "rematch", onclick: move |_| session.rematch(table.read().game()),
                        {icon(Icon::Again)}
                        {t!(Rematch)}
                    }
                    if game.can_play_on() {
                        button { "data-testid": "play-on", onclick: move |_| table.tell(Table::play_on),
                            {icon(Icon::Forward)}
                            {t!(PlayOn)}
                        }
                    }
                    button { "data-testid": "new-game", onclick: move |_| session.go_to_setup(), {icon(Icon::New)} {t!(NewGame)} }
                    div { class: "asides",
                        button { class: "quiet", "data-testid": "review", onclick: review, {icon(Icon::Chart)} {t!(Review)} }
                        if game.can_correct_roll() {
                            button { class: "quiet", "data-testid": "correct-roll", onclick: move |_| table.tell(Table::correct_roll), {icon(Icon::Pencil)} {t!(CorrectRoll)} }
                        }
                        if game.can_take_back() {
                            button { class: "quiet", "data-testid": "take-back", onclick: move |_| table.tell(Table::take_back),
                                {icon(Icon::Undo)}
                                {t!(TakeBack)}
                            }
                        }
                    }
                }
            }
            Confetti {}
        }
    }
}

#[component]
fn Confetti() -> Element {
    rsx! {
        div { class: "confetti", aria_hidden: true,
            for index in 0..CONFETTI {
                // Steps that share no factor with their range scatter well enough.
                i { class: "{Colour::Red.clockwise(index)}", style: "--from-left:{index * 37 % 100};--late:{index * 53 % 90};--sway:{index * 29 % 21};" }
            }
        }
    }
}
