use dioxus::prelude::*;

use crate::game::Seat;
use crate::rules::{Colour, Hand, Progress};
use crate::session::Dialog;
use crate::table::{Line, Mood, Table};
use crate::ui::live::{LiveSession, LiveTable};
use crate::ui::parts::{Corners, avatar, emblem, language, level_stars, name_tag, pips, t};

/// All that a seat shows, so that it is drawn again only when some of this changes.
#[derive(Clone, PartialEq)]
struct Shown {
    seat: Seat,
    name: String,
    mood: Mood,
    is_to_play: bool,
    at_goal: usize,
    needed: usize,
    partner: Option<Colour>,
    /// The place of a colour that has left the board.
    place: Option<usize>,
    last_throw: Option<Hand>,
}

impl Shown {
    fn of(table: &Table, colour: Colour) -> Option<Self> {
        let (scene, game) = (table.scene(), table.game());
        let (position, pieces) = (scene.board.position, scene.board.pieces().iter());
        let at_goal = pieces.filter(|it| it.id.colour == colour && it.at == Progress::GOAL).count();
        let standing = match position.seated().contains(colour) {
            true => None,
            false => game.standings().into_iter().find(|it| it.colour == colour),
        };
        Some(Self {
            seat: game.seat(colour)?.clone(),
            name: language().first_name(game, colour),
            mood: if standing.is_some() { Mood::Glad } else { scene.log.mood(colour) },
            is_to_play: position.turn() == colour,
            at_goal: standing.map_or(at_goal, |it| it.pieces_home),
            needed: position.rules().pieces_to_win(),
            partner: position.rules().has_teams().then(|| colour.opposite()),
            place: standing.map(|it| it.place),
            last_throw: scene.last_throws[colour].filter(|_| position.turn() != colour),
        })
    }
}

/// A player's face, name and finished pieces, beside the yard. It opens the seat's sheet.
#[component]
pub fn SeatButton(colour: Colour, corners: Corners) -> Element {
    let (session, table): (LiveSession, LiveTable) = (use_context(), use_context());
    let Some(shown) = use_memo(move || Shown::of(&table.read(), colour))() else { return rsx! {} };
    let label = use_memo(move || in_words(&table.read(), colour));
    rsx! {
        button {
            class: "seat {colour} {corners.class(colour)}",
            class: if shown.is_to_play { "to-play" },
            "data-seat": "{colour}",
            aria_label: label,
            onclick: move |_| session.open(Dialog::TableSeat(colour)),
            span { class: "portrait",
                {avatar(colour, &shown.seat, shown.mood)}
                {level_stars(shown.seat.player)}
                span { class: "emblems", {emblem(colour)} {shown.partner.map(emblem)} }
            }
            span { class: "who",
                {name_tag(&shown.name)}
                span { class: "tally",
                    for index in 0..shown.needed {
                        i { class: if index < shown.at_goal { "filled" } }
                    }
                    if let Some(place) = shown.place {
                        b { class: "medal", "{place}" }
                    } else if let Some(hand) = shown.last_throw {
                        span { class: "thrown",
                            for &roll in hand.thrown() {
                                span { class: "flat-die", {pips(roll)} }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn in_words(table: &Table, colour: Colour) -> Option<String> {
    let (shown, game) = (Shown::of(table, colour)?, table.game());
    let state = shown.place.map(|place| Line::Placed(colour, place));
    let parts = [
        Some(language().name(game, colour)),
        Some(language().player(shown.seat.player)),
        shown.partner.map(|partner| t!(Partner, name = language().name(game, partner))),
        Some(t!(PiecesAtGoal, count = shown.at_goal, needed = shown.needed)),
        table.scene().board.position.is_home_closed(colour).then(|| t!(GateClosed)),
        state
            .or(shown.last_throw.map(|hand| Line::Rolled(colour, hand)))
            .map(|it| language().line(game, it)),
    ];
    Some(Vec::from_iter(parts.into_iter().flatten()).join(", "))
}
