//! What a colour could capture with its next throw.

use crate::bot::expert::distinct_throws;
use crate::rules::{Colour, Position, Progress};
use crate::story::Play;

/// What one colour could capture of the other side's, if it were to roll.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Threat {
    pub hunter: Colour,
    /// The chance that it can capture anything, from 0 to 1.
    pub chance: f32,
    /// With one die, whether each of its faces captures.
    pub faces: [bool; 6],
    /// The piece in its reach that has come furthest, and a throw that captures it.
    pub prey: (Colour, Progress),
    pub play: Play,
    /// The squares that the other side can expect to lose.
    pub cost: f32,
}

/// How likely a capture is with one throw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Odds {
    pub percent: u8,
    /// With one die, whether each of its faces captures. With several, none is set.
    pub faces: [bool; 6],
}

/// Rounds a chance to a percentage, which is never 0 for something that can happen.
pub fn percent(chance: f32) -> u8 {
    ((100.0 * chance).round() as u8).max((chance > 0.0).into())
}

/// Being sent back costs a piece's squares, and about this many for the wait in the yard.
pub const WAIT_IN_THE_YARD: f32 = 15.0;

/// How far a piece has come. Coming out is one square.
pub fn squares_come(place: Progress) -> u8 {
    Progress::YARD.to_go() - place.to_go()
}

impl Threat {
    pub fn odds(self) -> Odds {
        Odds { percent: percent(self.chance), faces: self.faces }
    }
    /// What `hunter` threatens against the colours that pass `is_prey`.
    pub fn of(
        position: &Position,
        hunter: Colour,
        is_prey: impl Fn(Colour) -> bool,
    ) -> Option<Self> {
        let before = position.with_turn(hunter);
        let mut threat: Option<Self> = None;
        for (hand, chance) in distinct_throws(position.rules()) {
            let mut captures = Vec::new();
            before.throw(hand).ok()?.each_plan(|plan, _| {
                let victims = plan.moves().flat_map(|step| step.victims(&before));
                captures.extend(victims.filter(|it| is_prey(it.0)).map(|prey| (prey, plan)));
            });
            let Some((prey, plan)) = captures.into_iter().max_by_key(|it| it.0.1) else { continue };
            let play = Play::imagined(before, hand, plan);
            let all = threat.get_or_insert(Self {
                hunter,
                chance: 0.0,
                faces: [false; 6],
                prey,
                play,
                cost: 0.0,
            });
            all.chance += chance;
            all.faces[usize::from(hand.thrown()[0].pips()) - 1] |=
                !position.rules().has_several_dice();
            all.cost += chance * (f32::from(squares_come(prey.1)) + WAIT_IN_THE_YARD);
            if prey.1 > all.prey.1 {
                (all.prey, all.play) = (prey, play);
            }
        }
        threat
    }
}
