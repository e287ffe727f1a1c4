//! The board. It knows no rules: it draws a [`BoardView`].

pub mod aim;
mod art;
mod layout;
mod maps;
mod marks;
mod piece_token;
mod routes;

use art::BoardArt;
use dioxus::prelude::*;
pub use maps::{route_map, screen_order, small_board};
pub use marks::pointing_hand;
use piece_token::{Offer, PieceToken};
use routes::{Trails, routes};

use crate::rules::Colours;
use crate::table::{BoardView, Effect, Motion, Phase, Piece};
use crate::ui::parts::{Corners, t};

#[component]
pub fn Board(
    view: ReadSignal<BoardView>,
    phase: Phase,
    seated: Colours,
    corners: Corners,
    /// Whether the keyboard picks among the pieces themselves, for want of move cards.
    #[props(default)]
    is_focusable: bool,
    children: Element,
) -> Element {
    let label = use_memo(|| t!(Board));
    let now = view.read();
    let offer = |piece: &Piece| {
        now.choice_of(piece).map(|choice| Offer {
            badge: now.top_piece(piece.id.colour, piece.at).unwrap_or(piece).badge,
            rules: now.position.rules(),
            emphasis: marks::emphasis(&now, choice),
            is_hinted: now.is_advised(choice)
                && now.top_piece(piece.id.colour, piece.at) == Some(piece),
            can_be_picked: phase == Phase::Pick,
        })
    };
    let is_jolted = now.pieces().iter().any(|it| it.motion == Motion::Arrived(Effect::Capture));
    rsx! {
        div {
            class: "board",
            class: if is_jolted { "jolted" },
            role: "group",
            aria_label: label,
            "data-position": now.before_throw.unwrap_or(now.position).to_string(),
            "data-hand": now.hand.map(|hand| hand.to_string()),
            "data-phase": phase.name(),
            "data-roll": now.roll.map(|roll| roll.to_string()),
            BoardArt { seated, corners, rules: now.position.rules() }
            Trails { trails: now.trails.clone(), corners }
            {marks::gates(&now, corners)}
            {marks::blockades(&now, corners)}
            {routes(&now, corners)}
            for (piece, stand) in now.pieces().iter().zip(layout::arrange(now.pieces(), corners)) {
                PieceToken { key: "{piece.id.colour}{piece.id.slot}", piece: *piece, stand, offer: offer(piece), is_dragged: now.held == Some(piece.id), is_focusable }
            }
            {marks::cause(&now, corners)}
            {children}
        }
    }
}
