use dioxus::prelude::*;

use crate::rules::{Colour, Position, Progress, Square};
use crate::table::Table;
use crate::text::{place_name, t, t_with};

/// The board for a screen reader.
#[component]
pub fn BoardInWords() -> Element {
    let table: Table = use_context();
    let position = use_memo(move || table.scene.read().position);
    rsx! {
        section { class: "for-readers", aria_labelledby: "board-in-words",
            h2 { id: "board-in-words", {t("board-in-words")} }
            for colour in position().seated().iter() {
                p { {describe(table, &position(), colour)} }
            }
        }
    }
}

fn describe(table: Table, position: &Position, colour: Colour) -> String {
    let pieces = position.pieces(colour).into_iter().flatten().map(|at| {
        let place = place_name(at);
        match at.square(colour) {
            Some(square) if position.has_blockade(colour, square) => {
                t_with("piece-in-blockade", &[("place", place.into())])
            }
            Some(square) if !square.is_star() => match pursuer(position, colour, square) {
                Some((other, gap)) => t_with(
                    "piece-pursued",
                    &[
                        ("place", place.into()),
                        ("name", table.name(other).into()),
                        ("gap", gap.into()),
                    ],
                ),
                None => place,
            },
            _ => place,
        }
    });
    let places = pieces.collect::<Vec<_>>().join("; ");
    t_with("pieces-of", &[("name", table.name(colour).into()), ("places", places.into())])
}

/// The nearest opponent within six squares behind, which a sighted player would see at a glance.
fn pursuer(position: &Position, colour: Colour, square: Square) -> Option<(Colour, u8)> {
    (1..=6).find_map(|gap| {
        let reaches = |other, piece: Progress| {
            piece != Progress::YARD && piece.ahead(gap).square(other) == Some(square)
        };
        let mut opponents =
            position.seated().iter().filter(|&it| position.rules().are_opponents(colour, it));
        let other = opponents
            .find(|&it| position.pieces(it).into_iter().flatten().any(|piece| reaches(it, piece)));
        Some((other?, gap))
    })
}
