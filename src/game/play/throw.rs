//! Making a throw, die by die, and playing its hand, move by move.

use super::{Applied, Game};
use crate::game::record::Entry;
use crate::game::{ActionError, Due, Event, Player};
use crate::rules::{Hand, Progress, Roll, Turn};

impl Game {
    /// Whether a throw has begun, and lacks a die.
    pub(crate) fn is_throwing(&self) -> bool {
        self.hand().is_some_and(|hand| self.setup().rules.wants_another_die(hand))
    }

    pub(super) fn roll(&mut self, real: Option<Roll>) -> Applied {
        match self.due() {
            Due::Nothing => return Err(ActionError::GameOver),
            Due::Move(_) => return Err(ActionError::MoveDue),
            Due::Roll if real.is_some() && !self.setup().real_die => {
                return Err(ActionError::WrongDie);
            }
            Due::Roll => {}
        }
        if self.player() == Player::Person && !self.is_throwing() {
            self.undo.person_rolls(&self.now, real.is_some());
        }
        let position = self.now.position;
        let colour = position.turn();
        let roll = self.rolls.make(colour, real);
        let hand = Hand::with(self.hand(), roll);
        self.now.rolls_used[colour] += 1;
        (self.now.latest_throw, self.now.last_throws[colour]) = (Some(hand), Some(hand));
        self.now.pending = Some((hand, position));

        let mut events = vec![Event::Rolled { colour, roll }];
        let pass = |turn: Turn<'_>| turn.pass().zip(turn.reason_to_pass());
        if let Some((next, reason)) = self.turn().and_then(pass) {
            (self.now.position, self.now.pending) = (next, None);
            events.push(Event::Passed { colour, reason });
        }
        Ok((real.map_or(Entry::Roll(roll), Entry::RealRoll), events))
    }

    pub(super) fn play(&mut self, from: Progress, die: Option<Roll>) -> Applied {
        let turn = self.turn().ok_or(ActionError::RollDue)?;
        let usual = turn.find(from);
        let step = die.map_or(usual, |roll| turn.find_with(from, roll))?;
        let colour = turn.position().turn();
        let ((next, rest), had_choice) = (turn.then(step), turn.has_choice());
        let mut events = vec![Event::Moved { colour, step }];
        events.extend(step.victims(turn.position()).map(|(victim, from)| Event::Captured {
            by: step.colour,
            victim,
            from,
        }));
        let lost = turn.dice_lost_by(step);
        events.extend(lost.map(|(hand, reason)| Event::DiceLost { colour, hand, reason }));
        if self.player() == Player::Person {
            let leaves_a_die = (rest.is_some() || lost.is_some()) && !next.is_won();
            self.undo.person_moves(
                &self.now,
                had_choice && self.record.setup.take_backs,
                leaves_a_die,
            );
        }
        self.now.pending = rest.map(|hand| (hand, *self.position_before_throw()));
        self.now.position = next;

        if next.is_won() && self.now.placed.is_empty() {
            events.push(Event::Won { winners: next.winners() });
        } else if next.is_won() {
            events.push(Event::Placed { colour, place: self.now.placed.len() + 1 });
            self.dismiss_winners();
        }
        let entry =
            if usual == Ok(step) { Entry::Move(from) } else { Entry::MoveWith(from, step.roll) };
        Ok((entry, events))
    }
}
