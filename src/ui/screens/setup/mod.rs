//! The first screen: who plays, by which rules, and the games that were left unfinished.

mod house_rules;
mod install;
mod own_sets;
mod presets;
mod rules_dialog;
mod seats;
mod unfinished;

use dioxus::prelude::*;
pub use house_rules::OwnRulesDialog;
use install::InstallHint;
pub use own_sets::{EditSetDialog, SaveSetDialog};
use presets::{MoreCard, preset_card};
pub use rules_dialog::RulesDialog;
use seats::SeatCorners;
pub use seats::SeatDialog;
use unfinished::UnfinishedGames;
use unicode_segmentation::UnicodeSegmentation;

use crate::family::Preset;
use crate::rules::{Colour, HouseRule};
use crate::session::{Command, Dialog};
use crate::text::is_joined;
use crate::ui::lesson::rule_note;
use crate::ui::live::{LiveSession, use_today};
use crate::ui::parts::{
    Icon, IconButton, Modal, Picture, Segments, behind_dialog, icon, language, menu_entry, picture,
    t, warning,
};
use crate::ui::saved_games::{SafariNotice, notice_line};

const AT_HAND: [Preset; 3] = [Preset::Classic, Preset::Quick, Preset::FirstGame];

#[component]
pub fn SetupScreen() -> Element {
    let session: LiveSession = use_context();
    let today = use_today();
    let is_covered = behind_dialog(session.has_dialog());
    rsx! {
        main { class: "setup", class: if !session.read().cards().is_empty() { "has-games" }, "inert": is_covered, aria_hidden: is_covered,
            Header {}
            div { class: "so-far",
                UnfinishedGames {}
                Notices {}
            }
            Segments {
                label: t!(Players),
                options: ["2", "3", "4"].map(str::to_owned).to_vec(),
                chosen: session.settings.read().setup.seats().len() - 2,
                on_choose: move |index: usize| session.send(Command::SetPlayerCount(index + 2)),
            }
            SeatCorners {}
            div { class: "presets", role: "group", aria_label: t!(Rules),
                {AT_HAND.into_iter().map(preset_card)}
                MoreCard { beside: AT_HAND, on_press: move |()| session.open(Dialog::Rules) }
            }
            div { class: "go",
                button { class: "choice", "data-testid": "puzzles", onclick: move |_| session.send(Command::OpenPuzzles),
                    {picture(Picture::Puzzle)}
                    {t!(Puzzles)}
                    if session.settings.read().puzzles_right_at_once(&today.to_string()).is_some() {
                        span { class: "badge", role: "img", aria_label: t!(PuzzlesFinished), {icon(Icon::Check)} }
                    }
                }
                button { class: "big primary", "data-testid": "start", aria_keyshortcuts: "P", onclick: move |_| session.send(Command::Play),
                    {icon(Icon::Play)}
                    {t!(Play)}
                }
            }
        }
    }
}

#[component]
fn Notices() -> Element {
    let session: LiveSession = use_context();
    let (now, rules) = (session.read(), session.settings.read().setup.rules());
    rsx! {
        div { class: "notices",
            if let Some(missing) = session.missing_language.cloned() {
                {warning(language().missing(missing))}
            }
            for notice in now.notices() {
                {notice_line(language().notice(notice), notice.is_about_full_storage())}
            }
            SafariNotice {}
            p { role: "status",
                {now.side_effect().map(|effect| language().side_effect(effect) + " ")}
                if rules.has_teams() {
                    {rule_note(rules, HouseRule::Teams)}
                }
            }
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

#[component]
pub fn MenuDialog() -> Element {
    let session: LiveSession = use_context();
    rsx! {
        Modal { title: t!(Menu), class: "small menu",
            {menu_entry(Icon::Trophy, "past-games", t!(Library), move || session.send(Command::OpenLibrary))}
            {menu_entry(Icon::Help, "help", t!(Help), move || session.open(Dialog::Help))}
            {menu_entry(Icon::Settings, "settings", t!(Settings), move || session.open(Dialog::Settings))}
            {menu_entry(Icon::Lock, "privacy", t!(Privacy), move || session.open(Dialog::Privacy))}
            InstallHint {}
        }
    }
}
