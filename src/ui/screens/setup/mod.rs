//! The first screen: who plays, by which rules, and the game that was left unfinished.

mod install;
mod length;
mod resume_card;
mod rules_dialog;

use dioxus::prelude::*;
use install::InstallHint;
use resume_card::ResumeCard;
use rules_dialog::RulesDialog;

use crate::rules::HouseRule;
use crate::text::Language;
use crate::ui::parts::{
    Icon, IconButton, SeatFields, Segments, behind_dialog, icon, language, pawn, t, warning,
};
use crate::ui::session::{Dialog, Screen, Session};

#[component]
pub fn SetupScreen() -> Element {
    let session: Session = use_context();
    let draft = session.settings.read().setup.clone();
    let is_covered = behind_dialog(session.has_dialog());
    let is_in_progress = session.games.read().in_progress().is_some();
    let has_game = is_in_progress && !(session.is_given_up)();
    let is_crowded = is_in_progress || !session.notices.read().0.is_empty();
    let mut side_effect = use_signal(|| None);
    let preset = session.settings.read().preset();
    let rules_title =
        preset.map_or_else(|| t!(PresetChanged), |it| language().preset(it)[0].clone());
    use_focus_on_opener(session);
    rsx! {
        main { class: "setup", class: if is_crowded { "crowded" }, "inert": is_covered, aria_hidden: is_covered,
            Header {}
            for notice in session.notices.cloned().0 {
                {warning(language().notice(notice))}
            }
            ResumeCard {}
            div { class: "card seats",
                Segments {
                    label: t!(Players),
                    options: ["2", "3", "4"].map(str::to_owned).to_vec(),
                    chosen: draft.seats().len() - 2,
                    on_choose: move |index: usize| side_effect.set(session.change_settings(|it| it.setup.set_count(index + 2))),
                }
                for (row, (colour, seat)) in draft.seats().iter().cloned().enumerate() {
                    SeatFields { key: "{row}", colour, seat, on_change: move |seat| session.change_settings(|it| it.setup.set_seat(row, seat)),
                        button {
                            class: "colour",
                            aria_label: t!(ChangeColour, colour = language().colour(colour)),
                            onclick: move |_| session.change_settings(|it| it.setup.next_colour(row)),
                            {pawn(colour)}
                            {icon(Icon::Swap)}
                        }
                    }
                }
                small { role: "status", {side_effect().map(|it| language().side_effect(it))} }
                if draft.rules().has_teams() {
                    small { {language().rule_note(draft.rules(), HouseRule::Teams)} }
                }
            }
            div { class: "go",
                button { class: "row", "data-testid": "rules", onclick: move |_| session.open(Dialog::Rules),
                    {icon(Icon::Rules)}
                    span { {t!(Rules)} }
                    b { {rules_title} if draft.real_die { " · " {t!(RealDie)} } }
                    {icon(Icon::Chevron)}
                }
                button { class: "play", class: if !has_game { "primary" }, "data-testid": "start", aria_keyshortcuts: "P", onclick: move |_| session.play(),
                    {icon(Icon::Play)}
                    {t!(Play)}
                }
                InstallHint {}
            }
        }
        if session.dialog.cloned() == Some(Dialog::Rules) {
            RulesDialog { side_effect }
        }
    }
}

#[component]
fn Header() -> Element {
    let session: Session = use_context();
    let other = if language() == Language::Thai { Language::English } else { Language::Thai };
    rsx! {
        header {
            span { class: "logo", aria_hidden: true, dangerous_inner_html: include_str!("../../../../assets/icon.svg") }
            h1 { {t!(AppName)} }
            button { class: "language", "data-testid": "language", lang: other.code(), onclick: move |_| session.change_settings(|it| it.language = Some(other.code().to_owned())),
                {other.own_name()}
            }
            IconButton { picture: Icon::Chart, id: "past-games", label: t!(PastGames), on_press: move |()| session.go_to(Screen::PastGames) }
            IconButton { picture: Icon::Help, id: "help", label: t!(Help), on_press: move |()| session.open(Dialog::Help) }
            IconButton { picture: Icon::Settings, id: "settings", label: t!(Settings), on_press: move |()| session.open(Dialog::Settings) }
        }
    }
}

/// When a dialog closes, the focus returns to the button that opened it.
fn use_focus_on_opener(session: Session) {
    let mut last = use_hook(|| CopyValue::new(None));
    use_effect(move || {
        let now = session.dialog.cloned();
        if let (Some(closed), None) = (last.cloned(), &now) {
            session.page.focus(&[match closed {
                Dialog::Help => "help",
                Dialog::Settings => "settings",
                Dialog::Rules => "rules",
                _ => "start",
            }]);
        }
        last.set(now);
    });
}
