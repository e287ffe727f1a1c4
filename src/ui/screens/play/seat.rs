use dioxus::prelude::*;

use super::facing::Facing;
use crate::game::Player;
use crate::rules::{Colour, Hand, Progress};
use crate::session::Dialog;
use crate::table::Corners;
use crate::table::{DieLook, Line, Mood, Quip, Table};
use crate::ui::live::{LiveSession, LiveTable};
use crate::ui::parts::{Icon, avatar, emblem, helping_hand, icon, language, name_tag, pips, t};

/// All that a seat shows, so that it is drawn again only when some of this changes.
#[derive(Clone, PartialEq)]
struct Shown {
    mood: Mood,
    is_to_play: bool,
    at_goal: usize,
    needed: usize,
    partner: Option<Colour>,
    /// The place of a colour that has left the board.
    place: Option<usize>,
    is_gate_closed: bool,
    is_helped: bool,
    last_throw: Option<Hand>,
    is_rolling: bool,
    quip: Option<Quip>,
}

impl Shown {
    fn of(table: &Table, colour: Colour) -> Self {
        let (scene, game) = (table.scene(), table.game());
        let (position, pieces) = (scene.board.position, scene.board.pieces().iter());
        let at_goal =
            pieces.filter(|piece| piece.id.colour == colour && piece.at == Progress::GOAL).count();
        let standing = match position.seated().contains(colour) {
            true => None,
            false => game.standings().into_iter().find(|standing| standing.colour == colour),
        };

        let is_tumbling = scene.dice().iter().any(|die| matches!(die, DieLook::Tumbling(_)));
        let is_to_play = position.turn() == colour;
        let is_bot = !table.people().contains(colour);
        Self {
            mood: if standing.is_some() { Mood::Glad } else { scene.log.mood(colour) },
            is_to_play,
            at_goal: standing.map_or(at_goal, |it| it.pieces_home),
            needed: position.rules().pieces_to_win(),
            partner: position.rules().has_teams().then(|| colour.opposite()),
            place: standing.map(|it| it.place),
            is_gate_closed: position.is_home_closed(colour),
            is_helped: position.helped().contains(colour),
            last_throw: if is_to_play {
                scene.board.hand.filter(|_| is_bot)
            } else {
                scene.last_throws[colour]
            },
            quip: scene.log.quip().filter(|quip| quip.robot == colour),
            is_rolling: scene.rolling == Some(colour) || is_to_play && is_bot && is_tumbling,
        }
    }
}

/// A player's face, name and finished pieces, beside the yard.
#[component]
pub fn SeatTag(colour: Colour, corners: Corners, is_tabletop: bool) -> Element {
    let (session, table): (LiveSession, LiveTable) = (use_context(), use_context());
    let facing: Facing = use_context();
    let shown = use_memo(move || Shown::of(&table.read(), colour))();
    let Some(seat) = table.with_game(|game| game.seat(colour).cloned()) else { return rsx! {} };
    let has_menu = is_tabletop && seat.is_person();
    let is_first_person = table.with_game(|game| game.people().iter().next() == Some(colour));
    rsx! {
        if has_menu {
            button {
                class: "seat-menu {corners.class(colour)}",
                "data-testid": if is_first_person { "menu" } else { "seat-menu" },
                aria_label: "{table.name(colour)}: {t!(Menu)}",
                aria_keyshortcuts: is_first_person.then_some("M"),
                onclick: move |_| facing.open(session, Dialog::Pause, corners.is_at_top(colour)),
            }
        }
        div {
            role: "img",
            class: "seat {colour} {corners.class(colour)}",
            class: if shown.is_to_play { "to-play" },
            "data-seat": "{colour}",
            aria_label: in_words(table, colour, seat.player, &shown),
            span { class: "portrait",
                {avatar(colour, &seat, shown.mood)}
                {shown.is_helped.then(helping_hand)}
                {has_menu.then(|| icon(Icon::Menu))}
                span { class: "emblems", {emblem(colour)} {shown.partner.map(emblem)} }
            }
            if let Some(quip) = shown.quip {
                span { class: "quip", dir: "auto", {language().quip(quip)} }
            }
            span { class: "who",
                {name_tag(&table.with_game(|game| language().plain_name(game.lineup(), colour)))}
                span { class: "tally",
                    for index in 0..shown.needed {
                        i { class: if index < shown.at_goal { "filled" } }
                    }
                    if let Some(place) = shown.place {
                        b { class: "medal", "data-place": place }
                    } else if shown.is_rolling {
                        span { class: "flat-die rolling" }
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

fn in_words(table: LiveTable, colour: Colour, player: Player, shown: &Shown) -> String {
    let placed = shown.place.map(|place| Line::Placed(colour, place));
    let rolled = shown.last_throw.map(|hand| Line::Rolled(colour, hand));
    let parts = [
        Some(table.name(colour)),
        Some(language().player(player)),
        shown.is_helped.then(|| t!(HelpingHand)),
        shown.partner.map(|partner| t!(Partner, name = table.name(partner))),
        Some(t!(PiecesAtGoal, count = shown.at_goal, needed = shown.needed)),
        shown.is_gate_closed.then(|| t!(GateClosed)),
        placed.or(rolled).map(|line| table.say(line)),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}
