use dioxus::core::Task;
use dioxus::prelude::*;

use super::{LiveSession, pace_style};
use crate::platform::sleep;
use crate::story::Play;
use crate::table::{Pace, Scene, replay};

/// Plays some throws again, with their sounds.
#[derive(Clone, Copy)]
pub struct Film {
    session: LiveSession,
    /// `None` until it first runs. The last scene stays.
    pub scene: Signal<Option<Scene>>,
    running: CopyValue<Option<Task>>,
}

pub fn use_film() -> Film {
    let session = use_context();
    use_hook(|| Film { session, scene: Signal::default(), running: CopyValue::new(None) })
}

impl Film {
    pub fn run(mut self, plays: &[Play]) {
        let shots = replay(plays);
        let task = spawn(async move {
            for shot in shots {
                self.scene.set(Some(shot.scene));
                shot.cue.into_iter().for_each(|cue| self.session.play_cue(cue));
                sleep(shot.beat.map(|beat| self.pace().time(beat)).unwrap_or_default()).await;
            }
        });
        self.running.write().replace(task).into_iter().for_each(Task::cancel);
    }

    pub fn pace_style(self) -> String {
        pace_style(|beat| self.pace().time(beat))
    }

    /// At the instant pace there would be nothing to watch.
    fn pace(self) -> Pace {
        if self.session.peek().settings().pace == Pace::Calm { Pace::Calm } else { Pace::Brisk }
    }
}
