use crate::rules::{Move, Progress, Turn};

/// A legal move, and what it does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub step: Move,
    pub effect: Effect,
}

/// The most notable thing about a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Capture,
    Goal,
    Out,
    HomeColumn,
    Blockade,
    Safe,
    Walk,
}

impl Choice {
    pub fn all(turn: &Turn<'_>) -> Vec<Self> {
        turn.moves().map(|step| Self::new(turn, step)).collect()
    }

    pub fn new(turn: &Turn<'_>, step: Move) -> Self {
        let effect = match step.to.square(step.colour) {
            _ if !step.captures.is_empty() => Effect::Capture,
            _ if step.to == Progress::GOAL => Effect::Goal,
            _ if step.from == Progress::YARD => Effect::Out,
            None if step.from <= Progress::LAST_ON_TRACK => Effect::HomeColumn,
            Some(square) if turn.after(step).has_blockade(step.colour, square) => Effect::Blockade,
            _ if step.to.is_star() => Effect::Safe,
            _ => Effect::Walk,
        };
        Self { step, effect }
    }
}

impl Effect {
    pub fn name(self) -> &'static str {
        ["capture", "goal", "out", "column", "blockade", "safe", "walk"][self as usize]
    }
}
