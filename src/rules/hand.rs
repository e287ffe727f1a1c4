//! A throw's dice, and which of them have been played. A single die is a hand of one.

use std::fmt;
use std::str::FromStr;

use super::{BadRoll, DiceRule, Roll, Rules};

/// The dice of one throw, in the order in which they fell.
///
/// As text it is the dice still to play: `62`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hand {
    /// The entries after the first `count` repeat the last die.
    dice: [Roll; Self::MOST],
    count: u8,
    /// A bit for each die that has not been played.
    left: u8,
    /// A move of this hand has captured or reached the goal, and the rules give a throw for that.
    pub(super) has_earned_throw: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ThrowError {
    #[error(transparent)]
    Roll(#[from] BadRoll),
    #[error("'{0}' is not a throw: it takes one to three dice, written like 4, 62 or 661")]
    Length(String),
    #[error("'{0}' is not a throw under dice=one: that is a single die")]
    NotOne(Hand),
    #[error("'{0}' is not a throw under dice=two: that is two dice, like 62")]
    NotTwo(Hand),
    #[error(
        "'{0}' is not a throw under dice=gathered: a six, and only a six, is followed by another \
         roll, up to three dice, like 4, 62 or 661"
    )]
    NotGathered(Hand),
    #[error(transparent)]
    GameOver(#[from] super::GameOver),
}

impl Hand {
    /// No throw has more dice.
    pub const MOST: usize = 3;

    #[inline]
    pub const fn of(roll: Roll) -> Self {
        Self { dice: [roll; Self::MOST], count: 1, left: 1, has_earned_throw: false }
    }

    /// All the dice that were thrown, played or not.
    #[inline]
    pub fn thrown(&self) -> &[Roll] {
        &self.dice[..self.count.into()]
    }

    /// The dice still to play.
    pub fn left(self) -> impl Iterator<Item = Roll> {
        (0..Self::MOST).filter(move |&die| self.holds(die)).map(move |die| self.dice[die])
    }

    /// Whether the die at this index of [`Hand::thrown`] is still to play.
    #[inline]
    pub fn holds(self, die: usize) -> bool {
        die < Self::MOST && self.left >> die & 1 == 1
    }

    /// Whether no die has been played yet.
    pub fn is_whole(self) -> bool {
        self.left.count_ones() == u32::from(self.count)
    }

    /// Whether the throw is what a six is in classic play: a six, a double six or three sixes.
    #[inline]
    pub fn is_all_sixes(self) -> bool {
        // No throw has a six on each side of another number.
        (self.dice[0] == Roll::SIX) & (self.dice[2] == Roll::SIX)
    }

    /// The hand that results from adding `roll` to a throw, which may have `begun` already.
    pub(crate) fn with(begun: Option<Self>, roll: Roll) -> Self {
        begun.map_or(Self::of(roll), |hand| hand.and(roll))
    }

    /// Adds a die. The hand must not be full.
    pub(crate) fn and(mut self, roll: Roll) -> Self {
        self.dice[self.count.into()..].fill(roll);
        self.left |= 1 << self.count;
        self.count += 1;
        self
    }

    #[inline]
    pub(super) fn is_used_up(self) -> bool {
        self.left == 0
    }

    /// The first and the last unplayed die. No throw has three different numbers, so these are all
    /// that it has.
    #[inline]
    pub(super) fn numbers(self) -> [Roll; 2] {
        [self.dice[self.left.trailing_zeros() as usize], self.dice[self.left.ilog2() as usize]]
    }

    /// After a move with `roll`, which is one of [`Hand::numbers`].
    #[inline]
    pub(crate) fn without(mut self, roll: Roll) -> Self {
        let first = self.left.trailing_zeros();
        let die = if self.dice[first as usize] == roll { first } else { self.left.ilog2() };
        self.left &= !(1 << die);
        self
    }
}

impl From<Roll> for Hand {
    fn from(roll: Roll) -> Self {
        Self::of(roll)
    }
}

impl Rules {
    /// Makes a throw, asking `roll` for each of its dice.
    pub fn throw(self, mut roll: impl FnMut() -> Roll) -> Hand {
        let mut hand = Hand::of(roll());
        while self.wants_another_die(hand) {
            hand = hand.and(roll());
        }
        hand
    }

    /// Every throw that can fall, with its chance. `62` and `26` are two.
    pub fn throws(self) -> impl Iterator<Item = (Hand, f32)> {
        let and_another = move |hand: Hand| {
            let goes_on = self.wants_another_die(hand);
            let rolls = Roll::ALL.into_iter().take(if goes_on { 6 } else { 1 });
            rolls.map(move |roll| if goes_on { hand.and(roll) } else { hand })
        };
        let hands = Roll::ALL.into_iter().map(Hand::of).flat_map(and_another).flat_map(and_another);
        hands.map(|hand| (hand, 1.0 / f32::from(6_u8.pow(hand.count.into()))))
    }

    pub fn has_several_dice(self) -> bool {
        self.dice != DiceRule::One
    }

    /// Whether these dice are only the beginning of a throw.
    pub(crate) fn wants_another_die(self, hand: Hand) -> bool {
        match self.dice {
            DiceRule::One => false,
            DiceRule::Gathered => hand.is_all_sixes() && usize::from(hand.count) < Hand::MOST,
            DiceRule::Two => hand.count < 2,
        }
    }

    pub(super) fn check_throw(self, hand: Hand) -> Result<(), ThrowError> {
        let mut dice = hand.thrown().iter().copied();
        if self.throw(|| dice.next().unwrap_or(Roll::ONE)).thrown() == hand.thrown() {
            return Ok(());
        }
        Err(match self.dice {
            DiceRule::One => ThrowError::NotOne(hand),
            DiceRule::Gathered => ThrowError::NotGathered(hand),
            DiceRule::Two => ThrowError::NotTwo(hand),
        })
    }
}

impl FromStr for Hand {
    type Err = ThrowError;

    fn from_str(text: &str) -> Result<Self, ThrowError> {
        if !(1..=Self::MOST).contains(&text.chars().count()) {
            return Err(ThrowError::Length(text.to_owned()));
        }
        let dice: Vec<Roll> = text.matches(|_| true).map(str::parse).collect::<Result<_, _>>()?;
        Ok(dice[1..].iter().copied().fold(Self::of(dice[0]), Self::and))
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.left().try_for_each(|roll| roll.fmt(f))
    }
}
