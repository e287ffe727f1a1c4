use dioxus::core::Task;
use dioxus::prelude::*;

use super::{LiveSession, pace_style};
use crate::platform::sleep;
use crate::story::Play;
use crate::table::{Pace, Scene, replay};

/// Plays some throws again, with their sounds.
#[derive(Clone, Copy)]
pub struct Playback {
    session: LiveSession,
    /// `None` until it first runs. The last scene stays.
    pub scene: Signal<Option<Scene>>,
    running: CopyValue<Option<Task>>,
}

pub fn use_playback() -> Playback {
    let session = use_context();
    use_hook(|| Playback { session, scene: Signal::default(), running: CopyValue::new(None) })
}

impl Playback {
    pub fn run(mut self, plays: &[Play]) {
        let timed_scenes = replay(plays);
        let task = spawn(async move {
            for timed in timed_scenes {
                self.scene.set(Some(timed.scene));
                timed.cue.into_iter().for_each(|cue| self.session.play_cue(cue));
                sleep(timed.delay.map(|delay| self.pace().time(delay)).unwrap_or_default()).await;
            }
        });
        self.running.write().replace(task).into_iter().for_each(Task::cancel);
    }

    pub fn pace_style(self) -> String {
        pace_style(|delay| self.pace().time(delay))
    }

    /// At the instant pace there would be nothing to watch.
    fn pace(self) -> Pace {
        if self.session.peek().settings().pace == Pace::Calm { Pace::Calm } else { Pace::Brisk }
    }
}
