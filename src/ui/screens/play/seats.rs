use dioxus::prelude::*;

use crate::game::Action;
use crate::table::Table;
use crate::text::t;
use crate::ui::parts::{SeatFields, pawn};

/// Renames a seat, or hands it to a bot and back, in the middle of a game.
#[component]
pub fn Seats() -> Element {
    let table: Table = use_context();
    let game = table.game.read();
    let seats = game
        .setup()
        .seated()
        .iter()
        .filter_map(|colour| Some((colour, game.seat(colour)?.clone())));
    rsx! {
        h3 { {t("players")} }
        for (colour, seat) in seats {
            SeatFields { colour, seat, on_change: move |seat| table.interrupt(Action::ChangeSeat(colour, seat)),
                {pawn(colour)}
            }
        }
    }
}
