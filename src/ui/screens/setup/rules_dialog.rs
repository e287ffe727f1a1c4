use dioxus::prelude::*;

use super::{Preset, length};
use crate::rules::{HouseRule, Rules};
use crate::text::{rule_name, rule_note, t, t_with};
use crate::ui::parts::{Modal, Segments, Switch};
use crate::ui::session::App;

#[component]
pub fn RulesDialog() -> Element {
    let mut app: App = use_context();
    let draft = app.settings.read().setup.clone();
    let rules = draft.rules;
    let change = move |rule: HouseRule, index: usize| {
        let Ok(rules) = rules.with(rule, rule.values()[index]) else { return };
        app.change_settings(|settings| {
            settings.setup.set_rules(rules);
            if Preset::of(rules) == Preset::Family {
                settings.family_rules = Some(rules);
            }
        });
    };
    rsx! {
        Modal { title: t("rules"),
            div { class: "presets",
                for preset in Preset::ALL {
                    PresetCard { preset, is_chosen: preset == Preset::of(rules) }
                }
            }
            Switch { label: t("real-die"), note: Some(t("real-die-note")), is_on: draft.real_die, on_change: move |is_on| app.change_settings(|it| it.setup.real_die = is_on) }
            Switch { label: t("take-backs"), note: Some(t("take-backs-note")), is_on: draft.take_backs, on_change: move |is_on| app.change_settings(|it| it.setup.take_backs = is_on) }
            Switch { label: t("hints"), note: Some(t("hints-note")), is_on: draft.hints, on_change: move |is_on| app.change_settings(|it| it.setup.hints = is_on) }
            h3 { {t("house-rules")} }
            for &rule in HouseRule::ALL {
                Segments {
                    label: rule_name(rule),
                    options: rule.values().iter().map(|&value| t_with("rule-value", &[("value", value.into())])).collect(),
                    chosen: rule.values().iter().position(|&value| value == rules.value(rule)).unwrap_or(0),
                    note: rule_note(rules, rule),
                    on_choose: move |index| change(rule, index),
                }
            }
            button { class: "primary", onclick: move |_| app.dialog.set(None), {t("done")} }
        }
    }
}

#[component]
fn PresetCard(preset: Preset, is_chosen: bool) -> Element {
    let app: App = use_context();
    let rules: Memo<Option<Rules>> =
        use_memo(move || preset.rules(app.settings.read().family_rules));
    let setup = use_memo(move || {
        let mut draft = app.settings.read().setup.clone();
        draft.set_rules(rules()?);
        Some(draft.to_setup())
    });
    let minutes = length::use_minutes(setup);
    rsx! {
        button {
            "data-preset": preset.name(),
            aria_pressed: is_chosen,
            disabled: rules().is_none(),
            onclick: move |_| rules().into_iter().for_each(|rules| app.change_settings(|it| it.setup.set_rules(rules))),
            b { {preset.title()} }
            small { {t(&format!("preset-{}-note", preset.name()))} }
            small { class: "length",
                if let Some(minutes) = minutes() {
                    {t_with("about-minutes", &[("minutes", minutes.into())])}
                }
            }
        }
    }
}
