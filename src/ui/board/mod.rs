//! The board. It knows no rules: it draws a [`BoardView`].

mod aim;
mod art;
mod landing;
mod layout;
mod maps;
mod marks;
mod piece_token;
mod routes;

use art::BoardArt;
use dioxus::prelude::*;
pub use maps::{route_map, small_board};
pub use marks::pointing_hand;
use piece_token::{Offer, PieceToken};
use routes::{Trails, routes};

use crate::rules::Colours;
use crate::table::Corners;
use crate::table::{BoardView, Effect, Motion, Phase, Piece, Target};
use crate::ui::parts::t;

#[component]
pub fn Board(
    view: ReadSignal<BoardView>,
    phase: Phase,
    seated: Colours,
    corners: Corners,
    /// Whether the keyboard picks among the pieces themselves, for want of move cards.
    #[props(default)]
    is_focusable: bool,
    /// See [`Table::questions`](crate::table::Table::questions).
    #[props(default)]
    questions: usize,
    #[props(default)] on_tap: Callback<Target>,
    children: Element,
) -> Element {
    let label = use_memo(|| t!(Board));
    let now = view.read();
    let offer = |piece: &Piece| {
        now.choice_of(piece).map(|choice| Offer {
            rules: now.position.rules(),
            emphasis: marks::emphasis(&now, choice),
            can_be_picked: phase == Phase::Pick,
        })
    };
    let mut width = use_hook(|| CopyValue::new(0.0));
    let tap = move |event: MouseEvent| {
        let finger = event.element_coordinates().to_array();
        let target = aim::target(&view.peek(), corners, finger, width());
        target.into_iter().for_each(&*on_tap);
    };
    let is_jolted =
        now.pieces().iter().any(|piece| piece.motion == Motion::Arrived(Effect::Capture));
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
            "data-question": "{questions} {phase.name()}",
            onresize: move |event| event.get_border_box_size().into_iter().for_each(|size| width.set(size.width)),
            onclick: tap,
            BoardArt { seated, corners, rules: now.position.rules() }
            Trails { trails: now.trails.clone(), corners }
            {marks::gates(&now, corners)}
            {marks::blockades(&now, corners)}
            {routes(&now, corners)}
            {marks::cause(&now, corners)}
            for (piece, placement) in now.pieces().iter().zip(layout::arrange(now.pieces(), corners)) {
                PieceToken { key: "{piece.id.colour}{piece.id.slot}", piece: *piece, placement, offer: offer(piece), is_focusable, on_tap }
            }
            {children}
        }
    }
}
