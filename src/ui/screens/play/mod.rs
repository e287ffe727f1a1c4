//! The screen on which a game is played.

mod board_in_words;
mod dialogs;
mod dock;
mod log;
mod seat_panel;
mod toolbar;

use board_in_words::BoardInWords;
use dialogs::TableDialogs;
pub use dialogs::TableSettings;
use dioxus::prelude::*;
use dock::Dock;
use log::Log;
use seat_panel::SeatPanel;
use toolbar::Toolbar;

use crate::bot::Level;
use crate::game::Player;
use crate::platform;
use crate::rules::Colour;
use crate::table::{Line, Phase, Purpose};
use crate::ui::board::Board;
use crate::ui::parts::{Icon, behind_dialog, icon, language, pawn, t};
use crate::ui::session::{LiveTable, Session};

#[component]
pub fn PlayScreen() -> Element {
    let (session, table): (Session, LiveTable) = (use_context(), use_context());
    let phase = use_memo(move || table.read().phase());
    let view = use_memo(move || table.read().scene().board.clone());
    use_focus_on_what_is_due(session, phase);
    use_screen_kept_on(session, table);

    let now = table.read();
    let seated = now.game().setup().seated();
    let is_tabletop = session.settings.read().tabletop;
    let is_covered = behind_dialog(session.has_dialog() || phase() == Phase::Over);
    rsx! {
        main {
            class: "game",
            class: if is_tabletop { "tabletop" },
            class: if is_tabletop && now.scene().board.position.turn() <= Colour::Green { "far-side" },
            style: table.pace_style(),
            "data-long-press": true,
            "data-holder": now.holder().map(Colour::name),
            "inert": is_covered,
            aria_hidden: is_covered,
            h1 { class: "for-readers", {t!(AppName)} }
            Toolbar {}
            for colour in seated.iter() {
                SeatPanel { colour }
            }
            Board { view, phase: phase(), seated, question: now.question(), on_tap: move |id| table.tell(|it| it.tap_piece(id)),
                Ribbons {}
                Handover {}
                Veil {}
            }
            Dock {}
            Log { is_live: true }
            BoardInWords {}
        }
        TableDialogs {}
    }
}

#[component]
fn Ribbons() -> Element {
    let (session, table): (Session, LiveTable) = (use_context(), use_context());
    let now = table.read();
    let mut seats = Colour::ALL.into_iter().filter_map(|colour| now.game().seat(colour));
    let has_expert = seats.any(|seat| seat.player == Player::Bot(Level::Expert));
    rsx! {
        if now.purpose() == Purpose::Practice {
            p { class: "ribbon", {t!(Practice)} }
        } else if let Some(trouble) = session.games.read().trouble() {
            p { class: "ribbon warning", role: "alert", {icon(Icon::Warning)} {t!(CannotSave, why = language().trouble(trouble))} }
        }
        if (session.lacks_network)() && has_expert {
            p { class: "ribbon warning low", role: "alert", {icon(Icon::Warning)} {t!(ExpertMissing)} }
        }
    }
}

/// Crosses the board when the device goes from one person to another.
#[component]
fn Handover() -> Element {
    let table: LiveTable = use_context();
    rsx! {
        for colour in table.read().scene().handover {
            div { key: "{colour}", class: "handover {colour}", aria_hidden: true,
                p { {pawn(colour)} span { {table.say(Line::Turn(colour))} } }
            }
        }
    }
}

/// Dims the board in a pause, and ends the pause when it is tapped.
#[component]
fn Veil() -> Element {
    let table: LiveTable = use_context();
    let unpause = move |event: MouseEvent| {
        // The board beneath would take the tap for a choice of piece.
        event.stop_propagation();
        table.tell(|it| it.set_paused(false));
    };
    rsx! {
        if table.read().is_paused() {
            div { class: "veil", aria_hidden: true, onclick: unpause, {icon(Icon::Play)} }
        }
    }
}

/// A control that is switched off drops the focus, so each phase gives it to the next one.
fn use_focus_on_what_is_due(session: Session, phase: Memo<Phase>) {
    use_effect(move || match phase() {
        _ if session.has_dialog() => {}
        Phase::Roll | Phase::Pick => session.page.focus(&["roll", "choices"]),
        Phase::Over => session.page.focus(&["result"]),
        Phase::Busy => {}
    });
}

fn use_screen_kept_on(session: Session, table: LiveTable) {
    let is_playing =
        use_memo(move || table.read().phase() != Phase::Over && !table.read().is_paused());
    use_effect(move || platform::keep_awake(session.page, is_playing()));
    use_drop(move || platform::keep_awake(session.page, false));
}
