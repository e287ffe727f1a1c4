//! How a game went: the chances roll by roll, and each colour's luck. The work comes in small
//! steps, so that a screen stays alive meanwhile.

use crate::bot::expert::{Chances, Judge, best_at_a_glance, distinct_throws};
use crate::game::{Game, Participant};
use crate::rules::{Colour, Hand, Turn};
use crate::story::{History, Play};

pub struct Review {
    history: History,
    /// Each colour's chance at each moment up to the first win, as far as that has been worked out.
    chances: Vec<Chances>,
    /// What each throw did to each colour's chance, against the average throw.
    luck: Vec<Chances>,
    rolls_weighed: usize,
    /// The throws that could have fallen instead of the current one and are still to be judged,
    /// each with its chance.
    other_throws: Vec<(Hand, f32)>,
}

/// One colour's game, or one participant's part of it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    /// What everyone's throws up to the first win did to this colour's chance of winning, against
    /// the average throw. 0.01 is one point.
    pub luck: f32,
    pub captures_made: usize,
    pub captures_suffered: usize,
}

impl Review {
    pub fn new(game: &Game) -> Self {
        let history = History::of(game);
        let luck = vec![Chances::default(); history.plays.len()];
        Self { history, chances: Vec::new(), luck, rolls_weighed: 0, other_throws: Vec::new() }
    }

    /// Judges about `positions` more: first for the chart, and then for luck.
    pub fn advance(&mut self, judge: &mut impl Judge, positions: usize) {
        let mut done = 0;
        while done < positions && !self.has_luck() {
            done += if !self.has_chart() {
                let plays = &self.history.plays[..self.history.first_win];
                let position = plays.get(self.chances.len()).map(|play| &play.before);
                self.chances.push(judge.chances(position.unwrap_or(&self.history.at_first_win)));
                1
            } else {
                self.weigh_throw(judge)
            };
        }
    }

    pub fn has_chart(&self) -> bool {
        self.chances.len() > self.history.first_win
    }

    pub fn has_luck(&self) -> bool {
        self.has_chart() && self.rolls_weighed == self.history.first_win
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Before each roll up to the first win, and then in the won position.
    pub fn chances(&self) -> &[Chances] {
        &self.chances
    }

    pub fn summary(&self, colour: Colour) -> Summary {
        self.summary_where(colour, |_| true)
    }

    /// Counts only the throws during which `who` was playing.
    pub fn own_summary(&self, who: Participant) -> Summary {
        self.summary_where(who.colour, |play| play.is_with(who))
    }

    fn summary_where(&self, colour: Colour, counts: impl Fn(&Play) -> bool) -> Summary {
        let mut summary = Summary::default();
        for (play, luck) in
            self.history.plays.iter().zip(&self.luck).filter(|(play, _)| counts(play))
        {
            summary.luck += luck[colour];
            summary.captures_made += if play.before.turn() == colour { play.captures() } else { 0 };
            summary.captures_suffered += play.captures_of(colour);
        }
        summary
    }

    /// Weighs one throw that fell or could have fallen, and returns how many positions it judged.
    fn weigh_throw(&mut self, judge: &mut impl Judge) -> usize {
        let play = self.history.plays[self.rolls_weighed];
        let (hand, weight) =
            self.other_throws.pop().map_or((play.hand, 1.0), |throw| (throw.0, -throw.1));
        let turn = Turn::new(&play.before, hand);
        let chances = best_at_a_glance(judge, &turn).1;
        for colour in Colour::ALL {
            self.luck[self.rolls_weighed][colour] += weight * chances[colour];
        }
        if weight > 0.0 {
            self.other_throws = distinct_throws(play.before.rules());
        } else if self.other_throws.is_empty() {
            self.rolls_weighed += 1;
        }
        turn.endings().len()
    }
}
