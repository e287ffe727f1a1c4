//! Puzzles, found in bots' games that are seeded by the date. See `docs/coach.md`.

use sha2::{Digest, Sha256};

use super::{Decision, Reason};
use crate::bot::Level;
use crate::bot::expert::{Judge, Search};
use crate::game::{Dice, DiceKey};
use crate::rules::{Colour, Colours, Hand, Move, Position, Progress, Rules, Turn};
use crate::story::Play;

pub const PUZZLES_A_DAY: usize = 5;
/// Outside these chances of winning, the game is as good as decided.
const OPEN_GAME: std::ops::Range<f32> = 0.12..0.9;

/// From easy to hard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Difficulty {
    /// One of two moves, and much the better.
    Plain,
    /// Nothing can be captured, so the danger has to be seen.
    Quiet,
    /// Three or four moves.
    Crowded,
    /// A star, the goal or a capture tempts, and is wrong.
    Tempting,
    /// A capture is wrong.
    Poisoned,
}

impl Difficulty {
    /// Of a day's puzzle, from 0. After the five, all but the plainest come round again.
    pub fn of(number: usize) -> Self {
        let level = if number == 0 { 0 } else { 1 + (number - 1) % (PUZZLES_A_DAY - 1) };
        [Self::Plain, Self::Quiet, Self::Crowded, Self::Tempting, Self::Poisoned][level]
    }

    /// How far the answer is ahead of every other move, in chance of winning. Expert is wrong
    /// more often where it turns a tempting move down, so those need more.
    fn margin(self) -> f32 {
        [0.06, 0.035, 0.03, 0.045, 0.04][self as usize]
    }

    fn suits(self, puzzle: &Decision) -> bool {
        let moves = Vec::from_iter(puzzle.ranking.iter().filter_map(|it| it.plan.first()));
        let captures = |step: &Move| !step.captures.is_empty();
        let tempts = |step: &Move| captures(step) || step.to == Progress::GOAL || step.to.is_star();
        let is_of_its_kind = match self {
            Self::Plain => moves.len() == 2 && !tempts(&moves[1]),
            Self::Quiet => !moves.iter().any(captures) && !moves[1..].iter().any(tempts),
            Self::Crowded => moves.len() > 2 && !captures(&moves[0]),
            Self::Tempting => !tempts(&moves[0]) && moves.iter().any(tempts),
            Self::Poisoned => !captures(&moves[0]) && moves.iter().any(captures),
        };
        // Coming out is right so often that it would be the answer to most.
        let is_fresh =
            moves[0].from != Progress::YARD || matches!(self, Self::Plain | Self::Poisoned);
        is_of_its_kind
            && is_fresh
            && puzzle.margin() >= self.margin()
            && OPEN_GAME.contains(&puzzle.ranking[0].chance)
    }
}

/// Looks for one puzzle, in steps. It finds the same one on every device.
pub struct PuzzleSearch {
    difficulty: Difficulty,
    dice: Dice,
    opening: Position,
    position: Position,
    /// A choice that suits at a glance, and the search that is to confirm it.
    candidate: Option<(Position, Hand, Search)>,
}

impl PuzzleSearch {
    /// `day` is a date such as `2027-03-10`.
    pub fn new(day: &str, number: usize) -> Self {
        let seed: [u8; 32] = Sha256::digest(format!("{day} {number}")).into();
        let players = 2 + usize::from(seed[0] % 3);
        let seated = Colours::such_that(|it| {
            [Colour::Red, Colour::Yellow, Colour::Green, Colour::Blue][..players].contains(&it)
        });
        let opening =
            Position::opening(seated, Colour::Red, Rules::CLASSIC).expect("two to four can play");
        Self {
            difficulty: Difficulty::of(number),
            dice: Dice::new(DiceKey(seed)),
            opening,
            position: opening,
            candidate: None,
        }
    }

    /// Judges about `positions` more. A puzzle's `play` is its answer.
    pub fn advance(&mut self, judge: &mut impl Judge, positions: usize) -> Option<Decision> {
        let mut done = 0;
        while done < positions {
            let Some((before, hand, search)) = &mut self.candidate else {
                done += self.play_a_throw(judge);
                continue;
            };
            done += 1 + search.advance(judge, positions - done);
            if search.is_done() {
                let puzzle = solved(*before, *hand, search);
                self.candidate = None;
                if self.difficulty.suits(&puzzle) && can_be_explained(&puzzle) {
                    return Some(puzzle);
                }
            }
        }
        None
    }

    /// Returns how many positions that took.
    fn play_a_throw(&mut self, judge: &mut impl Judge) -> usize {
        let before = if self.position.is_won() { self.opening } else { self.position };
        let hand = Hand::of(self.dice.roll(before.turn()));
        let turn = Turn::new(&before, hand);
        self.position = Level::Normal
            .plan_without_weights(&turn)
            .0
            .first()
            .map_or_else(|| turn.pass().unwrap_or(before), |step| turn.after(step));
        let mut glance = Search::to_depth(&turn, 0);
        let judged = glance.advance(judge, usize::MAX);
        if glance.has_choice() && self.difficulty.suits(&solved(before, hand, &glance)) {
            self.candidate = Some((before, hand, Search::new(&turn)));
        }
        1 + judged
    }
}

/// Any throw as a puzzle, if it has a choice.
pub fn puzzle_at(turn: &Turn<'_>, judge: &mut impl Judge) -> Option<Decision> {
    let mut search = Search::new(turn);
    search.finish(judge);
    search.has_choice().then(|| solved(*turn.position(), turn.hand(), &search))
}

fn solved(before: Position, hand: Hand, search: &Search) -> Decision {
    let plan = search.best_plan().0;
    Decision { play: Play::imagined(before, hand, plan), ranking: search.ranking() }
}

/// Whichever wrong move is tried, there is something to say against it.
fn can_be_explained(puzzle: &Decision) -> bool {
    let against = |plan| Reason::instead_of(&puzzle.play, &Play { plan, ..puzzle.play });
    puzzle.ranking[1..].iter().all(|wrong| against(wrong.plan) != Reason::BestChance)
}
