//! The family's own sets: their cards, and the sheet that saves, renames, replaces or deletes one.

use dioxus::prelude::*;

use super::presets::RulesCard;
use crate::game::Name;
use crate::store::{OwnSet, Preset, SetFault, Settings, SideEffect};
use crate::text::Msg;
use crate::ui::live::LiveSession;
use crate::ui::parts::{GoBack, Icon, IconButton, Modal, NameInput, Picture, icon, language, t};

#[derive(Clone, PartialEq)]
pub enum Errand {
    Save,
    Edit(OwnSet),
}

pub fn own_card(
    set: &OwnSet,
    mut errand: Signal<Option<Errand>>,
    side_effect: Signal<Option<SideEffect>>,
) -> Element {
    let (rules, edited) = (set.rules, set.clone());
    let mut differences = rules.changes().filter(|&rule| rules.depends_on(rule));
    let told = differences.by_ref().take(2).map(|rule| language().rule_note(rules, rule) + " ");
    let note = String::from_iter(told) + differences.next().map_or("", |_| "…");
    rsx! {
        div { class: "own",
            RulesCard { id: "family", rules, art: Picture::OwnRules, title: language().set_name(set), note, side_effect }
            IconButton { picture: Icon::Pencil, id: "edit-set", label: language().about_set(Msg::OwnEdit, set), on_press: move |()| errand.set(Some(Errand::Edit(edited.clone()))) }
        }
    }
}

#[component]
pub fn SetSheet(errand: Signal<Option<Errand>>) -> Element {
    let session: LiveSession = use_context();
    use_context_provider(|| GoBack(Callback::new(move |()| errand.set(None))));
    let mut is_deleting = use_signal(|| false);
    let mut finish = move |change: fn(&mut Settings, &Name), name: &Name| {
        session.change_settings(|it| change(it, name));
        errand.set(None);
    };
    let settings = session.settings.read();
    rsx! {
        Modal { title: t!(PresetFamily), class: "small naming",
            if let Some(Errand::Edit(set)) = errand() {
                NameForm { errand, old: set.clone() }
                button { class: if is_deleting() { "sure" }, "data-testid": "delete-set", onclick: move |_| if is_deleting.replace(true) { finish(Settings::delete_set, &set.name) },
                    {icon(Icon::Delete)}
                    if is_deleting() { {language().about_set(Msg::OwnDeleteSure, &set)} } else { {t!(OwnDelete)} }
                }
            } else {
                if settings.has_room_for_a_set() {
                    NameForm { errand }
                } else {
                    p { role: "alert", {language().set_fault(SetFault::Full)} }
                }
                for set in settings.own_sets.clone() {
                    button { "data-testid": "replace-set", onclick: move |_| finish(Settings::replace_set, &set.name), {language().about_set(Msg::OwnReplace, &set)} }
                }
            }
        }
    }
}

/// Renames `old`, or else saves the next game's rules as a new set.
#[component]
fn NameForm(errand: Signal<Option<Errand>>, old: Option<OwnSet>) -> Element {
    let session: LiveSession = use_context();
    let typed_at_first = old.as_ref().map(|set| language().set_name(set)).unwrap_or_default();
    let mut typed = use_signal(|| typed_at_first.clone());
    let mut fault = use_signal(|| None);
    let save = move |event: FormEvent| {
        event.prevent_default();
        let outcome = session.change_settings(|it| {
            let reserved = given_names(it, old.as_ref());
            match &old {
                Some(set) => it.rename_set(&set.name, &typed.read(), &reserved),
                None => it.save_set(&typed.read(), &reserved),
            }
        });
        match outcome {
            Ok(()) => errand.set(None),
            Err(cause) => fault.set(Some(cause)),
        }
    };
    rsx! {
        form { onsubmit: save,
            NameInput {
                label: t!(OwnName),
                at_first: typed_at_first,
                complaint: fault().map(|cause| language().set_fault(cause)),
                on_type: move |text| { typed.set(text); fault.set(None) },
            }
            button { class: "primary", "data-testid": "save-set", {t!(OwnSave)} }
        }
    }
}

/// The names on the other cards, as they read in the language on screen.
fn given_names(settings: &Settings, except: Option<&OwnSet>) -> Vec<String> {
    let sets = settings.own_sets.iter().filter(|&set| Some(set) != except);
    let presets = Preset::ALL.into_iter().map(|preset| language().preset_name(preset));
    sets.map(|set| language().set_name(set)).chain(presets).collect()
}
