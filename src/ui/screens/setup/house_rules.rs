//! Every house rule, grouped by when it matters.

use dioxus::prelude::*;

use crate::rules::HouseRule::{self, *};
use crate::session::Command;
use crate::store::Preset;
use crate::table::Effect;
use crate::text::Msg;
use crate::ui::lesson::Example;
use crate::ui::live::LiveSession;
use crate::ui::parts::{Icon, Picture, Segments, Switch, icon, language, picture, t};

const GROUPS: [(Msg, &[HouseRule]); 4] = [
    (Msg::RulesStarting, &[Enter, Tries, HeadStart, Teams]),
    (Msg::RulesRolling, &[Dice, ThirdSix, DeadSix]),
    (Msg::RulesCapturing, &[Safe, Blockades, Capture, CaptureRoll, Capturer]),
    (Msg::RulesFinishing, &[Home, Finish, GoalRoll, ToWin]),
];

/// The value that means yes, for a rule that is a switch.
fn yes(rule: HouseRule) -> Option<&'static str> {
    match rule {
        CaptureRoll => Some(rule.values()[0]),
        Tries | Teams | Capture | Capturer | Home | GoalRoll => Some(rule.values()[1]),
        _ => None,
    }
}

fn art(rule: HouseRule) -> Picture {
    match rule {
        Enter => Picture::Move(Effect::Out),
        Tries => Picture::Tries,
        HeadStart => Picture::Move(Effect::Walk),
        Teams => Picture::Game(Preset::Teams),
        Dice => Picture::Dice,
        ThirdSix => Picture::Sixes,
        DeadSix => Picture::DeadSix,
        Safe => Picture::Move(Effect::Safe),
        Blockades => Picture::Move(Effect::Blockade),
        Capture => Picture::Move(Effect::Capture),
        CaptureRoll | GoalRoll => Picture::RollAgain,
        Capturer => Picture::Flight,
        Home => Picture::Gate,
        Finish => Picture::Move(Effect::Goal),
        ToWin => Picture::Crown,
    }
}

#[component]
pub fn HouseRules() -> Element {
    rsx! {
        for (heading, group) in GROUPS {
            section { class: "rule-group",
                h3 { {language().word(heading)} }
                for &rule in group {
                    RuleRow { rule }
                }
            }
        }
    }
}

#[component]
fn RuleRow(rule: HouseRule) -> Element {
    let session: LiveSession = use_context();
    let mut is_tried = use_signal(|| false);
    let rules = session.settings.read().setup.rules();
    let (label, note) = (language().rule_name(rule), language().rule_note(rules, rule));
    let (values, has_effect) = (rule.values(), rules.depends_on(rule));
    let chosen = values.iter().position(|&value| value == rules.value(rule)).unwrap_or(0);
    let choose = move |index: usize| {
        let Ok(rules) = rules.with(rule, values[index]) else { return };
        session.send(Command::EditRules(rules));
    };
    rsx! {
        div { class: "rule", class: if !has_effect { "idle" }, "data-rule": rule.name(),
            button { class: "try", aria_label: t!(RuleTry, rule = language().rule_name(rule)), aria_expanded: is_tried() && has_effect, disabled: !has_effect, onclick: move |_| is_tried.toggle(),
                {picture(art(rule))}
                {icon(if is_tried() && has_effect { Icon::Close } else { Icon::Play })}
            }
            if let Some(yes) = yes(rule) {
                Switch { label, note: Some(note), is_on: values[chosen] == yes, on_change: move |_| choose(1 - chosen) }
            } else {
                Segments { label, note, chosen, options: values.iter().map(|value| language().rule_value(rule, value)).collect(), on_choose: choose }
            }
            if is_tried() && has_effect {
                Example { rule, rules }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_is_in_one_group() {
        let mut listed = Vec::from_iter(GROUPS.iter().flat_map(|group| group.1).copied());
        listed.sort_by_key(|&rule| rule as usize);
        assert_eq!(listed, HouseRule::ALL);
    }
}
