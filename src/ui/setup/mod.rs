//! The first screen: who plays, by which rules, and the game that was left unfinished.

mod draft;
mod install;
mod length;
mod preset;
mod resume_card;
mod rules_dialog;

use dioxus::prelude::*;
pub use draft::Draft;
use install::InstallHint;
use preset::Preset;
use resume_card::ResumeCard;
use rules_dialog::RulesDialog;

use super::app::{App, Dialog, Screen};
use super::confirm_dialog::ConfirmDialog;
use super::help::HelpDialog;
use super::parts::{Icon, IconButton, SeatFields, Segments, behind_dialog, icon, pawn, warning};
use super::settings_dialog::SettingsDialog;
use super::text::{LANGUAGE, Language, colour_name, rule_note, t, t_with};
use crate::rules::HouseRule;

#[component]
pub fn SetupScreen() -> Element {
    let app: App = use_context();
    let draft = app.settings.read().setup.clone();
    let is_covered = behind_dialog(app.dialog.read().is_some());
    let has_game = app.kept_in_progress().is_some_and(|kept| !kept.is_given_up);
    let is_crowded = app.kept.read().is_some() || !app.notices.read().is_empty();
    use_focus_on_opener(app);
    rsx! {
        main { class: "setup", class: if is_crowded { "crowded" }, "inert": is_covered, aria_hidden: is_covered,
            Header {}
            for notice in app.notices.cloned() {
                {warning(t(notice.message_id()))}
            }
            ResumeCard {}
            div { class: "card seats",
                Segments {
                    label: t("players"),
                    options: ["2", "3", "4"].map(str::to_owned).to_vec(),
                    chosen: draft.seats().len() - 2,
                    on_choose: move |index: usize| app.change_settings(|it| it.setup.set_count(index + 2)),
                }
                for (row, (colour, seat)) in draft.seats().iter().cloned().enumerate() {
                    SeatFields { key: "{row}", colour, seat, on_change: move |seat| app.change_settings(|it| it.setup.set_seat(row, seat)),
                        button {
                            class: "colour",
                            aria_label: t_with("change-colour", &[("colour", colour_name(colour).into())]),
                            onclick: move |_| app.change_settings(|it| it.setup.next_colour(row)),
                            {pawn(colour)}
                            {icon(Icon::Swap)}
                        }
                    }
                }
                if draft.rules.has_teams() {
                    small { {rule_note(draft.rules, HouseRule::Teams)} }
                }
            }
            div { class: "go",
                button { class: "row", "data-testid": "rules", onclick: move |_| app.open(Dialog::Rules),
                    {icon(Icon::Rules)}
                    span { {t("rules")} }
                    b { {Preset::of(draft.rules).title()} if draft.real_die { " · " {t("real-die")} } }
                    {icon(Icon::Chevron)}
                }
                button { class: "play", class: if !has_game { "primary" }, "data-testid": "start", aria_keyshortcuts: "P", onclick: move |_| app.play(),
                    {icon(Icon::Play)}
                    {t("play")}
                }
                InstallHint {}
            }
        }
        match app.dialog.cloned() {
            Some(Dialog::Help) => rsx! { HelpDialog { rules: draft.rules } },
            Some(Dialog::Settings) => rsx! { SettingsDialog {} },
            Some(Dialog::Rules) => rsx! { RulesDialog {} },
            Some(Dialog::ConfirmNewGame) => rsx! { ConfirmDialog {} },
            Some(Dialog::History | Dialog::Dice) | None => rsx! {},
        }
    }
}

#[component]
fn Header() -> Element {
    let app: App = use_context();
    let other = if LANGUAGE() == Language::Thai { Language::English } else { Language::Thai };
    rsx! {
        header {
            span { class: "logo", aria_hidden: true, dangerous_inner_html: include_str!("../../../assets/icon.svg") }
            h1 { {t("app-name")} }
            button { class: "language", "data-testid": "language", lang: other.code(), onclick: move |_| app.change_settings(|it| it.language = Some(other)),
                {other.own_name()}
            }
            IconButton { picture: Icon::Chart, id: "past-games", on_press: move |()| app.go_to(Screen::PastGames) }
            IconButton { picture: Icon::Help, id: "help", on_press: move |()| app.open(Dialog::Help) }
            IconButton { picture: Icon::Settings, id: "settings", on_press: move |()| app.open(Dialog::Settings) }
        }
    }
}

/// When a dialog closes, the focus returns to the button that opened it.
fn use_focus_on_opener(app: App) {
    let mut last = use_hook(|| CopyValue::new(None));
    use_effect(move || {
        let now = app.dialog.cloned();
        if let (Some(closed), None) = (last.cloned(), now) {
            app.page.focus(&[match closed {
                Dialog::Help => "[data-testid=help]",
                Dialog::Settings => "[data-testid=settings]",
                Dialog::Rules => "[data-testid=rules]",
                _ => "[data-testid=start]",
            }]);
        }
        last.set(now);
    });
}
