use dioxus::prelude::*;

use crate::family::{GameLength, LengthEstimate};
use crate::rules::Rules;
use crate::ui::live::{LiveSession, in_slices};
use crate::ui::parts::t;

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
