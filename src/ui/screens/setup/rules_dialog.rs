use dioxus::prelude::*;

use super::PresetCard;
use crate::rules::HouseRule;
use crate::store::{Preset, SideEffect};
use crate::ui::parts::{Modal, Segments, Switch, language, t};
use crate::ui::session::Session;

#[component]
pub fn RulesDialog(side_effect: Signal<Option<SideEffect>>) -> Element {
    let session: Session = use_context();
    let draft = session.settings.read().setup.clone();
    let (rules, chosen) = (draft.rules(), session.settings.read().preset());
    let mut change = move |rule: HouseRule, index: usize| {
        let Ok(rules) = rules.with(rule, rule.values()[index]) else { return };
        side_effect.set(session.change_settings(|it| it.edit_rules(rules)));
    };
    rsx! {
        Modal { title: t!(Rules),
            div { class: "presets",
                for preset in Preset::ALL {
                    PresetCard { preset, side_effect }
                }
            }
            p { role: "status", {side_effect().map(|it| language().side_effect(it))} }
            Switch { label: t!(RealDie), note: Some(t!(RealDieNote)), is_on: draft.real_die, on_change: move |is_on| session.change_settings(|it| it.setup.real_die = is_on) }
            Switch { label: t!(TakeBacks), note: Some(t!(TakeBacksNote)), is_on: draft.take_backs, on_change: move |is_on| session.change_settings(|it| it.setup.take_backs = is_on) }
            Switch { label: t!(Hints), note: Some(t!(HintsNote)), is_on: draft.hints, on_change: move |is_on| session.change_settings(|it| it.setup.hints = is_on) }
            h3 { {t!(HouseRules)} }
            for &rule in HouseRule::ALL {
                Segments {
                    label: language().rule_name(rule),
                    options: rule.values().iter().map(|&value| t!(RuleValue, value = value)).collect(),
                    chosen: rule.values().iter().position(|&value| value == rules.value(rule)).unwrap_or(0),
                    note: language().rule_note(rules, rule),
                    on_choose: move |index| change(rule, index),
                }
            }
            if chosen.is_none() {
                button { "data-testid": "keep-rules", onclick: move |_| session.change_settings(|it| it.keep_rules_as_own()), {t!(KeepAsOwn)} }
            }
            button { class: "primary", onclick: move |_| session.close_dialog(), {t!(Done)} }
        }
    }
}
