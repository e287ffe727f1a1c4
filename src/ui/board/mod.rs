//! The board. It knows no rules: it draws a [`BoardView`], and reports which piece was tapped.

mod aim;
mod art;
mod labels;
mod layout;
mod marks;
mod piece_token;
mod route;

use std::rc::Rc;

use art::BoardArt;
use dioxus::prelude::*;
use layout::Spot;
use piece_token::PieceToken;
pub use route::route_map;

use crate::rules::Colours;
use crate::table::{BoardView, Phase, PieceId};
use crate::ui::parts::t;

#[component]
pub fn Board(
    view: ReadSignal<BoardView>,
    phase: Phase,
    seated: Colours,
    /// What a tap would answer, for the rule on double taps.
    question: Option<String>,
    /// Whether the keyboard picks among the pieces themselves, for want of move buttons.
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
        let target = aim::target(&view.peek(), tap, pixel);
        if let Some(id) = target {
            on_tap(id);
        }
    };

    let now = view.read();
    let spots: Vec<Spot> = layout::arrange(now.pieces());
    let labels = labels::arrange(&now, &spots);
    rsx! {
        div {
            class: "board",
            role: "group",
            aria_label: t!(Board),
            "data-position": "{now.position}",
            "data-question": question,
            "data-phase": phase.name(),
            "data-roll": now.roll.map(|roll| roll.to_string()),
            onmounted: move |event| element.set(Some(event.data())),
            onclick: aim_at,
            BoardArt { seated }
            {marks::beneath_pieces(&now)}
            for (piece, spot) in now.pieces().iter().zip(spots) {
                PieceToken {
                    key: "{piece.id.colour}{piece.id.slot}",
                    piece: *piece,
                    spot,
                    number: now.choice_number(piece).filter(|_| phase == Phase::Pick),
                    number_spot: now.choice_number(piece).and_then(|number| labels[number - 1].number),
                    halo: now.choice_number(piece).map(|number| marks::emphasis(&now, now.choices[number - 1].step)),
                    is_hinted: now.hint.is_some_and(|it| (it.colour, it.from) == (piece.id.colour, piece.at)),
                    is_focusable,
                    on_tap,
                }
            }
            {marks::above_pieces(&now, &labels, phase != Phase::Over)}
            {children}
        }
    }
}
