//! Sets of places as bits, which let the move generator treat all four pieces at once.

use std::ops::{BitAnd, BitOr, Sub};

use super::{Colour, Progress, Square};

const TRACK_BITS: u64 = (1 << Square::COUNT) - 1;

/// Squares of the shared track.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Squares(u64);

impl Squares {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(TRACK_BITS);
    pub const STARTS: Self = Self(1 | 1 << 13 | 1 << 26 | 1 << 39);
    pub const STARS: Self = {
        let (mut bits, mut number) = (0, 0);
        while number < Square::COUNT {
            bits |= (Square::start_of(Colour::Red).ahead(number).is_star() as u64) << number;
            number += 1;
        }
        Self(bits)
    };

    pub fn contains(self, square: Square) -> bool {
        self.0 >> square.number() & 1 == 1
    }

    /// The same squares as places on the way of `colour`.
    pub fn seen_by(self, colour: Colour) -> Places {
        Places(
            rotate(self.0, Square::COUNT - behind_start(colour)) << Progress::BEHIND_START.rank(),
        )
    }
}

/// Places on one colour's way, from its yard to the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Places(u64);

impl Places {
    pub const TRACK: Self = Self::between(Progress::BEHIND_START, Progress::LAST_ON_TRACK);

    /// From `first` to `last`, both included.
    pub const fn between(first: Progress, last: Progress) -> Self {
        Self((2 << last.rank()) - (1 << first.rank()))
    }

    pub const fn only(place: Progress) -> Self {
        Self(1 << place.rank())
    }

    /// This set, or the empty one, without a branch.
    pub const fn when(self, condition: bool) -> Self {
        Self(self.0 * condition as u64)
    }

    pub const fn contains(self, place: Progress) -> bool {
        self.0 >> place.rank() & 1 == 1
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Bit `n` stands for the place of rank `n`.
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// Each place moved `steps` towards the goal, as long as that keeps it on the track.
    pub fn along_track(self, steps: u8) -> Self {
        Self(self.0 << steps) & Self::TRACK
    }

    /// The first places of the track, as they lie ahead of a piece that goes round again.
    pub const fn a_lap_on(self) -> Self {
        Self(self.0 << Square::COUNT)
    }

    /// Each place moved `steps` towards the yard.
    pub const fn back(self, steps: u8) -> Self {
        Self(self.0 >> steps)
    }

    /// All the places before the single place that this set holds.
    pub const fn before(self) -> Self {
        Self(self.0 - 1)
    }

    /// The places from which a walk of `steps` would touch one of these.
    #[inline]
    pub fn approaches(self, steps: u8) -> Self {
        // Widening the span three times covers any roll without a loop that depends on it.
        const MORE: [[u8; 3]; 6] =
            [[0, 0, 0], [1, 0, 0], [1, 1, 0], [1, 2, 0], [1, 2, 1], [1, 2, 2]];
        let widen = |reached: Self, more| reached | reached.back(more);
        MORE[usize::from(steps - 1)].into_iter().fold(self.back(1), widen)
    }

    /// One of at most four places, by the index that `choose` gives for their number.
    #[inline]
    pub fn pick(self, choose: impl FnOnce(usize) -> usize) -> Option<Progress> {
        if self.is_empty() {
            return None;
        }
        // The count is as random as the dice, so a loop over it would be mispredicted.
        let without_lowest = |bits: u64| bits & bits.wrapping_sub(1);
        let mut rests = [self.0; 4];
        for index in 1..4 {
            rests[index] = without_lowest(rests[index - 1]);
        }
        let count = rests.iter().map(|&rest| usize::from(rest != 0)).sum();
        Self(rests[choose(count).min(count - 1) % 4]).next()
    }

    /// The track squares under these places of `colour`.
    pub fn squares(self, colour: Colour) -> Squares {
        let track = (self & Self::TRACK).0 >> Progress::BEHIND_START.rank();
        Squares(rotate(track, behind_start(colour)))
    }
}

/// Yields the places in rising order.
impl Iterator for Places {
    type Item = Progress;

    fn next(&mut self) -> Option<Progress> {
        let lowest = (self.0 != 0).then(|| Progress::from_rank(self.0.trailing_zeros() as u8));
        self.0 &= self.0.wrapping_sub(1);
        lowest
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Places {}

#[inline]
fn behind_start(colour: Colour) -> u8 {
    const SQUARES: &[u8; 4] = &[51, 12, 25, 38];
    SQUARES[colour as usize]
}

fn rotate(squares: u64, clockwise: u8) -> u64 {
    (squares << clockwise | squares >> (Square::COUNT - clockwise)) & TRACK_BITS
}

macro_rules! set_operators {
    ($($set:ident),*) => {$(
        impl BitOr for $set {
            type Output = Self;
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl BitAnd for $set {
            type Output = Self;
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl Sub for $set {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }
    )*};
}

set_operators!(Squares, Places);
