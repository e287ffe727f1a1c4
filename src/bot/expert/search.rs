//! Expectimax over the next rolls, in steps small enough to take between two frames.
//!
//! Each round looks one roll further, at the moves that are still close to the best. Along the
//! way each colour makes the move that looks best for itself at a glance. The search is limited
//! by a count of positions and never by a clock, so it plays the same on every device.

use super::network::{Chances, Judge};
use crate::rules::{ByColour, Colour, Move, Position, Progress, Roll, Turn};

/// No round begins that is expected to pass this many positions in all.
const BUDGET: usize = 1200;

/// A move is dropped when its chance is this far behind the best one's: after a glance, after
/// looking one roll ahead, and after two.
const MARGINS: [f32; 3] = [0.016, 0.008, 0.003];

#[derive(Clone)]
pub struct Search {
    chooser: Colour,
    candidates: Vec<Candidate>,
    /// How many rolls this round looks ahead.
    depth: usize,
    max_depth: usize,
    /// What is left of this round: a candidate, and the roll that follows it.
    tasks: Vec<(usize, Option<Roll>)>,
    positions: usize,
    positions_before_round: usize,
}

#[derive(Clone)]
struct Candidate {
    step: Move,
    after: Position,
    /// The chooser's chance, for each round in which the move took part.
    values: Vec<f32>,
}

impl Search {
    pub const MAX_DEPTH: usize = MARGINS.len();

    /// The search that the app plays with.
    pub fn new(turn: &Turn<'_>) -> Self {
        Self::to_depth(turn, Self::MAX_DEPTH)
    }

    pub fn to_depth(turn: &Turn<'_>, max_depth: usize) -> Self {
        let candidate = |step| Candidate { step, after: turn.after(step), values: vec![0.0] };
        let candidates: Vec<Candidate> = turn.moves().map(candidate).collect();
        let choices = if candidates.len() > 1 { candidates.len() } else { 0 };
        Self {
            chooser: turn.position().turn(),
            candidates,
            depth: 0,
            max_depth: max_depth.min(Self::MAX_DEPTH),
            tasks: (0..choices).map(|index| (index, None)).collect(),
            positions: 0,
            positions_before_round: 0,
        }
    }

    pub fn is_done(&self) -> bool {
        self.tasks.is_empty()
    }

    /// Searches about `positions` further, and returns how many it did.
    pub fn advance(&mut self, judge: &mut impl Judge, positions: usize) -> usize {
        let before = self.positions;
        while self.positions - before < positions {
            let Some((index, roll)) = self.tasks.pop() else { break };
            let candidate = &mut self.candidates[index];
            let mut judge = Counted { judge: &mut *judge, count: &mut self.positions };
            candidate.values[self.depth] += match roll {
                None => judge.chances(&candidate.after)[self.chooser],
                Some(roll) => {
                    after_roll(&mut judge, &candidate.after, roll, self.depth)[self.chooser] / 6.0
                }
            };
            if self.is_done() {
                self.begin_round();
            }
        }
        self.positions - before
    }

    pub fn finish(&mut self, judge: &mut impl Judge) -> Option<Move> {
        self.advance(judge, usize::MAX);
        self.best()
    }

    /// The move to make, once the search is done. `None` for a pass.
    pub fn best(&self) -> Option<Move> {
        self.leader().map(|leader| leader.step)
    }

    /// How much chance of winning the move from `from` gives away against the best.
    pub fn loss(&self, from: Progress) -> f32 {
        let played = self.candidates.iter().find(|it| it.step.from == from);
        played.zip(self.leader()).map_or(0.0, |(played, leader)| {
            let depth = played.values.len() - 1;
            (leader.values[depth] - played.values[depth]).max(0.0)
        })
    }

    fn leader(&self) -> Option<&Candidate> {
        let running = self.candidates.iter().filter(|it| it.values.len() > self.depth);
        // Rounding can make a sure win look no better than a likely one.
        running.max_by(|a, b| {
            let by_value = a.values[self.depth].total_cmp(&b.values[self.depth]);
            a.after.is_won().cmp(&b.after.is_won()).then(by_value)
        })
    }

    fn begin_round(&mut self) {
        let Some(leader) = self.leader().filter(|it| !it.after.is_won()) else { return };
        let Some(margin) = MARGINS[..self.max_depth].get(self.depth) else { return };
        let floor = leader.values[self.depth] - margin;
        let value = |index: usize| self.candidates[index].values.get(self.depth).copied();
        let all = 0..self.candidates.len();
        let ran = all.clone().filter_map(value).count();
        let close: Vec<usize> = all.filter(|&it| value(it).is_some_and(|it| it >= floor)).collect();
        let expected = (self.positions - self.positions_before_round) * 7 * close.len() / ran;
        if close.len() < 2 || self.positions + expected > BUDGET {
            return;
        }
        self.depth += 1;
        self.positions_before_round = self.positions;
        for index in close {
            self.candidates[index].values.push(0.0);
            self.tasks.extend(Roll::ALL.map(|roll| (index, Some(roll))));
        }
    }
}

/// Where the turn leads if its colour trusts the judge, and the chances there.
pub fn best_at_a_glance(judge: &mut impl Judge, turn: &Turn<'_>) -> (Position, Chances) {
    let chooser = turn.position().turn();
    let judged = turn.outcomes().map(|(_, next)| (next, judge.chances(&next)));
    let best = judged.max_by(|a, b| a.1[chooser].total_cmp(&b.1[chooser]));
    best.expect("a turn has a move or a pass")
}

/// The chances if `roll` comes next, looking at `depth` rolls in all.
fn after_roll(judge: &mut impl Judge, position: &Position, roll: Roll, depth: usize) -> Chances {
    let Ok(turn) = position.roll(roll) else { return judge.chances(position) };
    if depth == 1 {
        return best_at_a_glance(judge, &turn).1;
    }
    let only = turn.outcomes().next().filter(|_| turn.moves().len() < 2);
    let next = only.map_or_else(|| best_at_a_glance(judge, &turn).0, |(_, next)| next);
    let each = Roll::ALL.map(|roll| after_roll(judge, &next, roll, depth - 1));
    ByColour::from_fn(|colour| each.iter().map(|chances| chances[colour]).sum::<f32>() / 6.0)
}

struct Counted<'a, J> {
    judge: &'a mut J,
    count: &'a mut usize,
}

impl<J: Judge> Judge for Counted<'_, J> {
    fn chances(&mut self, position: &Position) -> Chances {
        *self.count += 1;
        self.judge.chances(position)
    }
}
