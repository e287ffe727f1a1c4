//! The game's sounds and vibrations. The tunes keep to C major, so any two sound well together.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Roll,
    /// The first step of a move is 0. Each is a note higher, to count along with.
    Step(usize),
    Capture,
    Blockade,
    Shelter,
    Goal,
    Refused,
    YourTurn,
    Win,
}

/// Starts after so many milliseconds, lasts so many, and glides from one pitch in hertz to another.
type Note = [u16; 4];

const SCALE: [u16; 6] = [392, 440, 523, 587, 659, 784];

impl Cue {
    pub(super) fn notes(self) -> Vec<Note> {
        let tune = |gap: u16, length: u16, pitches: &[u16]| {
            (0..).zip(pitches).map(|(i, &pitch)| [i * gap, length, pitch, pitch]).collect()
        };
        match self {
            Self::Roll => vec![
                [0, 40, 620, 300],
                [90, 40, 540, 260],
                [190, 40, 660, 320],
                [310, 60, 480, 220],
            ],
            Self::Step(step) => tune(0, 110, &[SCALE[step % SCALE.len()]]),
            Self::Capture => vec![[0, 90, 260, 110], [70, 380, 880, 220]],
            Self::Blockade => vec![[0, 70, 220, 110], [90, 160, 175, 80]],
            Self::Shelter => tune(80, 220, &[784, 1047]),
            Self::Goal => tune(70, 280, &[523, 659, 784, 1047, 1319]),
            Self::Refused => tune(120, 160, &[294, 262]),
            Self::YourTurn => tune(130, 320, &[659, 880]),
            Self::Win => tune(140, 460, &[523, 659, 784, 1047, 784, 1047, 1319, 1568]),
        }
    }

    /// Milliseconds on and off in turn.
    pub(super) fn vibration(self) -> &'static [u16] {
        match self {
            Self::Roll => &[15],
            Self::Capture => &[60, 40, 90],
            Self::Blockade => &[45],
            Self::Goal | Self::YourTurn => &[25, 60, 25],
            Self::Win => &[80, 60, 80, 60, 200],
            Self::Step(_) | Self::Shelter | Self::Refused => &[],
        }
    }
}
