//! Expectimax over the next throws, in steps small enough to take between two frames.
//!
//! Each round looks one throw further, at the endings of the hand that are still close to the best.
//! Along the way each colour plays what looks best for itself at a glance. The search is limited
//! by a count of positions and never by a clock, so it plays the same on every device.

use super::network::{Chances, Judge};
use crate::rules::{Colour, Hand, Move, Plan, Position, Rules, Turn};

/// No round begins that is expected to pass this many views in all. A position has one for each
/// seat.
const BUDGET: usize = 8000;

/// An ending is dropped when its chance is this far behind the best one's: after a glance, after
/// looking one throw ahead, and after two.
const MARGINS: [f32; 3] = [0.04, 0.025, 0.003];

#[derive(Clone)]
pub struct Search {
    chooser: Colour,
    candidates: Vec<Candidate>,
    /// The candidates of this round. Between rounds, the best comes first.
    running: Vec<usize>,
    /// How many throws this round looks ahead.
    depth: usize,
    max_depth: usize,
    throws: Vec<(Hand, f32)>,
    /// What is left of this round: a candidate, and the throw that follows it with its chance.
    tasks: Vec<(usize, Option<(Hand, f32)>)>,
    positions: usize,
    positions_before_round: usize,
}

#[derive(Clone)]
struct Candidate {
    plan: Plan,
    end: Position,
    /// The chooser's chance, for each round in which the ending took part.
    values: Vec<f32>,
}

/// One way to play a hand, and the chooser's chance of winning after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    pub plan: Plan,
    pub end: Position,
    pub chance: f32,
}

impl Search {
    pub const MAX_DEPTH: usize = MARGINS.len();

    /// The search that the app plays with.
    pub fn new(turn: &Turn<'_>) -> Self {
        Self::to_depth(turn, Self::MAX_DEPTH)
    }

    pub fn to_depth(turn: &Turn<'_>, max_depth: usize) -> Self {
        let candidate = |(plan, end)| Candidate { plan, end, values: vec![0.0] };
        let candidates: Vec<Candidate> = turn.endings().into_iter().map(candidate).collect();
        let choices = if candidates.len() > 1 { candidates.len() } else { 0 };
        // With several dice a second throw would seldom fit the budget.
        let deepest = if turn.position().rules().has_several_dice() { 1 } else { Self::MAX_DEPTH };
        Self {
            chooser: turn.position().turn(),
            running: (0..candidates.len()).collect(),
            candidates,
            depth: 0,
            max_depth: max_depth.min(deepest),
            throws: Vec::new(),
            tasks: (0..choices).map(|index| (index, None)).collect(),
            positions: 0,
            positions_before_round: 0,
        }
    }

    /// Whether the hand can end in more than one way.
    pub fn has_choice(&self) -> bool {
        self.candidates.len() > 1
    }

    pub fn is_done(&self) -> bool {
        self.tasks.is_empty()
    }

    /// Searches about `positions` further, and returns how many it did.
    pub fn advance(&mut self, judge: &mut impl Judge, positions: usize) -> usize {
        let before = self.positions;
        while self.positions - before < positions {
            let Some((index, throw)) = self.tasks.pop() else { break };
            let Candidate { end, values, .. } = &mut self.candidates[index];
            let mut judge = Counted { judge: &mut *judge, count: &mut self.positions };
            values[self.depth] += match throw {
                None => judge.chances(end)[self.chooser],
                Some((hand, chance)) => {
                    chance * after(&mut judge, end, hand, &self.throws, self.depth, self.chooser)
                }
            };
            if self.is_done() {
                self.rank();
                self.begin_round();
            }
        }
        self.positions - before
    }

    pub fn finish(&mut self, judge: &mut impl Judge) -> Option<Move> {
        self.advance(judge, usize::MAX);
        self.best()
    }

    /// The move to make first, once the search is done. `None` for a pass.
    pub fn best(&self) -> Option<Move> {
        self.leader().plan.first()
    }

    /// How to play the whole hand and where that leads, once the search is done.
    pub fn best_plan(&self) -> (Plan, Position) {
        (self.leader().plan, self.leader().end)
    }

