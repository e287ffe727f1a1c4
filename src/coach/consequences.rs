//! What can be seen on the board after a play, from the side of whoever made it.

use super::threat::Threat;
use crate::bot::expert::distinct_throws;
use crate::rules::{ByColour, Colour, Move, Places, Plan, Position, Progress};
use crate::story::Play;

pub(super) struct Consequences {
    /// Whose pieces were moved.
    pub colour: Colour,
    pub before: Position,
    pub end: Position,
    plan: Plan,
    pub victims: Vec<(Colour, Progress)>,
    /// What each opponent could capture of this side's.
    pub threats: ByColour<Option<Threat>>,
    /// What this colour could capture of each opponent's.
    pub chases: ByColour<Option<Threat>>,
    /// Pips that took no piece forward: of dice that were lost, or past the goal.
    pub squares_wasted: u8,
}

impl Consequences {
    pub fn after(play: &Play) -> Self {
        let (before, end, colour) = (play.before, play.after(), play.before.mover());
        let is_opponent =
            |other| end.seated().contains(other) && end.rules().are_opponents(colour, other);
        let is_ally = |other| !end.rules().are_opponents(colour, other);
        let useful = |step: Move| match step.from {
            Progress::YARD => step.roll.pips(),
            _ if step.goes_round() => step.roll.pips(),
            from => from.to_go().saturating_sub(step.landing.to_go()),
        };
        let pips: u8 = play.hand.left().map(|roll| roll.pips()).sum();
        Self {
            colour,
            before,
            end,
            plan: play.plan,
            victims: play
                .parts()
                .flat_map(|(at, _, step)| Vec::from_iter(step.victims(&at)))
                .collect(),
            threats: ByColour::from_fn(|hunter| {
                is_opponent(hunter).then(|| Threat::of(&end, hunter, is_ally))?
            }),
            chases: ByColour::from_fn(|opponent| {
                is_opponent(opponent)
                    .then(|| Threat::of(&end, before.turn(), |prey| prey == opponent))?
            }),
            squares_wasted: pips - play.plan.moves().map(useful).sum::<u8>(),
        }
    }

    /// How many of the colour's pieces have come as far as `place`.
    pub fn count_from(&self, place: Progress) -> usize {
        self.end.pieces(self.colour).into_iter().flatten().filter(|&piece| piece >= place).count()
    }

    pub fn captures(&self, colour: Colour) -> bool {
        self.victims.iter().any(|&(victim, _)| victim == colour)
    }

    pub fn has_moved_from(&self, piece: (Colour, Progress)) -> bool {
        self.plan.moves().any(|step| (step.colour, step.from) == piece)
    }

    /// The smallest gap from `hunter` to one of our unprotected pieces, if two rolls can close it,
    /// and that piece.
    pub fn pursuit_by(&self, hunter: Colour) -> Option<(u8, Progress)> {
        self.in_the_open()
            .filter_map(|place| Some((self.gap(hunter, self.colour, place, 2)?, place)))
            .min()
    }

    /// The smallest gap from one of our pieces to an unprotected piece of `prey`.
    pub fn pursuit_of(&self, prey: Colour) -> Option<u8> {
        self.end
            .exposed(prey)
            .seen_by(prey)
            .filter_map(|place| self.gap(self.colour, prey, place, 2))
            .min()
    }

    /// The places of the pieces that have neither a safe square nor company.
    pub fn in_the_open(&self) -> Places {
        self.end.exposed(self.colour).seen_by(self.colour)
    }

    pub fn blockades(&self) -> Places {
        let is_blockade = |at: &Progress| {
            at.square(self.colour).is_some_and(|it| self.end.has_blockade(self.colour, it))
        };
        self.end
            .occupied(self.colour)
            .filter(is_blockade)
            .fold(Places::default(), |all, at| all | Places::only(at))
    }

    /// How many opposing pieces, in the yard too, have the square at `place` still ahead of them.
    pub fn pursuers_of(&self, place: Progress) -> u8 {
        let opponents = self
            .end
            .seated()
            .iter()
            .filter(|&other| self.end.rules().are_opponents(self.colour, other));
        let behind = |other: Colour| {
            let target = Places::only(place).squares(self.colour).seen_by(other).next();
            let has_to_pass = move |&at: &Progress| match self.end.is_home_closed(other) {
                true => target.is_some() && at <= Progress::LAST_ON_TRACK,
                false => target.is_some_and(|target| at < target && target >= Progress::START),
            };
            self.end.pieces(other).into_iter().flatten().filter(has_to_pass)
        };
        opponents.flat_map(behind).count() as u8
    }

    pub fn moves_piece_at_risk(&self) -> bool {
        self.end.rules().has_captures()
            && self
                .plan
                .moves()
                .any(|step| step.from != Progress::YARD && self.pursuers_of(step.to) > 0)
    }

    pub fn moves_only_in_column(&self) -> bool {
        self.plan.moves().all(|step| step.from > Progress::LAST_ON_TRACK)
    }

    /// The chance that the player's next throw can move anything on this board.
    pub fn chance_to_move(&self) -> f32 {
        let next = self.end.with_turn(self.before.turn());
        let can_move = |hand| next.throw(hand).is_ok_and(|turn| turn.moves().len() > 0);
        distinct_throws(next.rules()).into_iter().filter(|it| can_move(it.0)).map(|it| it.1).sum()
    }

    /// How many squares the nearest opposing piece of `behind` has to walk to that of `ahead` at
    /// `place`, if so many rolls can get it there.
    pub fn gap(&self, behind: Colour, ahead: Colour, place: Progress, rolls: u8) -> Option<u8> {
        self.end.rules().are_opponents(behind, ahead).then_some(())?;
        let (square, goes_round) = (place.square(ahead)?, self.end.is_home_closed(behind));
        let walkers = self.end.occupied(behind) & Places::TRACK;
        let arrives = |from: Progress, gap| {
            (goes_round || gap <= from.to_go())
                && from.walked(gap, goes_round).square(behind) == Some(square)
        };
        (1..=6 * rolls).find(|&gap| walkers.into_iter().any(|from| arrives(from, gap)))
    }
}
