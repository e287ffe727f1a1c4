//! The two ways in which the screens wait: for a table's next step, and for long work.

use std::time::Duration;

use chrono::NaiveDate;
use dioxus::core::{Runtime, Task};
use dioxus::prelude::*;

use crate::platform::{local_date, seconds_now, sleep, uptime};

/// Even the shortest sleep lets the screen draw.
const SHORTEST_SLEEP: Duration = Duration::from_millis(1);
const SLICE: Duration = Duration::from_millis(12);
/// How many positions one step of [`in_slices`] judges. They must fit well inside a slice on a slow
/// phone.
pub const POSITIONS_A_STEP: usize = 20;

/// Repeats `step` until it has an answer, and lets the screen draw between slices of steps.
pub async fn in_slices<T>(mut step: impl FnMut() -> Option<T>) -> T {
    loop {
        sleep(SHORTEST_SLEEP).await;
        let end = uptime() + SLICE;
        while uptime() < end {
            if let Some(answer) = step() {
                return answer;
            }
        }
    }
}

/// Wakes a table. It ends with the component that made it.
#[derive(Clone, Copy, Default)]
pub(super) struct Alarm(CopyValue<Option<Task>>);

impl Alarm {
    /// Calls `advance` now, and again at each time that it returns. This cancels the previous run.
    pub fn run(mut self, mut advance: impl FnMut() -> Option<Duration> + 'static) {
        if let Some(last) = self.0.write().take() {
            last.cancel();
        }
        let mut wake_at = advance();
        let wait = async move {
            while let Some(time) = wake_at {
                sleep(time.saturating_sub(uptime()).max(SHORTEST_SLEEP)).await;
                wake_at = advance();
            }
        };
        // A plain `spawn` would tie the task to whichever button was pressed.
        let task = Runtime::current().in_scope(self.0.origin_scope(), || spawn(wait));
        self.0.set(Some(task));
    }
}

/// The device's date. The caller is drawn again soon after midnight.
pub fn use_today() -> NaiveDate {
    let mut today = use_signal(|| local_date(seconds_now()));
    use_future(move || async move {
        loop {
            // One long wait would not count the time that the device sleeps.
            sleep(Duration::from_secs(20)).await;
            if *today.peek() != local_date(seconds_now()) {
                today.set(local_date(seconds_now()));
            }
        }
    });
    today()
}
