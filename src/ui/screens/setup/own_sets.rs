//! The family's own sets: their cards, and the sheets that save, rename, replace or delete one.

use dioxus::prelude::*;

use super::presets::RulesCard;
use crate::family::{OwnSet, Preset, SetError, Settings};
use crate::game::Name;
use crate::session::{Command, Dialog, Question};
use crate::ui::lesson::rule_note;
use crate::ui::live::LiveSession;
use crate::ui::parts::{Icon, IconButton, Modal, NameInput, Picture, icon, language, t};

pub fn own_card(session: LiveSession, set: &OwnSet) -> Element {
    let OwnSet { name, rules } = set.clone();
    let mut differences = rules.changes().filter(|&rule| rules.depends_on(rule));
    let told = differences.by_ref().take(2).map(|rule| rule_note(rules, rule) + " ");
    let note = String::from_iter(told) + differences.next().map_or("", |_| "…");
    let (title, label) =
        (language().set_name(&name), t!(OwnEdit, name = language().quoted_set(&name)));
    rsx! {
        div { class: "own",
            RulesCard { id: "family", rules, art: Picture::OwnRules, title, note }
            IconButton { picture: Icon::Pencil, id: "edit-set", label, on_press: move |()| session.open(Dialog::EditSet(name.clone())) }
        }
    }
}

/// The form comes last, so that a second tap on Save lands on the form's Save button and not on
/// Replace.
#[component]
pub fn SaveSetDialog() -> Element {
    let session: LiveSession = use_context();
    let settings = session.settings.read();
    rsx! {
        Modal { title: t!(PresetFamily), class: "small naming",
            foot: settings.has_room_for_a_set().then(|| rsx! { NameForm {} }),
            for OwnSet { name, .. } in settings.own_sets.clone() {
                button { "data-testid": "replace-set", onclick: move |_| session.ask(Question::ReplaceSet(name.clone())),
                    {t!(OwnReplace, name = language().quoted_set(&name))}
                }
            }
            if !settings.has_room_for_a_set() {
                p { role: "alert", {language().set_error(SetError::Full)} }
            }
        }
    }
}

#[component]
pub fn EditSetDialog(name: Name) -> Element {
    let session: LiveSession = use_context();
    rsx! {
        Modal { title: t!(PresetFamily), class: "small naming",
            foot: rsx! { NameForm { old: name.clone() } },
            button { "data-testid": "delete-set", onclick: move |_| session.ask(Question::DeleteSet(name.clone())), {icon(Icon::Delete)} {t!(Delete)} }
        }
    }
}

/// Renames `old`, or else saves the next game's rules as a new set.
#[component]
fn NameForm(old: Option<Name>) -> Element {
    let session: LiveSession = use_context();
    let typed_at_first = old.as_ref().map(|name| language().set_name(name)).unwrap_or_default();
    let mut typed = use_signal(|| typed_at_first.clone());
    let mut error = use_signal(|| None);
    let save = move |event: FormEvent| {
        event.prevent_default();
        let reserved = given_names(&session.settings.read(), old.as_ref());
        error.set(session.try_to(Command::NameSet { name: typed(), reserved }).err());
    };
    rsx! {
        form { onsubmit: save,
            NameInput {
                label: t!(OwnName),
                at_first: typed_at_first,
                complaint: error().map(|cause| language().command_error(cause)),
                on_type: move |text| { typed.set(text); error.set(None) },
            }
            button { class: "primary", "data-testid": "save-set", {t!(OwnSave)} }
        }
    }
}

/// The names on the other cards, as they read in the language on screen.
fn given_names(settings: &Settings, except: Option<&Name>) -> Vec<String> {
    let sets = settings.own_sets.iter().map(|set| &set.name).filter(|&name| Some(name) != except);
    let presets = Preset::ALL.into_iter().map(|preset| language().preset_name(preset));
    sets.map(|name| language().set_name(name)).chain(presets).chain([t!(PresetChanged)]).collect()
}
