//! Something true and worth saying about a move. The network gives no reasons, so these are found
//! by the rules alone.

use crate::rules::{ByColour, Colour, Move, Position, Progress, Roll, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Wins,
    Captures(Colour),
    ReachesGoal,
    /// That colour could capture the piece with one roll, and after the move nobody can.
    Escapes(Colour),
    ComesOut,
    EntersHome,
    MakesBlockade,
    ReachesStar,
    /// The piece can then capture one of that colour's with one roll, and could not before.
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
        let (before, after) = (turn.position(), turn.after(step));
        let Move { colour, from, to, .. } = step;
        let is_safe = hunter(&after, colour, to).is_none();
        let is_paired = |position: &Position, at: Progress| {
            at.square(colour).is_some_and(|square| position.has_blockade(colour, square))
        };
        let is_sheltered = |at: Progress| at.is_star() || is_paired(before, at);
        let prey = |position: &Position, at| {
            let own = moves_if_to_roll(position, colour).filter(move |it| it.from == at);
            own.flat_map(|it| it.captures.iter()).next()
        };
        let risk = |other: Move| hunter(&turn.after(other), colour, other.to);

        let reasons = [
            after.is_won().then_some(Self::Wins),
            step.captures.iter().next().map(Self::Captures),
            (to == Progress::GOAL).then_some(Self::ReachesGoal),
            hunter(before, colour, from).filter(|_| is_safe).map(Self::Escapes),
            (from == Progress::YARD).then_some(Self::ComesOut),
            (from..to).contains(&Progress::LAST_ON_TRACK).then_some(Self::EntersHome),
            (is_paired(&after, to) && !is_paired(before, to)).then_some(Self::MakesBlockade),
            to.is_star().then_some(Self::ReachesStar),
            prey(&after, to).filter(|_| prey(before, from).is_none()).map(Self::Chases),
            turn.moves().find_map(risk).filter(|_| is_safe).map(Self::Avoids),
            (!is_sheltered(from) && turn.moves().any(|other| is_sheltered(other.from)))
                .then_some(Self::KeepsShelter),
        ];
        reasons.into_iter().flatten().next().unwrap_or(Self::BestChance)
    }
}

/// An opponent who, if it were to roll, could capture the piece of `colour` at `place`.
fn hunter(position: &Position, colour: Colour, place: Progress) -> Option<Colour> {
    let square = place.square(colour)?;
    let mut moves = position.seated().iter().flat_map(|other| moves_if_to_roll(position, other));
    let capture =
        moves.find(|it| it.captures.contains(colour) && it.to.square(it.colour) == Some(square));
    capture.map(|it| it.colour)
}

/// Every move that any roll would give `colour`.
fn moves_if_to_roll(position: &Position, colour: Colour) -> impl Iterator<Item = Move> + use<> {
    let pieces = ByColour::from_fn(|colour| position.pieces(colour));
    let mut moves = Vec::new();
    if let Ok(position) = Position::new(pieces, colour, 0, position.rules()) {
        for turn in Roll::ALL.into_iter().filter_map(|roll| position.roll(roll).ok()) {
            moves.extend(turn.moves());
        }
    }
    moves.into_iter()
}