    /// Every ending, the best first, once the search is done. One that was dropped early is as far
    /// behind the best as it was then.
    pub fn ranking(&self) -> Vec<Rated> {
        let leader = self.leader();
        let rated = |candidate: &Candidate| {
            let depth = candidate.values.len() - 1;
            let loss = (leader.values[depth] - candidate.values[depth]).max(0.0);
            Rated {
                plan: candidate.plan,
                end: candidate.end,
                chance: (leader.values[leader.values.len() - 1] - loss).max(0.0),
            }
        };
        let mut others = Vec::from_iter(
            self.candidates.iter().filter(|candidate| candidate.end != leader.end).map(rated),
        );
        others.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        [rated(leader)].into_iter().chain(others).collect()
    }

    fn leader(&self) -> &Candidate {
        &self.candidates[self.running[0]]
    }

    fn rank(&mut self) {
        self.running.sort_by(|&a, &b| {
            let (a, b) = (&self.candidates[a], &self.candidates[b]);
            let by_value = a.values[self.depth].total_cmp(&b.values[self.depth]);
            // Rounding can make a sure win look no better than a likely one.
            a.end.is_won().cmp(&b.end.is_won()).then(by_value)
        });
        self.running.reverse();
    }

    fn begin_round(&mut self) {
        let Some(margin) = MARGINS[..self.max_depth].get(self.depth) else { return };
        let (end, floor) = (self.leader().end, self.leader().values[self.depth] - margin);
        let is_close = |&&index: &&usize| self.candidates[index].values[self.depth] >= floor;
        let close = self.running.iter().filter(is_close).count();
        if close < 2 || end.is_won() {
            return;
        }
        if self.throws.is_empty() {
            self.throws = distinct_throws(end.rules());
        }
        let each = match self.depth {
            // One die has about two endings, and a hand of several may well have twenty.
            0 => self.throws.len() * if end.rules().has_several_dice() { 20 } else { 2 },
            _ => {
                let last_round = self.positions - self.positions_before_round;
                (self.throws.len() + 1) * last_round / self.running.len()
            }
        };
        let affordable = (BUDGET / end.seated().len()).saturating_sub(self.positions) / each;
        if affordable < 2 {
            return;
        }
        self.running.truncate(close.min(affordable));
        self.depth += 1;
        self.positions_before_round = self.positions;
        for &index in &self.running {
            self.candidates[index].values.push(0.0);
            self.tasks.extend(self.throws.iter().map(|&throw| (index, Some(throw))));
        }
    }
}

/// Each throw with its chance, where `62` stands for `26` too.
pub fn distinct_throws(rules: Rules) -> Vec<(Hand, f32)> {
    let mut distinct: Vec<(Hand, f32)> = Vec::new();
    for (hand, chance) in rules.throws() {
        let is_mirrored = |other: &Hand| other.thrown().iter().eq(hand.thrown().iter().rev());
        match distinct.iter_mut().find(|(other, _)| is_mirrored(other)) {
            Some((_, total)) => *total += chance,
            None => distinct.push((hand, chance)),
        }
    }
    distinct
}

/// The position that the judge likes best for the player, without looking ahead, and the chances
/// there.
pub fn best_at_a_glance(judge: &mut impl Judge, turn: &Turn<'_>) -> (Position, Chances) {
    let chooser = turn.position().turn();
    let mut best: Option<(Position, Chances)> = None;
    let mut consider = |end: &Position| {
        let chances = judge.chances(end);
        if best.as_ref().is_none_or(|(_, best)| chances[chooser] >= best[chooser]) {
            best = Some((*end, chances));
        }
    };
    if turn.hand().left().count() == 1 {
        turn.each_plan(|_, end| consider(end));
    } else {
        turn.endings().iter().for_each(|(_, end)| consider(end));
    }
    best.expect("a turn has a move or a pass")
}

/// The chance of `colour` if `hand` is thrown next, looking at `depth` throws in all.
fn after(
    judge: &mut impl Judge,
    position: &Position,
    hand: Hand,
    throws: &[(Hand, f32)],
    depth: usize,
    colour: Colour,
) -> f32 {
    if position.is_won() {
        return judge.chances(position)[colour];
    }
    let turn = Turn::new(position, hand);
    if depth == 1 {
        return best_at_a_glance(judge, &turn).1[colour];
    }
    let next = match turn.endings()[..] {
        [(_, only)] => only,
        _ => best_at_a_glance(judge, &turn).0,
    };
    let weighted =
        |throw: &(Hand, f32)| throw.1 * after(judge, &next, throw.0, throws, depth - 1, colour);
    throws.iter().map(weighted).sum()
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
