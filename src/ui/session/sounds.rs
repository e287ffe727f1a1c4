//! The game's sounds and vibrations. The tunes keep to C major, so any two sound well together.

use dioxus::prelude::*;

use super::Session;
use crate::platform::Request;
use crate::table::Cue;

/// Starts after so many milliseconds, lasts so many, and glides from one pitch in hertz to another.
type Note = [u16; 4];

const SCALE: [u16; 6] = [392, 440, 523, 587, 659, 784];

impl Session {
    pub(super) fn play_cue(self, cue: Cue) {
        let settings = self.settings.peek();
        if settings.sound {
            self.page.ask(Request::Sound(&notes(cue)));
        }
        if settings.vibration && !vibration(cue).is_empty() {
            self.page.ask(Request::Vibrate(vibration(cue)));
        }
    }
}

fn notes(cue: Cue) -> Vec<Note> {
    let tune = |gap: u16, length: u16, pitches: &[u16]| {
        (0..).zip(pitches).map(|(i, &pitch)| [i * gap, length, pitch, pitch]).collect()
    };
    match cue {
        Cue::Roll => {
            vec![[0, 40, 620, 300], [90, 40, 540, 260], [190, 40, 660, 320], [310, 60, 480, 220]]
        }
        Cue::Step(step) => tune(0, 110, &[SCALE[step % SCALE.len()]]),
        Cue::Capture => vec![[0, 90, 260, 110], [70, 380, 880, 220]],
        Cue::Blockade => vec![[0, 70, 220, 110], [90, 160, 175, 80]],
        Cue::Shelter => tune(80, 220, &[784, 1047]),
        Cue::Goal => tune(70, 280, &[523, 659, 784, 1047, 1319]),
        Cue::Refused => tune(120, 160, &[294, 262]),
        Cue::YourTurn => tune(130, 320, &[659, 880]),
        Cue::Win => tune(140, 460, &[523, 659, 784, 1047, 784, 1047, 1319, 1568]),
    }
}

/// Milliseconds on and off in turn.
fn vibration(cue: Cue) -> &'static [u16] {
    match cue {
        Cue::Roll => &[15],
        Cue::Capture => &[60, 40, 90],
        Cue::Blockade => &[45],
        Cue::Goal | Cue::YourTurn => &[25, 60, 25],
        Cue::Win => &[80, 60, 80, 60, 200],
        Cue::Step(_) | Cue::Shelter | Cue::Refused => &[],
    }
}
