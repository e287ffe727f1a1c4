use dioxus::prelude::*;

use crate::rules::{Colour, Position, Progress, Square};
use crate::ui::live::LiveTable;
use crate::ui::parts::{language, t};

/// The board for a screen reader.
#[component]
pub fn BoardInWords() -> Element {
    let table: LiveTable = use_context();
    let position = use_memo(move || table.read().scene().board.position);
    let lines = use_memo(move || {
        Vec::from_iter(
            position().seated().iter().map(|colour| describe(table, &position(), colour)),
        )
    });
    rsx! {
        section { class: "for-readers", aria_labelledby: "board-in-words",
            h2 { id: "board-in-words", {t!(BoardInWords)} }
            for line in lines() {
                p { {line} }
            }
        }
    }
}

fn describe(table: LiveTable, position: &Position, colour: Colour) -> String {
    let pieces = position.pieces(colour).into_iter().flatten().map(|at| {
        let place = language().place(position.rules(), at);
        match at.square(colour) {
            Some(square) if position.has_blockade(colour, square) => {
                t!(PieceInBlockade, place = place)
            }
            Some(square) if !position.rules().is_safe(square) => {
                match pursuer(position, colour, square) {
                    Some((other, gap)) => {
                        t!(PiecePursued, place = place, name = table.name(other), gap = gap)
                    }
                    None => place,
                }
            }
            _ => place,
        }
    });
    let places = pieces.collect::<Vec<_>>().join("; ");
    t!(PiecesOf, name = table.name(colour), places = places)
}

/// The nearest opponent within six squares behind, which a sighted player would see at a glance.
fn pursuer(position: &Position, colour: Colour, square: Square) -> Option<(Colour, u8)> {
    (1..=6).find_map(|gap| {
        let reaches = |other, piece: Progress| {
            let landing = piece.walked(gap, position.is_home_closed(other));
            piece.square(other).is_some() && landing.square(other) == Some(square)
        };
        let mut opponents =
            position.seated().iter().filter(|&other| position.rules().are_opponents(colour, other));
        let other = opponents.find(|&opponent| {
            position.pieces(opponent).into_iter().flatten().any(|piece| reaches(opponent, piece))
        });
        Some((other?, gap))
    })
}
