use std::time::Duration;

use dioxus::prelude::*;

use super::ReviewState;
use crate::platform::{sleep, uptime};
use crate::ui::parts::{Icon, icon, t};

const WHOLE_REPLAY: Duration = Duration::from_secs(30);
/// A very short game is not slowed down to take as long as the others.
const LONGEST_ROLL: Duration = Duration::from_millis(700);
const SHORTEST_FRAME: Duration = Duration::from_millis(50);

/// Runs the game from the moment on show, or from its start if that is the end.
#[component]
pub fn PlaybackButton() -> Element {
    let mut state: ReviewState = use_context();
    let mut is_playing = state.is_playing;
    use_resource(move || async move {
        if !is_playing() {
            return;
        }
        let (rolls, began) = (state.rolls(), uptime());
        let first = Some(*state.moment.peek()).filter(|&moment| moment < rolls).unwrap_or(0);
        let each = LONGEST_ROLL.min(WHOLE_REPLAY / rolls.max(1) as u32);
        loop {
            // By the clock, so that a slow device skips rolls and takes no longer.
            let moment = rolls.min(first + (uptime() - began).div_duration_f32(each) as usize);
            state.moment.set(moment);
            sleep(each.max(SHORTEST_FRAME)).await;
            // Whoever steps or drags meanwhile takes over.
            if moment == rolls || *state.moment.peek() != moment {
                break is_playing.set(false);
            }
        }
    });
    let (picture, label) = if is_playing() {
        (Icon::Pause, t!(PlaybackPause))
    } else {
        (Icon::Play, t!(PlaybackStart))
    };
    rsx! {
        button { class: "primary round", "data-testid": "film", title: label.clone(), aria_label: label, onclick: move |_| is_playing.toggle(), {icon(picture)} }
    }
}
