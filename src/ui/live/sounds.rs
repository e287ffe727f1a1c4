//! The game's sounds and vibrations.

use std::sync::LazyLock;

use serde_json::Value;

use super::LiveSession;
use crate::platform::Request;
use crate::table::Cue;

/// The strikes of each sound, as `glue/sound.js` plays them.
static SOUNDS: LazyLock<Value> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../assets/sounds.json")).expect("a test reads it")
});

impl LiveSession {
    pub fn play_cue(self, cue: Cue) {
        let session = self.peek();
        let settings = session.settings();
        if settings.sound {
            self.page.ask(Request::Sound(&SOUNDS[name(cue)]));
        }
        if settings.vibration && !vibration(cue).is_empty() {
            self.page.ask(Request::Vibrate(vibration(cue)));
        }
    }
}

fn name(cue: Cue) -> &'static str {
    match cue {
        Cue::Roll => "roll",
        Cue::Six => "six",
        Cue::Step(step) => ["step-1", "step-2", "step-3", "step-4", "step-5", "step-6"][step % 6],
        Cue::Capture => "capture",
        Cue::Blockade => "blockade",
        Cue::Shelter => "shelter",
        Cue::Goal => "goal",
        Cue::Refused => "refused",
        Cue::YourTurn => "your-turn",
        Cue::Win => "win",
    }
}

/// Milliseconds on and off in turn.
fn vibration(cue: Cue) -> &'static [u16] {
    match cue {
        Cue::Roll => &[15],
        Cue::Capture => &[60, 40, 90],
        Cue::Blockade => &[45],
        Cue::Six | Cue::Goal | Cue::YourTurn => &[25, 60, 25],
        Cue::Win => &[80, 60, 80, 60, 200],
        Cue::Step(_) | Cue::Shelter | Cue::Refused => &[],
    }
}

#[cfg(test)]
mod tests {
    use super::Cue::*;
    use super::*;

    #[test]
    fn every_cue_has_a_sound_and_every_sound_a_cue() {
        let cues = [Roll, Six, Capture, Blockade, Shelter, Goal, Refused, YourTurn, Win];
        let names = Vec::from_iter(cues.into_iter().chain((0..6).map(Step)).map(name));
        assert!(names.iter().all(|&name| SOUNDS[name].is_array()));
        assert_eq!(names.len(), SOUNDS.as_object().unwrap().len());
    }
}
