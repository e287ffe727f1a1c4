//! Why one way to play a throw is better than another. The network gives no reasons, so these are
//! found by the rules alone. Each is true of the better play, and not of the other.

use std::mem::discriminant;

use super::consequences::Consequences;
use super::threat::{Odds, Threat, WAIT_IN_THE_YARD, percent, squares_come};
use crate::rules::{Colour, Progress};
use crate::story::Play;

/// What the better play achieves. "The other" is the worse play. In a pair of figures, the better
/// play's comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Wins,
    /// The other spares that piece, which had come so many squares.
    Captures {
        victim: Colour,
        squares: u8,
        opens_home: bool,
    },
    /// The other leaves a piece where it stood, in the hunter's reach.
    Escapes {
        hunter: Colour,
        odds: Odds,
    },
    /// The other puts a piece into the hunter's reach.
    Avoids {
        hunter: Colour,
        odds: Odds,
    },
    /// The hunter can capture after either, but is less likely to.
    LessensRisk {
        hunter: Colour,
        odds: [Odds; 2],
    },
    /// A piece can be captured after either, but one that has come fewer squares.
    RisksLess {
        hunter: Colour,
        squares: [u8; 2],
    },
    /// A capture of that colour's is likelier next time.
    Chases {
        prey: Colour,
        odds: [Odds; 2],
    },
    /// The other leaves a piece in the open so many squares ahead of the hunter, beyond one roll.
    KeepsDistance {
        hunter: Colour,
        gap: u8,
    },
    /// The other leaves more pieces in the open. So many opposing pieces have yet to pass one of
    /// them.
    Shelters {
        pursuers: u8,
    },
    /// It moves a piece that can still be captured, and the other one that is in its home column.
    Hurries,
    /// It has a piece so many squares behind one of that colour's in the open, and the other none
    /// as near.
    Follows {
        prey: Colour,
        gap: u8,
    },
    /// It has a blockade so many squares ahead of that colour, where the other has none.
    Blocks {
        other: Colour,
        gap: u8,
    },
    ComesOut,
    EntersHome,
    ReachesGoal,
    /// More of the next throws can be played.
    KeepsMoving {
        percents: [u8; 2],
    },
    /// It puts so many more squares of the dice to use.
    WastesLess {
        squares: u8,
    },
    /// No single thing tells the two apart.
    BestChance,
}

/// What a worse move overlooked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Danger,
    Capture,
    Chase,
    Yard,
    Blockade,
    Finish,
}

/// A reason with its rough worth in squares. The one that is worth most is shown.
type Weighed = Option<(f32, Reason)>;

impl Reason {
    /// Why `better` beats `other`. Both must be plays of the same throw.
    pub fn instead_of(better: &Play, other: &Play) -> Self {
        let (ours, theirs) = (&Consequences::after(better), &Consequences::after(other));
        let gains = |count: fn(&Consequences) -> usize, worth, reason| {
            (count(ours) > count(theirs)).then_some((worth, reason))
        };
        let reasons = [
            gains(|after| after.end.is_won().into(), f32::INFINITY, Self::Wins),
            capture(ours, theirs),
            safety(ours, theirs),
            chase(ours, theirs),
            distance(ours, theirs),
            shelter(ours, theirs),
            (ours.moves_piece_at_risk() && theirs.moves_only_in_column())
                .then_some((3.5, Self::Hurries)),
            pursuit(ours, theirs),
            blockade(ours, theirs),
            gains(|it| it.count_from(Progress::BEHIND_START), 5.0, Self::ComesOut),
            gains(
                |after| after.count_from(Progress::LAST_ON_TRACK.ahead(1)),
                5.5,
                Self::EntersHome,
            ),
            gains(|it| it.count_from(Progress::GOAL), 4.0, Self::ReachesGoal),
            mobility(ours, theirs),
            waste(ours, theirs),
        ];
        let best = reasons.into_iter().flatten().max_by(|a, b| a.0.total_cmp(&b.0));
        best.map_or(Self::BestChance, |it| it.1)
    }

    pub fn teaches_the_same_as(self, other: Self) -> bool {
        let lesson = |reason| match reason {
            Self::LessensRisk { hunter, .. } => Self::Avoids { hunter, odds: Odds::default() },
            _ => reason,
        };
        discriminant(&lesson(self)) == discriminant(&lesson(other))
    }

    /// Whose capture this reason is about.
    pub fn hunter(self) -> Option<Colour> {
        match self {
            Self::Escapes { hunter, .. }
            | Self::Avoids { hunter, .. }
            | Self::LessensRisk { hunter, .. }
            | Self::RisksLess { hunter, .. } => Some(hunter),
            _ => None,
        }
    }

    /// The kind of mistake that choosing the worse play was.
    pub fn mistake(self) -> Option<Mistake> {
        Some(match self {
            Self::Escapes { .. }
            | Self::Avoids { .. }
            | Self::LessensRisk { .. }
            | Self::RisksLess { .. }
            | Self::KeepsDistance { .. }
            | Self::Shelters { .. } => Mistake::Danger,
            Self::Captures { .. } => Mistake::Capture,
            Self::Chases { .. } | Self::Follows { .. } => Mistake::Chase,
            Self::ComesOut => Mistake::Yard,
            Self::Blocks { .. } => Mistake::Blockade,
            Self::Wins
            | Self::Hurries
            | Self::EntersHome
            | Self::ReachesGoal
            | Self::KeepsMoving { .. }
            | Self::WastesLess { .. } => Mistake::Finish,
            Self::BestChance => return None,
        })
    }
}

