use super::{Dice, DiceKey};
use crate::rules::{ByColour, Colour, Roll};

/// Where a game's rolls come from, and which have been made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Rolls {
    dice: Dice,
    /// What is left of a practice link's rolls, the next one last.
    scripted: Vec<Roll>,
    made: ByColour<Vec<(Roll, Origin)>>,
    /// The app's rolls that were taken back and will come again, the next one last.
    to_repeat: ByColour<Vec<(Roll, Origin)>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Key,
    RealDie,
    PracticeLink,
}

impl Rolls {
    pub fn new(key: DiceKey, scripted: &[Roll]) -> Self {
        let scripted = scripted.iter().rev().copied().collect();
        let (made, to_repeat) = Default::default();
        Self { dice: Dice::new(key), scripted, made, to_repeat }
    }

    pub fn made(&self, colour: Colour) -> &[(Roll, Origin)] {
        &self.made[colour]
    }

    /// Makes the colour's next roll: `real` if there is one, and otherwise the app's.
    pub fn make(&mut self, colour: Colour, real: Option<Roll>) -> Roll {
        let next = (real.map(|roll| (roll, Origin::RealDie)))
            .or_else(|| self.to_repeat[colour].pop())
            .or_else(|| self.scripted.pop().map(|roll| (roll, Origin::PracticeLink)))
            .unwrap_or_else(|| (self.dice.roll(colour), Origin::Key));
        self.made[colour].push(next);
        next.0
    }

    /// Goes back to when each colour had made so many rolls. Later rolls of a real die are gone.
    pub fn rewind(&mut self, counts: ByColour<usize>) {
        for colour in Colour::ALL {
            let undone = self.made[colour].drain(counts[colour]..).rev();
            self.to_repeat[colour].extend(undone.filter(|roll| roll.1 != Origin::RealDie));
        }
    }
}
