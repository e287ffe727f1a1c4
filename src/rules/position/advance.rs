//! How a move or a pass changes a position, and who throws next.

use super::Position;
use crate::rules::{GameOver, Hand, Move, Places, Progress, Roll, Turn};

const TRIES: u8 = 3;

impl Position {
    /// Plays `roll` in place, for simulations that need no earlier position. Given the number of
    /// moves, `pick` answers with the index of one; too high an index means the last. A pass
    /// does not ask it. The roll is a hand of one, whatever the rules say of dice.
    #[inline(always)]
    pub fn advance(
        &mut self,
        roll: Roll,
        pick: impl FnOnce(usize) -> usize,
    ) -> Result<(), GameOver> {
        let turn = self.roll(roll)?;
        match turn.movable[0].pick(pick).map(|from| turn.move_from(from, roll)) {
            Some(step) => _ = self.make(step, Hand::of(roll)),
            None => self.pass(Hand::of(roll)),
        }
        Ok(())
    }

    /// Whether `hand` is the third six, double six or gathered six, and so moves nothing.
    #[inline(always)]
    pub(in crate::rules) fn voids(&self, hand: Hand) -> bool {
        let is_third = (self.sixes == 2) | (hand.thrown().len() == Hand::MOST);
        hand.is_all_sixes() & is_third & self.rules.voids_third_six
    }

    /// Returns the rest of the hand, if any of it can be played. Otherwise the throw is over.
    #[inline(always)]
    pub(in crate::rules) fn make(&mut self, step: Move, hand: Hand) -> Option<Hand> {
        let rest = self.move_piece(step, hand);
        if !rest.is_used_up() && self.can_play(rest) {
            return Some(rest);
        }
        let is_six = rest.is_all_sixes();
        self.end_throw(is_six, is_six | rest.has_earned_throw);
        None
    }

    /// A capture is a branch of its own, so that the processor can begin the next turn without
    /// waiting to learn whether this one makes one.
    #[inline(always)]
    pub(in crate::rules) fn move_piece(&mut self, step: Move, hand: Hand) -> Hand {
        let mut rest = hand.without(step.roll);
        // A needless store here would stall the next read of the turn, which lies beside it.
        if self.rules.has_three_tries {
            self.tries = 0;
        }
        if step.captures.is_empty() {
            self.shift(step.colour, step.from, step.landing);
            rest.has_earned_throw |= (step.landing == Progress::GOAL) & self.rules.goal_earns_roll;
        } else {
            rest.has_earned_throw |= self.capture(step);
        }
        rest
    }

    #[inline]
    pub(in crate::rules) fn pass(&mut self, hand: Hand) {
        let is_void = self.voids(hand);
        let six_rolls_again = hand.is_all_sixes() & self.rules.dead_six_rolls_again & !is_void;
        let mut tries_again = false;
        if self.rules.has_three_tries && !six_rolls_again {
            tries_again = !is_void && self.tries_left() > 1;
            self.tries = if tries_again { self.tries + 1 } else { 0 };
        }
        self.end_throw(six_rolls_again, six_rolls_again | tries_again);
    }

    /// How many tries the colour to roll has left, with the next one. 0 where tries do not apply.
    pub fn tries_left(&self) -> u8 {
        let on_its_way = Places::between(Progress::BEHIND_START, Progress::LAST_IN_HOME_COLUMN);
        let is_waiting = (self.occupied(self.mover()) & on_its_way).is_empty();
        if self.rules.has_three_tries && is_waiting { TRIES - self.tries } else { 0 }
    }

    #[inline(never)]
    fn can_play(&self, rest: Hand) -> bool {
        !self.is_won() && !Turn::new(self, rest).is_stuck()
    }

    /// Returns whether that earns a throw.
    #[cold]
    fn capture(&mut self, step: Move) -> bool {
        self.shift(step.colour, step.from, step.to);
        for victim in step.captures.iter() {
            for place in Places::only(step.landing).squares(step.colour).seen_by(victim) {
                self.shift(victim, place, Progress::YARD);
            }
        }
        self.closed = self.closed.without(step.colour);
        if self.rules.has_teams() {
            self.closed = self.closed.without(step.colour.opposite());
        }
        self.rules.capture_earns_roll || (step.to == Progress::GOAL && self.rules.goal_earns_roll)
    }

    /// Lets the same colour throw again, or else the next one.
    #[inline(always)]
    fn end_throw(&mut self, is_six: bool, throws_again: bool) {
        if self.is_won() {
            self.sixes = 0;
            return;
        }
        let next = self.seated.next_after(self.turn);
        self.turn = std::hint::select_unpredictable(throws_again, self.turn, next);
        self.sixes = (self.sixes + 1) * u8::from(is_six & self.rules.voids_third_six);
    }
}
