//! More: the family's sets, the presets, and the table's options.

use dioxus::prelude::*;

use super::own_sets::own_card;
use super::presets::{Length, preset_card};

use crate::family::{Preset, Setting};
use crate::session::{Command, Dialog};
use crate::ui::live::LiveSession;
use crate::ui::parts::{Icon, IconButton, Modal, Switch, icon, language, menu_entry, t};

#[component]
pub fn RulesDialog() -> Element {
    let session: LiveSession = use_context();
    let settings = session.settings.read();
    let draft = &settings.setup;
    let cards = |is_regional| {
        let presets =
            Preset::ALL.into_iter().filter(move |preset| preset.is_regional() == is_regional);
        presets.map(preset_card)
    };
    rsx! {
        Modal { title: t!(Rules), class: "rulebook",
            foot: rsx! { Summary {} },
            div { class: "sets",
                for set in &settings.own_sets {
                    {own_card(session, set)}
                }
                {cards(false)}
            }
            section {
                h3 { {t!(PresetsRegional)} }
                small { {t!(PresetsRegionalNote)} }
                div { class: "sets", {cards(true)} }
            }
            {menu_entry(Icon::Pencil, "own-rules", t!(MakeOurOwn), move || session.open(Dialog::OwnRules))}
            Switch { label: t!(RealDie), note: Some(t!(RealDieNote)), is_on: draft.real_die, on_change: move |is_on| session.set(Setting::RealDie(is_on)) }
            Switch { label: t!(TakeBacks), note: Some(t!(TakeBacksNote)), is_on: draft.take_backs, on_change: move |is_on| session.set(Setting::TakeBacks(is_on)) }
            Switch { label: t!(Hints), note: Some(t!(HintsNote)), is_on: draft.hints, on_change: move |is_on| session.set(Setting::Hints(is_on)) }
        }
    }
}

/// Stays in view: what is chosen, how long it takes, and the way to keep it.
#[component]
pub fn Summary() -> Element {
    let session: LiveSession = use_context();
    let settings = session.settings.read();
    let rules = settings.setup.rules();
    rsx! {
        p { class: "side-effect", role: "status", {session.read().side_effect().map(|effect| language().side_effect(effect))} }
        div { class: "chosen-rules",
            b { dir: "auto", {language().chosen_rules(&settings)} }
            Length { rules }
        }
        if !settings.has_name_for(rules) {
            button { "data-testid": "keep-rules", onclick: move |_| session.open(Dialog::SaveSet), {t!(OwnSave)} }
        } else if let Some(unsaved) = settings.unsaved_rules {
            IconButton { picture: Icon::Undo, id: "unsaved-rules", label: t!(OwnBack), on_press: move |()| session.send(Command::SetRules(unsaved)) }
        }
        button { class: "primary", "data-testid": "done", aria_label: t!(Done), onclick: move |_| session.send(Command::CloseDialogs), {icon(Icon::Check)} }
    }
}
