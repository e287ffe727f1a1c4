//! The screen on which a game is played.

mod bar;
mod board_in_words;
mod cards;
mod dialogs;
mod hand;
mod log;
mod seat;
mod sides;
mod tray;

use bar::Bar;
use board_in_words::BoardInWords;
pub use dialogs::{DiceDialog, HistoryDialog, PauseDialog, RulesDialog, SeatDialog};
use dioxus::prelude::*;
use log::LogList;
use seat::SeatButton;
use tray::Tray;

use crate::bot::Level;
use crate::game::Player;
use crate::platform;
use crate::rules::{Colour, Progress};
use crate::store::StorageError;
use crate::table::{Line, Mood, Phase, Purpose, Table};
use crate::ui::board::Board;
use crate::ui::live::{LiveSession, LiveTable};
use crate::ui::parts::{Corners, Icon, avatar_in, behind_dialog, icon, language, t};
use crate::ui::saved_games::MakeRoomButton;

#[component]
pub fn PlayScreen() -> Element {
    let (session, table): (LiveSession, LiveTable) = (use_context(), use_context());
    let phase = use_memo(move || table.read().phase());
    let view = use_memo(move || table.read().scene().board.clone());
    use_focus_on_what_is_due(session, phase, use_memo(move || table.read().question()));
    use_screen_kept_on(session, phase);

    let now = table.read();
    let (seated, corners) = (now.game().setup().seated(), Corners::of(now.game().setup()));
    let is_tabletop = session.settings.read().tabletop && now.people().len() > 1;
    let owner = sides::tray_owner(&now).filter(|_| is_tabletop);
    let is_covered = behind_dialog(session.has_dialog() || phase() == Phase::Over);
    rsx! {
        main {
            class: "game",
            class: if is_tabletop && sides::has_person_at_top(&now, corners) { "two-sided" },
            class: if let Some(owner) = owner { "tabletop {corners.class(owner)}" },
            style: table.pace_style(),
            "data-long-press": true,
            "data-holder": now.holder().map(Colour::name),
            "inert": is_covered,
            aria_hidden: is_covered,
            onclick: move |_| table.tell(Table::hurry),
            h1 { class: "for-readers", {t!(AppName)} }
            Bar {}
            for colour in seated.iter() {
                SeatButton { colour, corners }
            }
            Board { view, phase: phase(), seated, corners, question: now.question(), on_tap: move |id| table.tell(|it| it.tap_piece(id)),
                Ribbons {}
                RaceOffer { corners }
                Handover {}
            }
            Tray { corners, is_upside_down: owner.is_some_and(|it| corners.is_at_top(it)) }
            LogList { is_live: true }
            BoardInWords {}
        }
    }
}

#[component]
fn Ribbons() -> Element {
    let (session, table): (LiveSession, LiveTable) = (use_context(), use_context());
    let save_error = use_memo(move || session.read().save_error());
    let now = table.read();
    let mut seats = Colour::ALL.into_iter().filter_map(|colour| now.game().seat(colour));
    let has_expert = seats.any(|seat| seat.player == Player::Bot(Level::Expert));
    rsx! {
        if now.purpose() == Purpose::Practice {
            p { class: "ribbon", {t!(Practice)} }
        } else if let Some(error) = save_error().filter(|_| now.phase() != Phase::Over) {
            div { class: "ribbon warning",
                p { role: "alert", {t!(CannotSave, why = language().storage_error(error))} }
                if error == StorageError::Full {
                    MakeRoomButton {}
                }
            }
        }
        if session.lacks_weights() && has_expert {
            p { class: "ribbon warning low", role: "alert", {t!(ExpertMissing)} }
        }
    }
}

/// Lies in an empty yard, away from the tray, where no tap for a roll can land on it.
#[component]
fn RaceOffer(corners: Corners) -> Element {
    let table: LiveTable = use_context();
    let now = table.read();
    let pieces = now.scene().board.pieces();
    let is_empty = |colour: &Colour| {
        !pieces.iter().any(|it| it.id.colour == *colour && it.at == Progress::YARD)
    };
    let yard = Colour::ALL.into_iter().filter(is_empty).min_by_key(|&it| corners.number(it));
    let rush = move |event: MouseEvent| {
        // The board beneath would take the tap for a choice of piece.
        event.stop_propagation();
        table.tell(Table::rush);
    };
    rsx! {
        if let Some(yard) = yard.filter(|_| now.can_rush() && !now.people().is_empty()) {
            button { class: "primary race {corners.class(yard)}", "data-testid": "race", "data-question": "", onclick: rush, {icon(Icon::Forward)} {t!(RunTheRace)} }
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
                p { {avatar_in(table.read().game(), colour, Mood::Glad)} span { {language().short_line(table.read().game(), Line::Turn(colour))} } }
            }
        }
    }
}

/// A control that is switched off drops the focus, so each question gives it to the next one.
fn use_focus_on_what_is_due(session: LiveSession, phase: Memo<Phase>, question: Memo<String>) {
    use_effect(move || match (phase(), question()).0 {
        _ if session.has_dialog() => {}
        Phase::Roll | Phase::Pick => session.page.focus(&["roll", "choices"]),
        Phase::Busy | Phase::Over => {}
    });
}

fn use_screen_kept_on(session: LiveSession, phase: Memo<Phase>) {
    let is_playing = use_memo(move || phase() != Phase::Over && !session.has_dialog());
    use_effect(move || platform::keep_awake(session.page, is_playing()));
    use_drop(move || platform::keep_awake(session.page, false));
}
