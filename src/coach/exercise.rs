//! Trying a throw: what is said after each try, and when the answer is shown.

use super::consequences::Consequences;
use super::{Decision, Reason};
use crate::story::Play;

/// A best move that is ahead of the next by less than this is not clearly the best.
pub(super) const CLEARLY_BETTER: f32 = 0.015;

/// A puzzle, or a moment from a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    decision: Decision,
    is_moment: bool,
    /// The moves that are known to be wrong. In a moment, the first is the one made in the game.
    wrong: Vec<Play>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub outcome: Outcome,
    pub rows: Vec<Row>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Right,
    /// The answer is still to be found.
    Wrong,
    /// The answer is shown, though it was not found.
    Shown,
    NoClearBest,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    pub label: Label,
    pub play: Play,
    pub comment: Comment,
    /// The chance of winning after this move. It is hidden until the answer is shown.
    pub chance: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    Best,
    /// This move was made in the game.
    Played,
    Tried,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comment {
    For(Reason),
    Against(Reason),
    AsGood,
    /// Says only that a better move exists, since a reason would give the answer away.
    ThereIsBetter,
}

impl Exercise {
    pub fn puzzle(decision: Decision) -> Self {
        Self { decision, is_moment: false, wrong: Vec::new() }
    }

    pub fn moment(decision: Decision) -> Self {
        Self { wrong: vec![decision.play], decision, is_moment: true }
    }

    pub fn has_clear_answer(&self) -> bool {
        self.is_moment || self.decision.margin() >= CLEARLY_BETTER
    }

    pub fn judge(&mut self, play: Play) -> Verdict {
        if !self.has_clear_answer() {
            return self.verdict(Outcome::NoClearBest, play);
        }
        if self.decision.is_right(&play) {
            return self.verdict(Outcome::Right, play);
        }
        if self.wrong.iter().all(|known| known.after() != play.after()) {
            self.wrong.push(play);
        }
        let is_last_left = self.decision.ranking.len() - self.wrong.len() == 1;
        if is_last_left && self.is_moment {
            return self.verdict(Outcome::Shown, play);
        }
        // Naming the risk of the tried move is safe: it does not give away which move is right.
        let comment = match Reason::instead_of(&self.decision.best(), &play) {
            reason @ Reason::Avoids { .. } => Comment::Against(reason),
            reason if is_last_left => Comment::Against(reason),
            _ => Comment::ThereIsBetter,
        };
        Verdict {
            outcome: Outcome::Wrong,
            rows: vec![Row { label: Label::Tried, play, comment, chance: None }],
        }
    }

    /// The best move, and beside it the one from the game and the last try, or else the next best.
    pub fn verdict(&self, outcome: Outcome, tried: Play) -> Verdict {
        let decision = &self.decision;
        let best = if outcome == Outcome::Right { tried } else { decision.best() };
        let mut plays = vec![(Label::Best, best)];
        let played = self.is_moment.then_some((Label::Played, decision.play));
        let others = [decision.best(), decision.next_best()].map(|play| (Label::Other, play));
        for (label, play) in played.into_iter().chain([(Label::Tried, tried)]).chain(others) {
            let is_new = plays.iter().all(|(_, listed)| listed.after() != play.after());
            if is_new && (label != Label::Other || plays.len() == 1) {
                plays.push((label, play));
            }
        }
        let least = if outcome == Outcome::NoClearBest { CLEARLY_BETTER } else { 0.0 };
        let row = |&(label, play): &(Label, Play)| {
            let comment = match label {
                _ if play.after().winners().contains(decision.colour()) => {
                    Comment::For(Reason::Wins)
                }
                Label::Best => Comment::For(Reason::instead_of(&best, &plays[1].1)),
                _ if decision.is_right(&play) || decision.cost(&play) < least => Comment::AsGood,
                _ => Comment::Against(Reason::instead_of(&best, &play)),
            };
            let label = match label {
                Label::Best if outcome == Outcome::NoClearBest && play.after() == tried.after() => {
                    Label::Tried
                }
                Label::Best if outcome == Outcome::NoClearBest => Label::Other,
                _ => label,
            };
            Row { label, play, comment, chance: Some(decision.chance(&play)) }
        };
        Verdict { outcome, rows: plays.iter().map(row).collect() }
    }
}

impl Row {
    /// The move, and then the capture that it risks: the one that its comment names, or else the
    /// costliest.
    pub fn sequel(&self) -> Vec<Play> {
        let threats = Consequences::after(&self.play).threats;
        let named = if let Comment::For(reason) | Comment::Against(reason) = self.comment {
            reason.hunter()
        } else {
            None
        };
        let costliest =
            threats.0.into_iter().flatten().max_by(|one, other| one.cost.total_cmp(&other.cost));
        let threat = named.and_then(|hunter| threats[hunter]).or(costliest);
        std::iter::once(self.play).chain(threat.map(|threat| threat.play)).collect()
    }
}