fn capture(ours: &Consequences, theirs: &Consequences) -> Weighed {
    let &(victim, place) =
        ours.victims.iter().filter(|it| !theirs.victims.contains(it)).max_by_key(|it| it.1)?;
    let worth = |after: &Consequences| {
        after
            .victims
            .iter()
            .map(|victim| f32::from(squares_come(victim.1)) + WAIT_IN_THE_YARD)
            .sum::<f32>()
    };
    let opens_home = theirs.end.is_home_closed(ours.colour);
    let reason = Reason::Captures { victim, squares: squares_come(place), opens_home };
    Some((worth(ours) - worth(theirs), reason)).filter(|weighed| weighed.0 > 0.0)
}

fn safety(ours: &Consequences, theirs: &Consequences) -> Weighed {
    let cost = |threat: Option<Threat>| threat.map_or(0.0, |it| it.cost);
    let saved = |hunter| cost(theirs.threats[hunter]) - cost(ours.threats[hunter]);
    let hunter = Colour::ALL.into_iter().max_by(|&a, &b| saved(a).total_cmp(&saved(b)))?;
    let (worth, risk) = (Colour::ALL.into_iter().map(saved).sum::<f32>(), theirs.threats[hunter]?);
    let (odds, squares) = (risk.odds(), squares_come(risk.prey.1));
    let reason = match ours.threats[hunter] {
        None if ours.has_moved_from(risk.prey)
            && theirs.before.occupied(risk.prey.0).contains(risk.prey.1) =>
        {
            Reason::Escapes { hunter, odds }
        }
        None => Reason::Avoids { hunter, odds },
        Some(own) if own.odds().percent < odds.percent => {
            Reason::LessensRisk { hunter, odds: [own.odds(), odds] }
        }
        Some(own) if own.prey.1 < risk.prey.1 => {
            Reason::RisksLess { hunter, squares: [squares_come(own.prey.1), squares] }
        }
        Some(_) => return None,
    };
    // A capture hurts its victim more than it helps any one of the others.
    (worth > 0.0).then_some((2.0 * worth, reason))
}

fn chase(ours: &Consequences, theirs: &Consequences) -> Weighed {
    let gain = |prey| {
        let (own, other) = (ours.chases[prey]?, theirs.chases[prey]);
        let odds = [own.odds(), other.map(Threat::odds).unwrap_or_default()];
        let worth = own.cost - other.map_or(0.0, |it| it.cost);
        // A play that captures the prey has not let it get away.
        (odds[0].percent > odds[1].percent && worth > 0.0 && !theirs.captures(prey))
            .then_some((0.6 * worth, Reason::Chases { prey, odds }))
    };
    Colour::ALL.into_iter().filter_map(gain).max_by(|a, b| a.0.total_cmp(&b.0))
}

fn distance(ours: &Consequences, theirs: &Consequences) -> Weighed {
    let gain = |hunter| {
        let (gap, place) =
            theirs.pursuit_by(hunter).filter(|_| ours.pursuit_by(hunter).is_none())?;
        Some((1.0 + f32::from(squares_come(place)) / 15.0, Reason::KeepsDistance { hunter, gap }))
    };
    Colour::ALL.into_iter().filter_map(gain).max_by(|a, b| a.0.total_cmp(&b.0))
}

fn shelter(ours: &Consequences, theirs: &Consequences) -> Weighed {
    let [own, other] = [ours, theirs].map(Consequences::in_the_open);
    let pursuers = (other - own).map(|place| theirs.pursuers_of(place)).max()?;
    (own.len() < other.len() && pursuers > 0).then_some((0.95, Reason::Shelters { pursuers }))
}

fn pursuit(ours: &Consequences, theirs: &Consequences) -> Weighed {
    Colour::ALL.into_iter().find_map(|prey| {
        let gap = ours
            .pursuit_of(prey)
            .filter(|_| theirs.pursuit_of(prey).is_none() && !theirs.captures(prey))?;
        Some((0.9, Reason::Follows { prey, gap }))
    })
}

fn blockade(ours: &Consequences, theirs: &Consequences) -> Weighed {
    let own = ours.blockades() - theirs.blockades();
    let ahead_of =
        |other| Some((own.filter_map(|at| ours.gap(other, ours.colour, at, 3)).min()?, other));
    let (gap, other) = Colour::ALL.into_iter().filter_map(ahead_of).min()?;
    Some(([8.0, 3.0, 0.8][usize::from(gap - 1) / 6], Reason::Blocks { other, gap }))
}

fn mobility(ours: &Consequences, theirs: &Consequences) -> Weighed {
    let chances = [ours, theirs].map(Consequences::chance_to_move);
    let percents = chances.map(percent);
    (percents[0] > percents[1])
        .then_some((9.0 * (chances[0] - chances[1]), Reason::KeepsMoving { percents }))
}

fn waste(ours: &Consequences, theirs: &Consequences) -> Weighed {
    let squares =
        theirs.squares_wasted.checked_sub(ours.squares_wasted).filter(|&saved| saved > 0)?;
    Some((squares.into(), Reason::WastesLess { squares }))
}
