use dioxus::prelude::*;

use super::length;
use crate::store::{Preset, SideEffect};
use crate::ui::parts::{Picture, language, picture, t};
use crate::ui::session::Session;

/// A way to play, with how long it would take this table.
#[component]
pub fn PresetCard(preset: Preset, side_effect: Signal<Option<SideEffect>>) -> Element {
    let session: Session = use_context();
    let rules = use_memo(move || preset.rules(session.settings.read().family_rules));
    let setup = use_memo(move || {
        let mut draft = session.settings.read().setup.clone();
        draft.set_rules(rules()?);
        Some(draft.to_setup())
    });
    let opening = use_memo(move || setup()?.opening().ok());
    let rolls = use_memo(move || opening().map(length::mean_rolls));
    let minutes = rolls().zip(setup()).map(|(rolls, setup)| length::minutes(rolls, &setup));
    let [title, note] = language().preset(preset);
    rsx! {
        button {
            class: "choice",
            "data-preset": preset.name(),
            aria_pressed: session.settings.read().preset() == Some(preset),
            disabled: rules().is_none(),
            onclick: move |_| rules().into_iter().for_each(|rules| side_effect.set(session.change_settings(|it| it.setup.set_rules(rules)))),
            {picture(Picture::Game(preset))}
            b { {title} }
            small { class: "note", {note} }
            small { {minutes.map(|minutes| t!(AboutMinutes, minutes = minutes))} }
        }
    }
}
