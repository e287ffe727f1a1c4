//! The screen on which a game is played.

mod board_in_words;
mod dock;
mod log;
mod rules_in_force;
mod seat_panel;
mod seats;
mod toolbar;

use std::time::Duration;

use super::result::ResultCard;
use board_in_words::BoardInWords;
use dioxus::prelude::*;
use dioxus_sdk::time::sleep;
use dock::Dock;
use log::Log;
use rules_in_force::RulesInForce;
use seat_panel::SeatPanel;
use seats::Seats;
use toolbar::Toolbar;

use crate::bot::Level;
use crate::game::{Game, Player};
use crate::platform;
use crate::rules::Colour;
use crate::table::{Line, Phase, Purpose, Table, use_table};
use crate::text::t;
use crate::ui::board::Board;
use crate::ui::dice_page::DicePage;
use crate::ui::parts::{Icon, Modal, behind_dialog, icon, pawn};
use crate::ui::screens::help::HelpDialog;
use crate::ui::screens::question::ConfirmDialog;
use crate::ui::screens::settings::SettingsDialog;
use crate::ui::session::{App, Dialog};

#[component]
pub fn GameScreen(opening: Box<Game>, is_practice: bool) -> Element {
    let app: App = use_context();
    let table =
        use_table(|| *opening, if is_practice { Purpose::Practice } else { Purpose::Match });
    let phase = use_memo(move || table.phase());
    let is_far_side = use_memo(move || table.scene.read().position.turn() <= Colour::Green);
    let setup = use_hook(|| table.game.peek().setup().clone());
    let has_expert = use_memo(move || {
        let game = table.game.read();
        let mut seats = Colour::ALL.into_iter().filter_map(|colour| game.seat(colour));
        seats.any(|seat| seat.player == Player::Bot(Level::Expert))
    });
    use_focus_on_what_is_due(app, phase);
    use_screen_kept_on(table, phase);

    let faces_top = app.settings.read().tabletop;
    let is_behind_result = use_is_behind_result(phase);
    let is_covered = behind_dialog(app.dialog.read().is_some() || is_behind_result);
    rsx! {
        main {
            class: "game",
            class: if faces_top { "tabletop" },
            class: if faces_top && is_far_side() { "far-side" },
            style: table.pace().as_style(),
            "inert": is_covered,
            aria_hidden: is_covered,
            h1 { class: "for-readers", {t("app-name")} }
            Toolbar { is_over: phase() == Phase::Over }
            for colour in setup.seated().iter() {
                SeatPanel { colour }
            }
            Board { scene: table.scene, phase: phase(), seated: setup.seated(), on_tap: move |id| table.tap(id),
                if is_practice {
                    p { class: "ribbon", {t("practice")} }
                } else if (app.cannot_save)() {
                    p { class: "ribbon warning", role: "alert", {icon(Icon::Warning)} {t("cannot-save")} }
                }
                if (app.lacks_network)() && has_expert() {
                    p { class: "ribbon warning low", role: "alert", {icon(Icon::Warning)} {t("expert-missing")} }
                }
                Handover {}
                Veil {}
            }
            Dock {}
            Log { is_live: true }
            BoardInWords {}
        }
        span { class: "ripple" }
        if phase() == Phase::Over {
            ResultCard {}
        }
        match app.dialog.cloned() {
            Some(Dialog::Help) => rsx! { HelpDialog { rules: setup.rules } },
            Some(Dialog::Settings) => rsx! { SettingsDialog { {dice_button(app)} Seats {} } },
            Some(Dialog::Rules) => rsx! { RulesInForce { rules: setup.rules } },
            Some(Dialog::History) => rsx! { Modal { title: t("history"), {dice_button(app)} Log { is_live: false } } },
            Some(Dialog::Dice) => rsx! { Modal { title: t("dice"), DicePage { game: table.game } } },
            Some(Dialog::ConfirmNewGame) => rsx! { ConfirmDialog {} },
            None => rsx! {},
        }
    }
}

fn dice_button(app: App) -> Element {
    rsx! {
        button { class: "row", "data-testid": "dice", onclick: move |_| app.open(Dialog::Dice),
            {icon(Icon::Die)}
            span { {t("dice")} }
            b { {t("dice-fair")} }
            {icon(Icon::Chevron)}
        }
    }
}

/// Crosses the board when the device goes from one person to another.
#[component]
fn Handover() -> Element {
    let table: Table = use_context();
    let next = use_memo(move || table.scene.read().handover);
    rsx! {
        for colour in next() {
            div { key: "{colour}", class: "handover {colour}", aria_hidden: true,
                p { {pawn(colour)} span { {table.say(Line::Turn(colour))} } }
            }
        }
    }
}

/// Dims the board in a pause, and ends the pause when it is tapped.
#[component]
fn Veil() -> Element {
    let mut table: Table = use_context();
    let unpause = move |event: MouseEvent| {
        // The board beneath would take the tap for a choice of piece.
        event.stop_propagation();
        table.is_paused.set(false);
    };
    rsx! {
        if (table.is_paused)() {
            div { class: "veil", aria_hidden: true, onclick: unpause, {icon(Icon::Play)} }
        }
    }
}

/// Making the board inert restyles all of it, which is too much for the frame that draws the result.
fn use_is_behind_result(phase: Memo<Phase>) -> bool {
    let mut was_over = use_signal(|| false);
    use_effect(move || {
        let is_over = phase() == Phase::Over;
        if is_over != *was_over.peek() {
            spawn(async move {
                sleep(Duration::from_millis(60)).await;
                was_over.set(*phase.peek() == Phase::Over);
            });
        }
    });
    was_over() && phase() == Phase::Over
}

/// A control that is switched off drops the focus, so each phase gives it to the next one.
fn use_focus_on_what_is_due(app: App, phase: Memo<Phase>) {
    use_effect(move || match phase() {
        _ if app.dialog.read().is_some() => {}
        Phase::Roll | Phase::Pick => app.page.focus(&[".game .die", ".choices"]),
        Phase::Over => app.page.focus(&[".result"]),
        Phase::Busy => {}
    });
}

fn use_screen_kept_on(table: Table, phase: Memo<Phase>) {
    let page = use_context::<App>().page;
    let is_playing = use_memo(move || phase() != Phase::Over && !(table.is_paused)());
    use_effect(move || platform::keep_awake(page, is_playing()));
    use_drop(move || platform::keep_awake(page, false));
}
