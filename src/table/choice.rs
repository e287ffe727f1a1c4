use std::cmp::Reverse;

use crate::rules::{Colours, Move, Plan, Progress, Roll, Turn};
use crate::story::Play;

/// What one piece can do with one die or with the whole hand, and what comes of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    /// The first of its moves.
    pub step: Move,
    pub effect: Effect,
    moves: Plan,
}

/// The most notable thing about a move. The more notable come first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Capture,
    Goal,
    /// It would capture, but must go on with the rest of the hand.
    CountOn,
    Round,
    Bounce,
    Out,
    HomeColumn,
    Blockade,
    Safe,
    Walk,
}

/// Which of the dice a person means to play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DiceChoice {
    Die(Roll),
    /// All that are left, on one piece.
    Whole,
}

impl Choice {
    /// A choice for each piece that can move. It uses the dice that were picked up if it can, and
    /// otherwise another die.
    pub fn all(turn: &Turn<'_>, dice_choice: DiceChoice) -> Vec<Self> {
        let choice = |from| {
            let chosen_dice = match dice_choice {
                DiceChoice::Die(roll) => {
                    turn.find_with(from, roll).ok().map(|it| Self::new(turn, it))
                }
                DiceChoice::Whole => Self::of_whole_hand(turn, from),
            };
            chosen_dice.or_else(|| Some(Self::new(turn, turn.find(from).ok()?)))
        };
        turn.position().occupied(turn.position().mover()).filter_map(choice).collect()
    }

    pub fn new(turn: &Turn<'_>, step: Move) -> Self {
        Self { step, effect: Effect::of(turn, step), moves: Plan::default().and(step) }
    }

    /// Of the orders in which the piece at `from` can take all the dice, the first that captures
    /// most.
    pub(super) fn of_whole_hand(turn: &Turn<'_>, from: Progress) -> Option<Self> {
        let whole = |step: Move| {
            let first = Self::new(turn, step);
            let (next, Some(rest)) = turn.then(step) else {
                return (turn.hand().left().count() == 1).then_some(first);
            };
            let then = Self::of_whole_hand(&Turn::new(&next, rest), step.to)
                .filter(|then| then.step.colour == step.colour)?;
            let effect = match (first.effect, then.effect) {
                (Effect::Capture, _)
                | (Effect::Out | Effect::Round | Effect::CountOn, Effect::Walk) => first.effect,
                (Effect::HomeColumn, Effect::Walk) => Effect::HomeColumn,
                _ => then.effect,
            };
            Some(Self { step, effect, moves: then.moves().fold(first.moves, Plan::and) })
        };
        let orders = turn.moves().filter(|step| step.from == from).filter_map(whole);
        orders
            .min_by_key(|plan| Reverse(plan.moves().map(|step| step.captures.len()).sum::<usize>()))
    }

    /// What each piece did with a throw.
    pub fn of_play(play: &Play) -> Vec<Self> {
        let of_piece = |moves: Plan| {
            let (at, hand, last) =
                play.parts().find(|part| Some(part.2) == moves.moves().last())?;
            Some(Self {
                step: moves.first()?,
                effect: Effect::of(&Turn::new(&at, hand), last),
                moves,
            })
        };
        play.by_piece().into_iter().filter_map(of_piece).collect()
    }

    pub fn moves(self) -> impl Iterator<Item = Move> {
        self.moves.moves()
    }

    /// The dice that it uses.
    pub fn dice_choice(self) -> DiceChoice {
        if self.moves().count() > 1 { DiceChoice::Whole } else { DiceChoice::Die(self.step.roll) }
    }

    /// Each place that the dice take the piece over, ending with [`Choice::landing`].
    pub fn walk(self) -> impl Iterator<Item = Progress> {
        self.moves().flat_map(Move::walk)
    }

    /// Where the dice take the piece. A capture may send it on to the goal.
    pub fn landing(self) -> Progress {
        self.moves().last().unwrap_or(self.step).landing
    }

    pub fn victims(self) -> Colours {
        Colours::such_that(|colour| self.moves().any(|step| step.captures.contains(colour)))
    }
}

impl Effect {
    fn of(turn: &Turn<'_>, step: Move) -> Self {
        match step.to.square(step.colour) {
            _ if !step.captures.is_empty() => Self::Capture,
            _ if step.to == Progress::GOAL => Self::Goal,
            _ if !step.spares.is_empty() => Self::CountOn,
            _ if step.goes_round() => Self::Round,
            _ if step.bounces() => Self::Bounce,
            _ if step.from == Progress::YARD => Self::Out,
            None if step.from <= Progress::LAST_ON_TRACK => Self::HomeColumn,
            Some(square) if turn.after(step).has_blockade(step.colour, square) => Self::Blockade,
            _ if turn.position().rules().shelters(step.to) => Self::Safe,
            _ => Self::Walk,
        }
    }

    pub fn name(self) -> &'static str {
        const NAMES: [&str; 10] = [
            "capture", "goal", "count-on", "round", "bounce", "out", "column", "blockade", "safe",
            "walk",
        ];
        NAMES[self as usize]
    }
}
