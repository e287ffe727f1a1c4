use dioxus::prelude::*;

use crate::rules::Rules;
use crate::text::{rule_name, rule_note, t};
use crate::ui::parts::Modal;

/// The rules that differ from classic play.
#[component]
pub fn RulesInForce(rules: Rules) -> Element {
    rsx! {
        Modal { title: t("house-rules"),
            for rule in rules.changes() {
                section {
                    h3 { {rule_name(rule)} }
                    p { {rule_note(rules, rule)} }
                }
            }
        }
    }
}
