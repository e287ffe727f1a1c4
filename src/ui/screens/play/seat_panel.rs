use dioxus::prelude::*;

use crate::game::{Action, Player};
use crate::rules::{Colour, Progress, Refusal, Roll};
use crate::table::{Line, Phase, Table};
use crate::text::{t, t_with};
use crate::ui::parts::{Die, Icon, die_face, emblem, icon};

/// All that a panel shows, so that it is drawn again only when some of this changes.
#[derive(Clone, PartialEq)]
struct Shown {
    name: String,
    is_bot: bool,
    pieces_home: usize,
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
    fn of(table: Table, colour: Colour) -> Self {
        let (scene, game) = (table.scene.read(), table.game.read());
        let at_goal =
            scene.pieces.iter().filter(|it| it.id.colour == colour && it.at == Progress::GOAL);
        let has_left = !scene.position.seated().contains(colour);
        let standing =
            has_left.then(|| game.standings().into_iter().find(|it| it.colour == colour)).flatten();
        Self {
            name: table.name(colour),
            is_bot: game.seat(colour).is_some_and(|seat| seat.player != Player::Person),
            pieces_home: standing.map_or(at_goal.count(), |it| it.pieces_home),
            place: standing.map(|it| it.place),
            last_roll: scene.last_rolls[colour],
            die: (scene.position.turn() == colour).then(|| ShownDie {
                roll: scene.die,
                is_tumbling: scene.is_tumbling,
                is_due: table.phase() == Phase::Roll && !game.wants_real_roll(),
                is_blamed: matches!(scene.cause, Some(Refusal::NeedsSix | Refusal::ThirdSix)),
            }),
        }
    }
}

#[component]
pub fn SeatPanel(colour: Colour) -> Element {
    let table: Table = use_context();
    let shown = use_memo(move || Shown::of(table, colour))();
    let rules = table.game.peek().setup().rules;
    let needed = rules.pieces_to_win();
    let home =
        t_with("pieces-home", &[("count", shown.pieces_home.into()), ("needed", needed.into())]);
    let rolled = |roll| table.say(Line::Rolled(colour, roll));
    rsx! {
        div { class: "seat {colour}", class: if shown.die.is_some() { "to-play" }, "data-seat": "{colour}",
            div { class: "who",
                p { class: "name", "{shown.name}" }
                div { class: "tally",
                    {emblem(colour)}
                    if rules.has_teams() {
                        span { class: "partner", role: "img", aria_label: t_with("partner", &[("name", table.name(colour.opposite()).into())]),
                            {emblem(colour.opposite())}
                        }
                    }
                    span { class: "home", role: "img", aria_label: home,
                        for index in 0..needed {
                            i { class: if index < shown.pieces_home { "in" } }
                        }
                    }
                    if shown.is_bot {
                        span { class: "bot", role: "img", aria_label: t("bot"), {icon(Icon::Bot)} }
                    }
                }
            }
            div { class: "tray", class: if shown.die.is_some_and(|die| die.is_blamed) { "blamed" },
                if let Some(ShownDie { roll, is_tumbling, is_due, .. }) = shown.die {
                    Die {
                        roll,
                        is_tumbling,
                        is_due,
                        label: roll.map_or_else(|| t("roll-the-die"), rolled),
                        is_the_games: true,
                        on_roll: move |()| table.roll(Action::Roll),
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
