//! Where a colour's pieces can get to in the next few rolls.

use std::ops::{BitAnd, BitOr};

use crate::rules::{Colour, Places, Position, Progress, Square, Squares};

const LAP: u8 = 52;

/// The squares that can be reached at all, and those that can be reached in two ways or more.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally<Set = Squares> {
    pub once: Set,
    pub twice: Set,
}

impl<Set: Copy + Default + BitOr<Output = Set> + BitAnd<Output = Set>> Tally<Set> {
    fn of(once: Set) -> Self {
        Self { once, twice: Set::default() }
    }

    pub fn and(self, other: Self) -> Self {
        let twice = self.twice | other.twice | self.once & other.once;
        Self { once: self.once | other.once, twice }
    }

    fn map<Other>(self, change: impl Fn(Set) -> Other) -> Tally<Other> {
        Tally { once: change(self.once), twice: change(self.twice) }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Reach {
    /// With the next roll.
    pub near: Tally,
    /// With two rolls, or with one if a blockade opens. Leaving the yard counts as a roll.
    pub far: Tally,
    /// 13 to 18 squares on.
    pub distant: Tally,
    /// At any distance, for the pieces that are out.
    pub ever: Tally,
}

impl Reach {
    #[inline]
    pub fn of(position: &Position, colour: Colour, pieces: [Progress; 4]) -> Self {
        let occupied = position.occupied(colour);
        let (walkers, barriers) = (occupied & Places::TRACK, position.barriers(colour));
        let second_lap = Places::TRACK.when(position.is_home_closed(colour));
        let ahead =
            |from: Places, steps| from.along_track(steps) | from.back(LAP - steps) & second_lap;
        let within_a_roll = |from: Places| {
            let [one, two, three] = [ahead(from, 1), ahead(from, 2), ahead(from, 3)];
            let half = Tally::of(one).and(Tally::of(two)).and(Tally::of(three));
            half.and(half.map(|it| ahead(it, 3)))
        };
        let entering = Places::only(Progress::START).when(occupied.contains(Progress::YARD));
        let entering_captures = !position.rules().is_safe(Square::start_of(colour));

        let (mut near, mut front) = (Tally::of(entering.when(entering_captures)), walkers);
        for _ in 0..6 {
            front = ahead(front, 1) - barriers;
            near = near.and(Tally::of(front));
        }
        let after_a_six = ahead(walkers, 6) | entering;
        let far =
            within_a_roll(after_a_six).and(Tally::of(within_a_roll(walkers).once - near.once));
        let ever = pieces.into_iter().fold(Tally::default(), |ever, piece| {
            let way = Places::between(piece.ahead(1), Progress::GOAL) | second_lap;
            ever.and(Tally::of(way.when(piece != Progress::YARD)))
        });

        let on_board = |tally: Tally<Places>| tally.map(|places| places.squares(colour));
        Self {
            near: on_board(near),
            far: on_board(far),
            distant: on_board(within_a_roll(ahead(after_a_six, 6))),
            ever: on_board(ever),
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.near = self.near.and(other.near);
        self.far = self.far.and(other.far);
        self.distant = self.distant.and(other.distant);
        self.ever = self.ever.and(other.ever);
    }
}
