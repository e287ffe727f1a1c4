//! The screen on which a game is played.

mod bar;
mod dialogs;
mod facing;
mod log;
mod messages;
mod offers;
mod players;
mod seat;

use bar::Bar;
pub use dialogs::{DiceDialog, PauseDialog, RulesDialog};
use dioxus::prelude::*;
pub use facing::FacingDialogs;
pub use log::HistoryDialog;
use log::RecentLog;
pub use players::{LatecomerDialog, PlayersDialog, SeatDialog};
use seat::SeatTag;

use crate::platform;
use crate::rules::{Colour, Progress};
use crate::session::Question;

use crate::table::Corners;
use crate::table::{Input, Phase, Purpose};
use crate::ui::board::{Board, pointing_hand};
use crate::ui::live::{LiveSession, LiveTable};
use crate::ui::parts::{Icon, Picture, behind_dialog, confetti, huddle, icon, picture, t};

use crate::ui::tray::{Announcer, BoardInWords, Tray};

/// Each part looks at the table through a memo, so that a step draws only what it changes.
#[component]
pub fn PlayScreen() -> Element {
    let (session, table): (LiveSession, LiveTable) = (use_context(), use_context());
    let (seated, corners) = table.with_game(|game| (game.seated(), Corners::of(game.setup())));
    let phase = use_memo(move || table.read().phase());
    let view = use_memo(move || table.read().scene().board.clone());
    let pointer = use_memo(move || table.read().pointer());
    let pace_style = use_memo(move || table.pace_style());
    let tabletop = use_memo(move || table.read().tabletop())();
    let questions = use_memo(move || table.read().questions());
    use_focus_on_what_is_due(session, table, phase);
    use_screen_kept_on(session, phase);
    use_hook(|| session.ask_for_voices());

    let is_covered = behind_dialog(session.has_dialog() || phase() == Phase::Over);
    rsx! {
        main {
            class: "game",
            class: if tabletop.is_some_and(|it| it.has_person_at_top) { "two-sided" },
            class: if let Some(it) = tabletop { "tabletop {corners.class(it.tray_owner)}" },
            style: pace_style,
            "data-in-play": true,
            "inert": is_covered,
            aria_hidden: is_covered,
            h1 { class: "for-readers", {t!(AppName)} }
            Bar { has_menu: tabletop.is_none() }
            for colour in seated.iter() {
                SeatTag { key: "{colour}", colour, corners, is_tabletop: tabletop.is_some() }
            }
            Board { view, phase: phase(), seated, corners, questions: questions(), on_tap: move |target| table.tell(Input::Tap(target)),
                if table.peek().purpose() == Purpose::Practice {
                    p { class: "ribbon", {t!(Practice)} }
                }
                RaceOffer { corners }
                Triumph {}
                {pointer().and_then(|pointer| pointing_hand(&view.read(), corners, pointer))}
            }
            Tray {}
            Announcer {}
            RecentLog {}
            BoardInWords {}
        }
    }
}

/// The winners in the middle of the board, before the result covers it.
#[component]
fn Triumph() -> Element {
    let table: LiveTable = use_context();
    let Some(winners) = use_memo(move || table.read().celebrated())() else { return rsx! {} };
    table.with_game(|game| {
        rsx! {
            div { class: "triumph", {picture(Picture::Crown)} {huddle(game, winners.iter())} }
            if winners.iter().any(|colour| game.people().contains(colour)) {
                {confetti()}
            }
        }
    })
}

/// Lies in an empty yard, away from the tray, where no tap for a roll can land on it.
#[component]
fn RaceOffer(corners: Corners) -> Element {
    let (session, table): (LiveSession, LiveTable) = (use_context(), use_context());
    let yard = use_memo(move || {
        let now = table.read();
        let pieces = now.scene().board.pieces();
        let is_empty = |colour: &Colour| {
            !pieces.iter().any(|piece| piece.id.colour == *colour && piece.at == Progress::YARD)
        };
        let yard = Colour::ALL.into_iter().filter(is_empty).min_by_key(|&it| corners.number(it));
        yard.filter(|_| now.is_down_to_a_race())
    });
    let ask = move |event: MouseEvent| {
        // The board would take it for a tap on a piece.
        event.stop_propagation();
        session.ask(Question::Finish);
    };
    rsx! {
        if let Some(yard) = yard() {
            button { class: "primary race {corners.class(yard)}", "data-testid": "race", onclick: ask, {icon(Icon::Forward)} {t!(FinishForUs)} }
        }
    }
}

/// A control that is switched off drops the focus, so each prompt gives it to the next one.
fn use_focus_on_what_is_due(session: LiveSession, table: LiveTable, phase: Memo<Phase>) {
    // At the instant pace, one prompt can follow another with no other phase between them.
    let moment = use_memo(move || (*table.read().game().position(), table.read().game().hand()));
    use_effect(move || {
        moment.read();
        match phase() {
            // Asked for once: the dialogs after that belong to the result.
            Phase::Over => session.page.focus(&["announcer"]),
            _ if session.has_dialog() => {}
            _ => session.page.focus(&["roll", "choices", "stop"]),
        }
    });
}

fn use_screen_kept_on(session: LiveSession, phase: Memo<Phase>) {
    let is_playing = use_memo(move || phase() != Phase::Over && !session.has_dialog());
    use_effect(move || platform::keep_awake(session.page, is_playing()));
    use_drop(move || platform::keep_awake(session.page, false));
}
