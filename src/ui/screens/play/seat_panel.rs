use dioxus::prelude::*;

use crate::game::Player;
use crate::rules::{Colour, Progress, Refusal, Roll};
use crate::table::{Line, Phase, Table};
use crate::ui::parts::{Die, Icon, die_face, emblem, icon, t};
use crate::ui::session::LiveTable;

/// All that a panel shows, so that it is drawn again only when some of this changes.
#[derive(Clone, PartialEq)]
struct Shown {
    name: String,
    is_bot: bool,
    at_goal: usize,
    /// The place of a colour that has left the board.
    place: Option<usize>,
    last_roll: Option<Roll>,
    die: Option<ShownDie>,
}

#[derive(Clone, Copy, PartialEq)]
struct ShownDie {
    roll: Option<Roll>,
    is_tumbling: bool,
    is_due: bool,
    is_blamed: bool,
}

impl Shown {
    fn of(table: LiveTable, colour: Colour) -> Self {
        let now = table.read();
        let (scene, game) = (now.scene(), now.game());
        let at_goal = scene
            .board
            .pieces()
            .iter()
            .filter(|it| it.id.colour == colour && it.at == Progress::GOAL);
        let has_left = !scene.board.position.seated().contains(colour);
        let standing =
            has_left.then(|| game.standings().into_iter().find(|it| it.colour == colour)).flatten();
        Self {
            name: table.name(colour),
            is_bot: game.seat(colour).is_some_and(|seat| seat.player != Player::Person),
            at_goal: standing.map_or(at_goal.count(), |it| it.pieces_home),
            place: standing.map(|it| it.place),
            last_roll: scene.last_rolls[colour],
            die: (scene.board.position.turn() == colour).then(|| ShownDie {
                roll: scene.die,
                is_tumbling: scene.is_tumbling,
                is_due: now.phase() == Phase::Roll && !game.wants_real_roll(),
                is_blamed: matches!(scene.board.cause, Some(Refusal::NeedsSix | Refusal::ThirdSix)),
            }),
        }
    }
}

#[component]
pub fn SeatPanel(colour: Colour) -> Element {
    let table: LiveTable = use_context();
    let shown = use_memo(move || Shown::of(table, colour))();
    let rules = table.read().game().setup().rules;
    let needed = rules.pieces_to_win();
    let tally = t!(PiecesAtGoal, count = shown.at_goal, needed = needed);
    let rolled = |roll| table.say(Line::Rolled(colour, roll));
    rsx! {
        div { class: "seat {colour}", class: if shown.die.is_some() { "to-play" }, "data-seat": "{colour}",
            div { class: "who",
                p { class: "name", "{shown.name}" }
                div { class: "tally",
                    {emblem(colour)}
                    if rules.has_teams() {
                        span { class: "partner", role: "img", aria_label: t!(Partner, name = table.name(colour.opposite())),
                            {emblem(colour.opposite())}
                        }
                    }
                    span { class: "at-goal", role: "img", aria_label: tally,
                        for index in 0..needed {
                            i { class: if index < shown.at_goal { "in" } }
                        }
                    }
                    if shown.is_bot {
                        span { class: "bot", role: "img", aria_label: t!(Bot), {icon(Icon::Bot)} }
                    }
                }
            }
            div { class: "tray", class: if shown.die.is_some_and(|die| die.is_blamed) { "blamed" },
                if let Some(ShownDie { roll, is_tumbling, is_due, .. }) = shown.die {
                    Die {
                        roll,
                        is_tumbling,
                        is_due,
                        label: roll.map_or_else(|| t!(RollTheDie), rolled),
                        is_the_games: true,
                        question: table.read().question(),
                        on_roll: move |()| table.tell(Table::tap_die),
                    }
                } else if let Some(place) = shown.place {
                    b { class: "medal", role: "img", aria_label: table.say(Line::Placed(colour, place)), "{place}" }
                } else if let Some(roll) = shown.last_roll {
                    span { class: "last-roll", role: "img", aria_label: rolled(roll), {die_face(roll)} }
                }
            }
        }
    }
}
