use std::time::Duration;

use dioxus::prelude::*;

use crate::platform::sleep;
use crate::ui::live::{LiveSession, LiveTable};
use crate::ui::parts::language;

/// A screen reader drops what it was about to say when the focus moves, so the words come after that.
const AFTER_THE_FOCUS: Duration = Duration::from_millis(150);

/// Tells a screen reader what has happened and what is asked. `preface` is said once, at first.
#[component]
pub fn Announcer(preface: Option<String>) -> Element {
    let table: LiveTable = use_context();
    let lines = use_memo(move || table.read().announcement());
    let (mut preface, mut words) = (use_hook(|| CopyValue::new(preface)), use_signal(String::new));
    use_resource(move || async move {
        let lines = lines();
        if lines.is_empty() {
            return;
        }
        sleep(AFTER_THE_FOCUS).await;
        let say =
            |(line, actors)| sentence(language().line(table.peek().game().lineup_of(actors), line));
        words.set(
            preface
                .write()
                .take()
                .map(sentence)
                .into_iter()
                .chain(lines.into_iter().map(say))
                .collect(),
        );
    });
    rsx! { p { class: "for-readers", "data-testid": "announcer", aria_live: "polite", aria_atomic: true, {words} } }
}

/// Without a stop, a reader would run two lines together.
fn sentence(line: String) -> String {
    let stop = if line.ends_with(['.', '!', '?', '।', '۔', '؟']) { " " } else { ". " };
    line + stop
}
