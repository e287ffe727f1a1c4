use std::time::Duration;

use dioxus::prelude::*;

/// Whether `time` has gone by since the component was first drawn.
pub fn use_has_passed(time: Duration) -> bool {
    let mut has_passed = use_signal(|| false);
    use_future(move || async move {
        dioxus_sdk::time::sleep(time).await;
        has_passed.set(true);
    });
    has_passed()
}
