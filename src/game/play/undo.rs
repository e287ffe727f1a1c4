//! Taking back a choice, and correcting a real die's roll. Both restore an earlier moment.

use super::{Applied, Game, Moment};
use crate::game::record::Entry;
use crate::game::{ActionError, Event};
use crate::rules::Colour;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Undo {
    before_choice: Option<Moment>,
    before_real_roll: Option<Moment>,
    take_backs_used: usize,
}

impl Undo {
    pub fn person_rolls(&mut self, now: &Moment, is_real: bool) {
        self.before_choice.take_if(|then| then.position.turn() != now.position.turn());
        self.before_real_roll = is_real.then(|| now.clone());
    }

    pub fn person_moves(&mut self, now: &Moment, can_be_taken_back: bool) {
        self.before_real_roll = None;
        if can_be_taken_back {
            self.before_choice = Some(now.clone());
        }
    }

    pub fn forget(&mut self, colour: Colour) {
        self.before_choice.take_if(|then| then.position.turn() == colour);
        self.before_real_roll.take_if(|then| then.position.turn() == colour);
    }
}

impl Game {
    pub fn can_take_back(&self) -> bool {
        self.undo.before_choice.is_some()
    }

    /// A real roll can be corrected until its move is made. One that passed the turn can be
    /// corrected until the next person rolls.
    pub fn can_correct_roll(&self) -> bool {
        self.undo.before_real_roll.is_some()
    }

    pub fn take_backs_used(&self) -> usize {
        self.undo.take_backs_used
    }

    pub(super) fn take_back(&mut self) -> Applied {
        self.now = self.undo.before_choice.take().ok_or(ActionError::NothingToUndo)?;
        self.undo.before_real_roll = None;
        self.undo.take_backs_used += 1;
        Ok((Entry::TakeBack, vec![Event::TookBack { colour: self.position().turn() }]))
    }

    pub(super) fn correct_roll(&mut self) -> Applied {
        self.now = self.undo.before_real_roll.take().ok_or(ActionError::NothingToUndo)?;
        let colour = self.position().turn();
        self.rolls.withdraw(colour, self.now.rolls_used[colour]);
        Ok((Entry::CorrectRoll, vec![Event::RollCorrected { colour }]))
    }
}
