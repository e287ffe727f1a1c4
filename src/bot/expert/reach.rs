//! Where a colour's pieces can get to in the next few rolls.

use crate::rules::{Colour, Places, Position, Progress, Squares};

/// The squares that are reached in at least one way, and in at least two.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub once: Squares,
    pub twice: Squares,
}

impl Tally {
    fn of(landings: impl Iterator<Item = Places>, colour: Colour) -> Self {
        let none = (Places::default(), Places::default());
        let (once, twice) = landings.fold(none, |(once, twice), it| (once | it, twice | once & it));
        Self { once: once.squares(colour), twice: twice.squares(colour) }
    }

    pub fn add(&mut self, other: Self) {
        self.twice = self.twice | other.twice | self.once & other.once;
        self.once = self.once | other.once;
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
}

impl Reach {
    pub fn of(position: &Position, colour: Colour) -> Self {
        let occupied = position.occupied(colour);
        let (walkers, barriers) = (occupied & Places::TRACK, position.barriers(colour));
        let mut front = walkers;
        let near = (0..6).map(|_| {
            front = front.along_track(1) - barriers;
            front
        });
        let near = Tally::of(near, colour);

        let entering = Places::only(Progress::START).when(occupied.contains(Progress::YARD));
        let after_a_six = walkers.along_track(6) | entering;
        let within_a_roll =
            |from: Places| Tally::of((1..=6).map(|steps| from.along_track(steps)), colour);
        let mut far = within_a_roll(after_a_six);
        far.add(Tally { once: within_a_roll(walkers).once - near.once, twice: Squares::NONE });
        Self { near, far, distant: within_a_roll(after_a_six.along_track(6)) }
    }

    pub fn add(&mut self, other: Self) {
        self.near.add(other.near);
        self.far.add(other.far);
        self.distant.add(other.distant);
    }
}
