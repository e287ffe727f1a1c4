use crate::table::{Line, Mood};
use crate::ui::live::LiveTable;
use crate::ui::parts::t;
use dioxus::prelude::*;

/// The last few things that happened, the newest first. A live one reads each out as it comes.
#[component]
pub fn LogList(is_live: bool) -> Element {
    let table: LiveTable = use_context();
    let log = use_memo(move || table.read().scene().log.clone());
    rsx! {
        div { class: "log", class: if is_live { "for-readers" }, role: is_live.then_some("log"), aria_label: is_live.then(|| t!(History)),
            for (number, line) in log.read().lines() {
                LogLine { key: "{number}", line, has_face: !is_live }
            }
            if !is_live && log.read().latest().is_none() {
                p { {t!(HistoryEmpty)} }
            }
        }
    }
}

#[component]
fn LogLine(line: Line, has_face: bool) -> Element {
    let table: LiveTable = use_context();
    rsx! {
        p { {line.colour().filter(|_| has_face).map(|it| table.face(it, Mood::Calm))} span { {table.say(line)} } }
    }
}
