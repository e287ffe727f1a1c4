use super::{Dice, DiceKey};
use crate::rules::{ByColour, Colour, Roll};

/// Where a game's rolls come from.
///
/// It remembers each colour's rolls, so that after a take-back the same ones come again, whether
/// they came from the key, a practice link or a real die.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Rolls {
    dice: Dice,
    /// What is left of a practice link's rolls, the next one last.
    scripted: Vec<Roll>,
    known: ByColour<Vec<(Roll, Origin)>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Key,
    RealDie,
    PracticeLink,
}

impl Rolls {
    pub fn new(key: DiceKey, scripted: &[Roll]) -> Self {
        let scripted = scripted.iter().rev().copied().collect();
        Self { dice: Dice::new(key), scripted, known: ByColour::default() }
    }

    pub fn known(&self, colour: Colour) -> &[(Roll, Origin)] {
        &self.known[colour]
    }

    pub fn is_known(&self, colour: Colour, index: usize) -> bool {
        index < self.known[colour].len()
    }

    /// The colour's roll number `index`, which is at most one past those known.
    pub fn get(&mut self, colour: Colour, index: usize, real: Option<Roll>) -> Roll {
        if !self.is_known(colour, index) {
            let given = (real.map(|roll| (roll, Origin::RealDie)))
                .or_else(|| self.scripted.pop().map(|roll| (roll, Origin::PracticeLink)));
            let fresh = given.unwrap_or_else(|| (self.dice.roll(colour), Origin::Key));
            self.known[colour].push(fresh);
        }
        self.known[colour][index].0
    }

    /// Forgets a mistyped roll.
    pub fn withdraw(&mut self, colour: Colour, index: usize) {
        self.known[colour].truncate(index);
    }
}
