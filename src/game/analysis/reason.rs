//! Something true and worth saying about a move. The network gives no reasons, so these are found
//! by the rules alone.

use super::Play;
use super::threat::{hunter, prey, prey_in_hand};
use crate::rules::{Colour, Move, Plan, Position, Progress, Turn};

/// The more telling come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
        let journey = |step| Journey::of(Plan::default().and(step), turn.after(step));
        let others: Vec<Journey> = turn.moves().filter_map(journey).collect();
        let reason =
            journey(step).map_or(Self::BestChance, |it| it.reason(turn.position(), &others));
        let (after, rest) = turn.then(step);
        let next_capture = rest.and_then(|hand| prey_in_hand(&Turn::new(&after, hand), step.to));
        next_capture.filter(|_| reason > Self::ReachesGoal).map_or(reason, Self::Chases)
    }

    /// The best that can be said of what `better` does otherwise than `played`, with the same throw.
    pub fn instead_of(better: &Play, played: &Play) -> Self {
        let [own, others] = [(better, played), (played, better)].map(|(play, other)| {
            let (after, shared) = (play.after(), other.by_piece());
            let differing = play.by_piece().into_iter().filter(|moves| !shared.contains(moves));
            Vec::from_iter(differing.filter_map(|it| Journey::of(it, after)))
        });
        let reasons = own.iter().map(|journey| journey.reason(&better.before, &others));
        reasons.min().unwrap_or(Self::BestChance)
    }
}

/// What one piece does, with one die or with several, and the position that it is then in.
struct Journey {
    colour: Colour,
    from: Progress,
    to: Progress,
    victim: Option<Colour>,
    after: Position,
}

impl Journey {
    /// `None` for no moves.
    fn of(moves: Plan, after: Position) -> Option<Self> {
        let (Move { colour, from, .. }, last) = moves.first().zip(moves.moves().last())?;
        let victim = moves.moves().find_map(|step| step.captures.iter().next());
        Some(Self { colour, from, to: last.to, victim, after })
    }

    /// `others` could have been made in its place.
    fn reason(&self, before: &Position, others: &[Self]) -> Reason {
        let (&Self { colour, from, to, victim, ref after }, rules) = (self, before.rules());
        let is_safe = hunter(after, colour, to).is_none();
        let is_paired = |position: &Position, at: Progress| {
            at.square(colour).is_some_and(|square| position.has_blockade(colour, square))
        };
        let is_sheltered = |position: &Position, at: Progress| {
            (rules.shelters(at) && position.occupied(colour).contains(at))
                || (is_paired(position, at) && rules.has_captures())
        };
        let stays_sheltered =
            |it: &Self| is_sheltered(before, it.from) && is_sheltered(after, it.from);
        let new_prey = prey(after, colour, to).filter(|_| prey(before, colour, from).is_none());
        let risk = |other: &Self| hunter(&other.after, other.colour, other.to);

        let reasons = [
            after.is_won().then_some(Reason::Wins),
            victim.filter(|_| before.is_home_closed(colour)).map(Reason::OpensHome),
            victim.map(Reason::Captures),
            (to == Progress::GOAL).then_some(Reason::ReachesGoal),
            hunter(before, colour, from).filter(|_| is_safe).map(Reason::Escapes),
            (from == Progress::YARD).then_some(Reason::ComesOut),
            (from..to).contains(&Progress::LAST_ON_TRACK).then_some(Reason::EntersHome),
            (is_paired(after, to) && !is_paired(before, to)).then_some(Reason::MakesBlockade),
            rules.shelters(to).then_some(Reason::ReachesStar),
            new_prey.map(Reason::Chases),
            others.iter().find_map(risk).filter(|_| is_safe).map(Reason::Avoids),
            (!is_sheltered(before, from) && others.iter().any(stays_sheltered))
                .then_some(Reason::KeepsShelter),
        ];
        reasons.into_iter().flatten().next().unwrap_or(Reason::BestChance)
    }
}
