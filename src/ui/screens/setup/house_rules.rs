//! Make our own: every house rule, grouped by when it matters.

use dioxus::prelude::*;

use super::rules_dialog::Summary;
use crate::rules::{HouseRule, Rules};
use crate::session::Command;
use crate::text::Msg;
use crate::ui::lesson::{Control, Example, RuleRow, rule_name, rule_note};
use crate::ui::live::LiveSession;
use crate::ui::parts::{Icon, Modal, Segments, Switch, icon, language, picture, t};

const GROUPS: [Msg; 4] =
    [Msg::RulesStarting, Msg::RulesRolling, Msg::RulesCapturing, Msg::RulesFinishing];

fn rules_in(group: Msg) -> impl Iterator<Item = HouseRule> {
    HouseRule::ALL
        .iter()
        .copied()
        .filter(move |&rule| RuleRow::of(rule, Rules::CLASSIC).group == group)
}

#[component]
pub fn OwnRulesDialog() -> Element {
    rsx! {
        Modal { title: t!(MakeOurOwn), class: "rulebook",
            foot: rsx! { Summary {} },
            for group in GROUPS {
                section { class: "rule-group",
                    h3 { {language().word(group)} }
                    for rule in rules_in(group) {
                        RuleSetting { rule }
                    }
                }
            }
        }
    }
}

#[component]
fn RuleSetting(rule: HouseRule) -> Element {
    let session: LiveSession = use_context();
    let mut is_tried = use_signal(|| false);
    let rules = session.settings.read().setup.rules();
    let (row, label) = (RuleRow::of(rule, rules), rule_name(rule));
    // A switch says what it does when on, whichever way it stands.
    let told = match row.control {
        Control::Switch(yes) => rules.with(rule, yes).unwrap_or(rules),
        Control::Choices(_) | Control::Numbers => rules,
    };
    let note = rule_note(told, rule);
    let value_label = |&value: &&'static str| match row.control {
        Control::Choices(message) => language().format(message, vec![(rule.name(), value.into())]),
        Control::Switch(_) | Control::Numbers => value.to_owned(),
    };
    let (values, has_effect) = (rule.values(), rules.depends_on(rule));
    let chosen = values.iter().position(|&value| value == rules.value(rule)).unwrap_or(0);
    let choose = move |index: usize| {
        let Ok(rules) = rules.with(rule, values[index]) else { return };
        session.send(Command::EditRules(rules));
    };
    rsx! {
        div { class: "rule", class: if !has_effect { "idle" }, "data-rule": rule.name(),
            button { class: "try", aria_label: t!(RuleTry, rule = rule_name(rule)), aria_expanded: is_tried() && has_effect, disabled: !has_effect, onclick: move |_| is_tried.toggle(),
                {picture(row.picture)}
                {icon(if is_tried() && has_effect { Icon::Close } else { Icon::Play })}
            }
            if let Control::Switch(yes) = row.control {
                Switch { label, note: Some(note), is_on: values[chosen] == yes, on_change: move |_| choose(1 - chosen) }
            } else {
                Segments { label, note, chosen, options: values.iter().map(value_label).collect(), on_choose: choose }
            }
            if is_tried() && has_effect {
                Example { rule, rules: told, scrolls_into_view: true }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_is_in_one_group() {
        let mut listed = Vec::from_iter(GROUPS.into_iter().flat_map(rules_in));
        listed.sort_by_key(|&rule| rule as usize);
        assert_eq!(listed, HouseRule::ALL);
    }
}
