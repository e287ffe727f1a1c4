//! Tells luck from skill. The work comes in small steps, so that a screen stays alive meanwhile.

use super::{History, Play};
use crate::bot::expert::{Chances, Judge, Search, best_at_a_glance, distinct_throws};
use crate::game::Game;
use crate::rules::{ByColour, Colour, Hand, Plan, Rules, Turn};

/// A move that gives away less than this is as good as the best, as far as Expert can tell.
const SMALLEST_MISTAKE: f32 = 0.005;
const COSTLIEST: usize = 3;

pub struct Review {
    history: History,
    /// Each colour's chance at each moment up to the first win, as far as that has been worked out.
    chances: Vec<Chances>,
    summaries: ByColour<Summary>,
    mistakes: Vec<Mistake>,
    rolls_weighed: usize,
    /// What is left to set against the throw that is being weighed, each with its chance.
    other_throws: Vec<(Hand, f32)>,
    choices_weighed: usize,
    /// The search of the choice that is being weighed.
    search: Option<Search>,
}

/// One colour's game. Luck and choices are in chances of winning: 0.01 is one point.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    /// What everyone's throws up to the first win did to this colour's chance, against the average one.
    pub luck: f32,
    /// What its moves gave away, against Expert's. After the first win, of taking the next place.
    pub given_away: f32,
    /// How many of its throws could end in more than one way, and how many of those were mistakes.
    pub choices: usize,
    pub mistakes: usize,
    pub captures_made: usize,
    pub captures_suffered: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mistake {
    pub moment: usize,
    /// How Expert would have played the whole throw.
    pub better: Plan,
    pub cost: f32,
}

impl Review {
    pub fn new(game: &Game) -> Self {
        let history = History::of(game);
        let mut summaries = ByColour::<Summary>::default();
        for play in &history.plays {
            for victim in play.plan.moves().flat_map(|step| step.captures.iter()) {
                summaries[play.before.turn()].captures_made += 1;
                summaries[victim].captures_suffered += 1;
            }
        }
        Self {
            history,
            chances: Vec::new(),
            summaries,
            mistakes: Vec::new(),
            rolls_weighed: 0,
            other_throws: Vec::new(),
            choices_weighed: 0,
            search: None,
        }
    }

    /// Judges about `positions` more: first for the chart, then for luck, then for the choices.
    pub fn advance(&mut self, judge: &mut impl Judge, positions: usize) {
        let mut done = 0;
        while done < positions && !self.is_done() {
            done += if !self.has_chart() {
                let plays = &self.history.plays[..self.history.first_win];
                let position = plays.get(self.chances.len()).map(|play| &play.before);
                self.chances.push(judge.chances(position.unwrap_or(&self.history.at_first_win)));
                1
            } else if !self.has_luck() {
                self.weigh_throw(judge)
            } else {
                1 + self.weigh_choice(judge, positions - done)
            };
        }
    }

    pub fn has_chart(&self) -> bool {
        self.chances.len() > self.history.first_win
    }

    pub fn has_luck(&self) -> bool {
        self.has_chart() && self.rolls_weighed == self.history.first_win
    }

    pub fn is_done(&self) -> bool {
        self.has_chart() && self.choices_weighed == self.history.plays.len()
    }

    /// How many of the rolls have had their choice weighed, in percent.
    pub fn percent_done(&self) -> usize {
        100 * self.choices_weighed / self.history.plays.len().max(1)
    }

    /// The chances have been checked under the presets, and with no helping hand.
    pub fn is_rough(&self) -> bool {
        let end = &self.history.at_first_win;
        !end.helped().is_empty() || Rules::PRESETS.iter().all(|&(_, preset)| preset != end.rules())
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// Before each roll up to the first win, and then in the won position.
    pub fn chances(&self) -> &[Chances] {
        &self.chances
    }

    pub fn summary(&self, colour: Colour) -> Summary {
        self.summaries[colour]
    }

    pub fn mistake_at(&self, moment: usize) -> Option<Mistake> {
        self.mistakes.iter().find(|mistake| mistake.moment == moment).copied()
    }

    /// A colour's worst few moves, the worst first.
    pub fn costliest(&self, colour: Colour) -> Vec<Mistake> {
        let mut worst = self.mistakes.clone();
        worst.retain(|mistake| self.history.position(mistake.moment).turn() == colour);
        worst.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        worst.truncate(COSTLIEST);
        worst
    }

    /// Weighs one throw that fell or could have fallen, and returns how many positions it judged.
    fn weigh_throw(&mut self, judge: &mut impl Judge) -> usize {
        let play = self.history.plays[self.rolls_weighed];
        let (hand, weight) = self.other_throws.pop().map_or((play.hand, 1.0), |it| (it.0, -it.1));
        let turn = Turn::new(&play.before, hand);
        let chances = best_at_a_glance(judge, &turn).1;
        for colour in Colour::ALL {
            self.summaries[colour].luck += weight * chances[colour];
        }
        if weight > 0.0 {
            self.other_throws = distinct_throws(play.before.rules());
        } else if self.other_throws.is_empty() {
            self.rolls_weighed += 1;
        }
        turn.endings().len()
    }

    /// The search is the one that Expert plays and hints with, so a hinted move costs nothing.
    fn weigh_choice(&mut self, judge: &mut impl Judge, positions: usize) -> usize {
        let moment = self.choices_weighed;
        let play = self.history.plays[moment];
        let mut search = self.search.take().unwrap_or_else(|| search_for(&play, judge));
        let judged = search.advance(judge, positions);
        if !search.is_done() {
            self.search = Some(search);
            return judged;
        }
        self.choices_weighed += 1;
        if search.has_choice() && play.is_finished() {
            let (better, cost) = (search.best_plan().0, search.loss(&play.after()));
            let summary = &mut self.summaries[play.before.turn()];
            summary.choices += 1;
            summary.given_away += cost;
            if cost >= SMALLEST_MISTAKE {
                summary.mistakes += 1;
                self.mistakes.push(Mistake { moment, better, cost });
            }
        }
        judged
    }
}

/// Looking a throw ahead is costly with several dice, so a hand that was played as looks best at a
/// glance is taken to be right.
fn search_for(play: &Play, judge: &mut impl Judge) -> Search {
    let turn = play.turn();
    let is_plain =
        play.before.rules().has_several_dice() && best_at_a_glance(judge, &turn).0 == play.after();
    if is_plain { Search::to_depth(&turn, 0) } else { Search::new(&turn) }
}
