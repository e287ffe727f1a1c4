//! A regular beat from a thread of its own, which rests while the app is in the background.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::thread::{self, Thread};
use std::time::Duration;

pub struct Heartbeat {
    thread: Thread,
    is_resting: Arc<AtomicBool>,
}

impl Heartbeat {
    /// Goes on until `beat` returns `false`.
    pub fn start(period: Duration, beat: impl Fn() -> bool + Send + 'static) -> Self {
        let is_resting = Arc::new(AtomicBool::new(false));
        let rests = Arc::clone(&is_resting);
        let thread = thread::spawn(move || {
            loop {
                thread::sleep(period);
                while rests.load(SeqCst) {
                    thread::park();
                }
                if !beat() {
                    return;
                }
            }
        });
        Self { thread: thread.thread().clone(), is_resting }
    }

    pub fn set_resting(&self, is_resting: bool) {
        self.is_resting.store(is_resting, SeqCst);
        self.thread.unpark();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn it_is_silent_while_it_rests_and_beats_again_afterwards() {
        let (sender, beats) = mpsc::sync_channel(0);
        let heartbeat = Heartbeat::start(Duration::from_millis(1), move || sender.send(()).is_ok());
        let beats_within = |ms| beats.recv_timeout(Duration::from_millis(ms)).is_ok();
        assert!(beats_within(10_000));
        heartbeat.set_resting(true);
        // One beat may have been under way.
        assert!(!(beats_within(100) && beats_within(100)));
        heartbeat.set_resting(false);
        assert!(beats_within(10_000) && beats_within(10_000));
    }
}
