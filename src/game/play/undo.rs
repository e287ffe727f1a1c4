//! Taking back a choice, and correcting a real die's roll. Both restore an earlier moment.

use super::{Applied, Game, Snapshot};
use crate::game::record::Entry;
use crate::game::{ActionError, Event};
use crate::rules::Colour;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Undo {
    choice: Option<LastChoice>,
    before_real_roll: Option<Snapshot>,
    /// What could be taken back before the real die was entered. Correcting the number makes that
    /// possible again.
    choice_before_real_roll: Option<LastChoice>,
    take_backs_used: usize,
}

/// The last choice that a person made.
#[derive(Clone, Debug, PartialEq, Eq)]
struct LastChoice {
    before: Snapshot,
    /// The game before this choice's roll, if that was made with a real die.
    before_real_roll: Option<Snapshot>,
    /// The person has since rolled in a later turn. A take-back is no longer offered, but the
    /// record of a game begun in format 1 may hold one.
    is_late: bool,
}

impl Undo {
    pub fn person_rolls(&mut self, now: &Snapshot, is_real: bool) {
        let colour = now.position.turn();
        self.choice_before_real_roll = self.choice.as_ref().filter(|_| is_real).cloned();
        self.choice.take_if(|choice| choice.before.position.turn() != colour);
        if let Some(LastChoice { before, is_late, .. }) = &mut self.choice {
            let has_rolled = |other| before.rolls_used[other] != now.rolls_used[other];
            *is_late |= Colour::ALL.into_iter().any(|other| other != colour && has_rolled(other));
        }
        self.before_real_roll = is_real.then(|| now.clone());
    }

    /// The throw can still be corrected if `leaves_a_die`.
    pub fn person_moves(&mut self, now: &Snapshot, can_be_taken_back: bool, leaves_a_die: bool) {
        let is_own = |then: &Snapshot| then.position.turn() == now.position.turn();
        let before_real_roll = self.before_real_roll.take().filter(is_own);
        if leaves_a_die && before_real_roll.is_some() {
            self.before_real_roll = before_real_roll.clone();
        } else {
            self.choice_before_real_roll = None;
        }
        let is_same_throw = |choice: &LastChoice| choice.before.rolls_used == now.rolls_used;
        if can_be_taken_back && !self.choice.as_ref().is_some_and(is_same_throw) {
            self.choice =
                Some(LastChoice { before: now.clone(), before_real_roll, is_late: false });
        }
    }

    pub fn forget(&mut self, colour: Colour) {
        for choice in [&mut self.choice, &mut self.choice_before_real_roll] {
            choice.take_if(|choice| choice.before.position.turn() == colour);
        }
        self.before_real_roll.take_if(|then| then.position.turn() == colour);
    }

    pub fn forget_all(&mut self) {
        *self = Self { take_backs_used: self.take_backs_used, ..Self::default() };
    }

    pub fn has_choice(&self) -> bool {
        self.choice.is_some()
    }
}

impl Game {
    /// A choice can be taken back until a person rolls in a later turn.
    pub fn can_take_back(&self) -> bool {
        self.undo.choice.as_ref().is_some_and(|choice| !choice.is_late)
    }

    /// A real roll can be corrected until all its dice are played, and again once that is taken back.
    /// One that passed the turn can be corrected until the next person rolls, even if a bot has won.
    pub fn can_correct_roll(&self) -> bool {
        self.undo.before_real_roll.is_some()
    }

    pub fn take_backs_used(&self) -> usize {
        self.undo.take_backs_used
    }

    pub(super) fn take_back(&mut self) -> Applied {
        let choice = self.undo.choice.take().ok_or(ActionError::NothingToUndo)?;
        self.restore(choice.before);
        self.undo.before_real_roll = choice.before_real_roll;
        self.undo.choice_before_real_roll = None;
        self.undo.take_backs_used += 1;
        Ok((Entry::TakeBack, vec![Event::TookBack { colour: self.position().turn() }]))
    }

    pub(super) fn correct_roll(&mut self) -> Applied {
        let before = self.undo.before_real_roll.take().ok_or(ActionError::NothingToUndo)?;
        let colour = before.position.turn();
        // A choice that was made with the withdrawn dice can no longer be taken back.
        self.undo
            .choice
            .take_if(|choice| choice.before.rolls_used[colour] > before.rolls_used[colour]);
        self.restore(before);
        self.undo.choice = self.undo.choice_before_real_roll.take().or(self.undo.choice.take());
        Ok((Entry::CorrectRoll, vec![Event::RollCorrected { colour: self.position().turn() }]))
    }

    fn restore(&mut self, moment: Snapshot) {
        self.rolls.rewind(moment.rolls_used);
        self.now = moment;
    }
}
