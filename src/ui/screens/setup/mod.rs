//! The first screen: who plays, by which rules, and the game that was left unfinished.

mod house_rules;
mod install;
mod length;
mod own_sets;
mod presets;
mod resume;
mod rules_dialog;
mod seats;

use dioxus::prelude::*;
use install::InstallHint;
use presets::{MoreCard, preset_card};
use resume::ResumeButton;
use rules_dialog::RulesDialog;
use seats::{SeatCorners, Sheet};
use unicode_segmentation::UnicodeSegmentation;

use crate::rules::{Colour, HouseRule};
use crate::store::{Preset, SideEffect};
use crate::text::is_joined;
use crate::ui::live::{Dialog, LiveSession, Screen};
use crate::ui::parts::{
    Icon, IconButton, Modal, Segments, behind_dialog, icon, language, menu_entry, t, warning,
};

const AT_HAND: [Preset; 3] = [Preset::Classic, Preset::Quick, Preset::Teams];

#[component]
pub fn SetupScreen() -> Element {
    let session: LiveSession = use_context();
    let mut side_effect: Signal<Option<SideEffect>> = use_signal(|| None);
    use_focus_on_opener(session);
    let is_covered = behind_dialog(session.has_dialog());
    let has_game = session.games.read().in_progress().is_some() && !(session.is_given_up)();
    let settings = session.settings.read();
    rsx! {
        main { class: "setup", "inert": is_covered, aria_hidden: is_covered,
            Header {}
            div { class: "notices",
                if (session.lacks_language)() {
                    {warning(session.missing_language())}
                }
                for notice in session.notices.cloned().0 {
                    {warning(language().notice(notice))}
                }
                p { role: "status",
                    {side_effect().map(|it| language().side_effect(it) + " ")}
                    if settings.setup.rules().has_teams() {
                        {language().rule_note(settings.setup.rules(), HouseRule::Teams)}
                    }
                }
            }
            Segments {
                label: t!(Players),
                options: ["2", "3", "4"].map(str::to_owned).to_vec(),
                chosen: settings.setup.seats().len() - 2,
                on_choose: move |index: usize| side_effect.set(session.change_settings(|it| it.setup.set_count(index + 2))),
            }
            SeatCorners {}
            div { class: "presets", role: "group", aria_label: t!(Rules),
                for preset in AT_HAND {
                    {preset_card(preset, side_effect)}
                }
                MoreCard { beside: AT_HAND, on_press: move |()| session.open(Dialog::Rules) }
            }
            div { class: "go",
                ResumeButton {}
                button { class: "big", class: if !has_game { "primary" }, "data-testid": "start", aria_keyshortcuts: "P", onclick: move |_| session.play(),
                    {icon(Icon::Play)}
                    {t!(Play)}
                }
            }
        }
        match session.dialog.cloned() {
            Some(Dialog::Menu) => menu(session),
            Some(Dialog::Rules) => rsx! { RulesDialog { side_effect } },
            Some(Dialog::Seat(colour)) => rsx! { Sheet { colour } },
            _ => rsx! {},
        }
    }
}

#[component]
fn Header() -> Element {
    let session: LiveSession = use_context();
    let name = t!(AppName);
    let letters = if is_joined(&name) { vec![&*name] } else { name.graphemes(true).collect() };
    rsx! {
        header {
            IconButton { picture: Icon::Globe, id: "language", label: t!(SettingLanguage), on_press: move |()| session.open(Dialog::Languages) }
            h1 { aria_label: name.clone(), style: "--letters:{name.graphemes(true).count()};",
                for (index, letter) in letters.iter().enumerate() {
                    span { class: "{Colour::Red.clockwise(index)}", "{letter}" }
                }
            }
            IconButton { picture: Icon::Menu, id: "menu", label: t!(Menu), shortcut: "M", on_press: move |()| session.open(Dialog::Menu) }
        }
    }
}

fn menu(session: LiveSession) -> Element {
    rsx! {
        Modal { title: t!(Menu), class: "small menu",
            {menu_entry(Icon::Trophy, "past-games", t!(PastGames), move || session.go_to(Screen::Library))}
            {menu_entry(Icon::Help, "help", t!(Help), move || session.open(Dialog::Help))}
            {menu_entry(Icon::Settings, "settings", t!(Settings), move || session.open(Dialog::Settings))}
            InstallHint {}
        }
    }
}

/// When a dialog closes, the focus returns to the button that opened it.
fn use_focus_on_opener(session: LiveSession) {
    let mut last = use_hook(|| CopyValue::new(None));
    use_effect(move || {
        let now = session.dialog.cloned();
        if let (Some(closed), None) = (last.cloned(), &now) {
            session.page.focus(&[match closed {
                Dialog::Seat(colour) => colour.name(),
                Dialog::Rules => "rules",
                Dialog::Languages => "language",
                Dialog::Ask(_) => "start",
                _ => "menu",
            }]);
        }
        last.set(now);
    });
}
