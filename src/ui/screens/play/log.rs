use dioxus::prelude::*;

use crate::table::{Line, Table};
use crate::text::t;
use crate::ui::parts::emblem;

/// The last few things that happened, the newest first. A live one reads each out as it comes.
#[component]
pub fn Log(is_live: bool) -> Element {
    let table: Table = use_context();
    let lines = use_memo(move || table.scene.read().log.clone());
    rsx! {
        div { class: "log", role: is_live.then_some("log"), aria_label: is_live.then(|| t("history")),
            for (number, line) in lines() {
                LogLine { key: "{number}", line }
            }
            if !is_live && lines.read().is_empty() {
                p { {t("history-empty")} }
            }
        }
    }
}

#[component]
fn LogLine(line: Line) -> Element {
    let table: Table = use_context();
    let text = use_memo(move || table.say(line));
    rsx! {
        p { {line.colour().map(emblem)} span { {text} } }
    }
}
