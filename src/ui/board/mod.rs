//! The board. It knows no rules: it draws a [`BoardView`], and reports which piece was tapped.

mod aim;
mod art;
mod layout;
mod maps;
mod marks;
mod piece_token;

use std::rc::Rc;

use art::BoardArt;
use dioxus::prelude::*;
use layout::Spot;
pub use maps::{piece_map, route_map, screen_order, small_board};
use piece_token::{Offer, PieceToken};

use crate::rules::Colours;
use crate::table::{BoardView, Effect, Motion, Phase, Piece, PieceId};
use crate::ui::parts::{Corners, t};

#[component]
pub fn Board(
    view: ReadSignal<BoardView>,
    phase: Phase,
    seated: Colours,
    corners: Corners,
    /// What a tap would answer, for the rule on double taps.
    question: Option<String>,
    /// Whether the keyboard picks among the pieces themselves, for want of move cards.
    #[props(default)]
    is_focusable: bool,
    on_tap: EventHandler<PieceId>,
    children: Element,
) -> Element {
    let mut element: CopyValue<Option<Rc<MountedData>>> = use_hook(|| CopyValue::new(None));
    let aim_at = move |event: MouseEvent| async move {
        let Some(board) = element.cloned() else { return };
        let Ok(frame) = board.get_client_rect().await else { return };
        let (tap, pixel) = (event.client_coordinates(), f64::from(layout::BOARD) / frame.width());
        let tap = [(tap.x - frame.origin.x) * pixel, (tap.y - frame.origin.y) * pixel];
        let target = aim::target(&view.peek(), corners, tap, pixel);
        if let Some(id) = target {
            on_tap(id);
        }
    };

    let now = view.read();
    let offer = |piece: &Piece| {
        now.choice_of(piece).map(|choice| Offer {
            landing: Spot::of_place(piece.id.colour, choice.landing(), corners),
            rules: now.position.rules(),
            emphasis: marks::emphasis(&now, choice),
            is_hinted: now.is_advised(choice),
            can_be_picked: phase == Phase::Pick,
        })
    };
    let is_jolted = now.pieces().iter().any(|it| it.motion == Motion::Arrived(Effect::Capture));
    rsx! {
        div {
            class: "board",
            class: if is_jolted { "jolted" },
            role: "group",
            aria_label: t!(Board),
            "data-position": now.before_throw.unwrap_or(now.position).to_string(),
            "data-hand": now.hand.map(|hand| hand.to_string()),
            "data-question": question,
            "data-phase": phase.name(),
            "data-roll": now.roll.map(|roll| roll.to_string()),
            onmounted: move |event| element.set(Some(event.data())),
            onclick: aim_at,
            BoardArt { seated, corners, rules: now.position.rules() }
            {marks::gates(&now, corners)}
            {marks::blockades(&now, corners)}
            for &choice in &now.choices {
                {marks::route(&now, choice, corners)}
            }
            for (piece, spot) in now.pieces().iter().zip(layout::arrange(now.pieces(), corners)) {
                PieceToken { key: "{piece.id.colour}{piece.id.slot}", piece: *piece, spot, offer: offer(piece), is_focusable, on_tap }
            }
            {marks::cause(&now, corners)}
            {children}
        }
    }
}
