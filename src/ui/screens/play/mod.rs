//! The screen on which a game is played.

mod bar;
mod dialogs;
mod log;
mod offers;
mod players;
mod seat;
mod sides;

use bar::Bar;
pub use dialogs::{DiceDialog, PauseDialog, RulesDialog};
use dioxus::prelude::*;
pub use log::HistoryDialog;
use log::LiveLog;
pub use players::{LatecomerDialog, PlayersDialog, SeatDialog};
use seat::SeatTag;
pub use sides::FacingDialogs;
use sides::Sides;

use crate::bot::Level;
use crate::game::Player;
use crate::platform;
use crate::rules::{Colour, Progress};
use crate::session::Question;
use crate::store::StorageError;
use crate::table::{Phase, Purpose};
use crate::ui::board::{Board, pointing_hand};
use crate::ui::live::{LiveSession, LiveTable};
use crate::ui::parts::{Corners, Icon, behind_dialog, icon, language, t};
use crate::ui::saved_games::MakeRoomButton;
use crate::ui::tray::{BoardInWords, Tray};

/// Each part looks at the table through a memo, so that a step draws only what it changes.
#[component]
pub fn PlayScreen() -> Element {
    let (session, table): (LiveSession, LiveTable) = (use_context(), use_context());
    let (seated, corners) = table.with_game(|it| (it.seated(), Corners::of(it.setup())));
    let phase = use_memo(move || table.read().phase());
    let view = use_memo(move || table.read().scene().board.clone());
    let pointer = use_memo(move || table.read().pointer());
    let pace_style = use_memo(move || table.pace_style());
    let Sides { tray_owner, has_person_at_top: is_two_sided } = use_memo(move || {
        let is_tabletop = session.settings.read().tabletop;
        if is_tabletop { Sides::of_tabletop(&table.read(), corners) } else { Sides::default() }
    })();
    use_focus_on_what_is_due(session, table, phase);
    use_screen_kept_on(session, phase);
    use_hook(|| session.ask_for_voices());

    let is_covered = behind_dialog(session.has_dialog() || phase() == Phase::Over);
    rsx! {
        main {
            class: "game",
            class: if is_two_sided { "two-sided" },
            class: if let Some(owner) = tray_owner { "tabletop {corners.class(owner)}" },
            style: pace_style,
            "data-table": table.id(),
            "data-long-press": true,
            "inert": is_covered,
            aria_hidden: is_covered,
            h1 { class: "for-readers", {t!(AppName)} }
            Bar { is_two_sided }
            for colour in seated.iter() {
                SeatTag { key: "{colour}", colour, corners }
            }
            Board { view, phase: phase(), seated, corners,
                Ribbons { is_over: phase() == Phase::Over }
                RaceOffer { corners }
                {pointer().and_then(|it| pointing_hand(&view.read(), corners, it))}
            }
            Tray { corners, is_upside_down: tray_owner.is_some_and(|it| corners.is_at_top(it)) }
            LiveLog {}
            BoardInWords {}
        }
    }
}

#[component]
fn Ribbons(is_over: bool) -> Element {
    let (session, table): (LiveSession, LiveTable) = (use_context(), use_context());
    let save_error = use_memo(move || session.read().save_error());
    let has_expert = table.with_game(|game| {
        let mut seats = Colour::ALL.into_iter().filter_map(|colour| game.seat(colour));
        seats.any(|seat| seat.player == Player::Bot(Level::Expert))
    });
    rsx! {
        if table.peek().purpose() == Purpose::Practice {
            p { class: "ribbon", {t!(Practice)} }
        } else if let Some(error) = save_error().filter(|_| !is_over) {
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
    let (session, table): (LiveSession, LiveTable) = (use_context(), use_context());
    let yard = use_memo(move || {
        let now = table.read();
        let pieces = now.scene().board.pieces();
        let is_empty = |colour: &Colour| {
            !pieces.iter().any(|it| it.id.colour == *colour && it.at == Progress::YARD)
        };
        let yard = Colour::ALL.into_iter().filter(is_empty).min_by_key(|&it| corners.number(it));
        yard.filter(|_| now.is_down_to_a_race())
    });
    rsx! {
        if let Some(yard) = yard() {
            button { class: "primary race {corners.class(yard)}", "data-testid": "race", onclick: move |_| session.ask(Question::Finish), {icon(Icon::Forward)} {t!(FinishForUs)} }
        }
    }
}

/// A control that is switched off drops the focus, so each prompt gives it to the next one.
fn use_focus_on_what_is_due(session: LiveSession, table: LiveTable, phase: Memo<Phase>) {
    // At the instant pace, one prompt can follow another with no other phase between them.
    let moment = use_memo(move || (*table.read().game().position(), table.read().game().hand()));
    use_effect(move || match (phase(), moment()).0 {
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
