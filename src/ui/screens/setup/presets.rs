//! The cards that set all the rules at once, and say how long such a game takes.

use dioxus::prelude::*;

use crate::family::{GameLength, LengthEstimate, Preset};
use crate::rules::Rules;
use crate::session::Command;
use crate::ui::live::{LiveSession, in_slices};
use crate::ui::parts::{Icon, Picture, icon, language, picture, t};

pub fn preset_card(preset: Preset) -> Element {
    let (title, note) = (language().preset_name(preset), language().preset_note(preset));
    rsx! {
        RulesCard { id: preset.name(), rules: preset.rules(), art: Picture::Game(preset), title, note }
    }
}

/// A way to play, with how long it would take this table.
#[component]
pub fn RulesCard(
    id: &'static str,
    rules: Rules,
    art: Picture,
    title: String,
    note: String,
) -> Element {
    let session: LiveSession = use_context();
    rsx! {
        button {
            class: "choice",
            "data-preset": id,
            aria_pressed: session.settings.read().setup.rules() == rules,
            onclick: move |_| session.send(Command::SetRules(rules)),
            {picture(art)}
            span { class: "about", b { bdi { {title} } } small { class: "note", {note} } Length { rules } }
        }
    }
}

/// Opens all the rules, and shows the chosen ones if no card beside it does.
#[component]
pub fn MoreCard(beside: [Preset; 3], on_press: EventHandler) -> Element {
    let session: LiveSession = use_context();
    let settings = session.settings.read();
    let preset = Preset::of(settings.setup.rules()).filter(|_| settings.own_set().is_none());
    let is_chosen = !preset.is_some_and(|it| beside.contains(&it));
    let has_real_die = settings.setup.real_die;
    let note = match (is_chosen, has_real_die) {
        (true, _) => language().chosen_rules(&settings),
        (false, true) => t!(RealDie),
        (false, false) => t!(MoreRulesNote),
    };
    rsx! {
        button { class: "choice more", class: if is_chosen || has_real_die { "marked" }, "data-testid": "rules", onclick: move |_| on_press(()),
            {picture(preset.filter(|_| is_chosen).map_or(Picture::OwnRules, Picture::Game))}
            span { class: "about", b { {t!(MoreRules)} } small { dir: "auto", {note} } }
            if is_chosen && has_real_die {
                span { class: "badge", role: "img", aria_label: t!(RealDie), {icon(Icon::Die)} }
            }
        }
    }
}

/// How long a game takes at the table that is set. It follows a moment after the screen.
#[component]
pub fn Length(rules: ReadSignal<Rules>) -> Element {
    let session: LiveSession = use_context();
    let estimate = use_memo(move || LengthEstimate::new(&session.settings.read().setup, rules()));
    let length = use_resource(move || {
        let mut estimate = estimate();
        in_slices(move || estimate.advance())
    });
    let words = length().map(|length| match length {
        GameLength::Minutes(minutes) => t!(AboutMinutes, minutes = minutes),
        GameLength::MayNotEnd => t!(MayNotEnd),
    });
    rsx! { small { class: "length", {words} } }
}
