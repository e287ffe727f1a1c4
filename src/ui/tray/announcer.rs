use std::time::Duration;

use dioxus::prelude::*;

use crate::platform::sleep;
use crate::ui::live::{LiveSession, LiveTable};
use crate::ui::parts::language;

/// A screen reader drops what it was about to say when the focus moves, so the words come after that.
const AFTER_THE_FOCUS: Duration = Duration::from_millis(150);

/// Tells a screen reader what has happened and what is asked. `preface` is said once, at first.
/// The focus can rest here while nothing is due: left on nothing, it can silence Orca 43.
#[component]
pub fn Announcer(#[props(default)] preface: Vec<String>) -> Element {
    let (session, table): (LiveSession, LiveTable) = (use_context(), use_context());
    // With the count, a round that goes as the last one did is still new.
    let due = use_memo(move || (table.read().scene().log.count(), table.read().announcement()));
    let mut told = use_hook(|| CopyValue::new(None));
    let (mut preface, mut words) = (use_hook(|| CopyValue::new(preface)), use_signal(String::new));
    use_resource(move || async move {
        let ((count, lines), is_covered) = (due(), session.has_dialog());
        // Words that were left here would be read again when a dialog closes.
        words.set(String::new());
        if lines.is_empty() || is_covered || *told.peek() == Some((count, lines.clone())) {
            return;
        }
        sleep(AFTER_THE_FOCUS).await;
        let say = |&(line, actors)| language().line(table.peek().game().lineup_of(actors), line);
        let sentences = preface.take().into_iter().chain(lines.iter().map(say));
        words.set(sentences.map(sentence).collect());
        told.set(Some((count, lines)));
    });
    rsx! { p { class: "for-readers", "data-testid": "announcer", tabindex: -1, aria_live: "polite", aria_atomic: true, {words} } }
}

/// Without a stop, a reader would run two lines together.
fn sentence(line: String) -> String {
    let stop = if line.ends_with(['.', '!', '?', '।', '۔', '؟']) { " " } else { ". " };
    line + stop
}
