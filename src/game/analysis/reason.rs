//! Something true and worth saying about a move. The network gives no reasons, so these are found
//! by the rules alone.

use super::threat::{hunter, prey, prey_in_hand};
use crate::rules::{Colour, Move, Position, Progress, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Wins,
    /// It captures that colour, and that opens the home.
    OpensHome(Colour),
    Captures(Colour),
    ReachesGoal,
    /// That colour could capture the piece with one throw, and after the move nobody can.
    Escapes(Colour),
    ComesOut,
    EntersHome,
    MakesBlockade,
    /// A square that the rules in force make safe.
    ReachesStar,
    /// The piece can then capture one of that colour's with the rest of the hand. Or it can with
    /// one throw, and could not before.
    Chases(Colour),
    /// Nobody can capture the piece where it lands, and that colour could after another move.
    Avoids(Colour),
    /// A star or a blockade keeps its piece, where another move would take it out.
    KeepsShelter,
    /// Nothing more can be said than that Expert likes it best.
    BestChance,
}

impl Reason {
    pub fn of(turn: &Turn<'_>, step: Move) -> Self {
        let (before, (after, rest)) = (turn.position(), turn.then(step));
        let (rules, victim) = (before.rules(), step.captures.iter().next());
        let Move { colour, from, to, .. } = step;
        let is_safe = hunter(&after, colour, to).is_none();
        let is_paired = |position: &Position, at: Progress| {
            at.square(colour).is_some_and(|square| position.has_blockade(colour, square))
        };
        let is_sheltered =
            |at: Progress| rules.shelters(at) || (is_paired(before, at) && rules.has_captures());
        let next_capture = rest.and_then(|hand| prey_in_hand(&Turn::new(&after, hand), to));
        let new_prey = prey(&after, colour, to).filter(|_| prey(before, colour, from).is_none());
        let risk = |other: Move| hunter(&turn.after(other), colour, other.to);

        let reasons = [
            after.is_won().then_some(Self::Wins),
            victim.filter(|_| before.is_home_closed(colour)).map(Self::OpensHome),
            victim.map(Self::Captures),
            (to == Progress::GOAL).then_some(Self::ReachesGoal),
            next_capture.map(Self::Chases),
            hunter(before, colour, from).filter(|_| is_safe).map(Self::Escapes),
            (from == Progress::YARD).then_some(Self::ComesOut),
            (from..to).contains(&Progress::LAST_ON_TRACK).then_some(Self::EntersHome),
            (is_paired(&after, to) && !is_paired(before, to)).then_some(Self::MakesBlockade),
            rules.shelters(to).then_some(Self::ReachesStar),
            new_prey.map(Self::Chases),
            turn.moves().find_map(risk).filter(|_| is_safe).map(Self::Avoids),
            (!is_sheltered(from) && turn.moves().any(|other| is_sheltered(other.from)))
                .then_some(Self::KeepsShelter),
        ];
        reasons.into_iter().flatten().next().unwrap_or(Self::BestChance)
    }
}
