//! A game's choices, weighed by Expert. The work comes in small steps, so that a screen stays
//! alive.

use super::Reason;
use crate::bot::expert::{Judge, Rated, Search, best_at_a_glance};
use crate::game::Participant;
use crate::rules::{Colour, Turn};
use crate::story::{History, Play};

/// A play that gives away less than this is as good as the best, as far as Expert can tell.
const AS_GOOD: f32 = 0.005;

/// A throw that can end in more than one way.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    /// The throw, and the moves that were made with it.
    pub play: Play,
    /// Every way to play the throw, the best first. There are at least two.
    pub ranking: Vec<Rated>,
}

impl Decision {
    /// A throw as Expert would play it, looking so many throws ahead. `None` if it has no choice.
    pub fn solve(turn: &Turn<'_>, depth: usize, judge: &mut impl Judge) -> Option<Self> {
        let mut search = Search::to_depth(turn, depth);
        search.finish(judge);
        let play = Play::imagined(*turn.position(), turn.hand(), search.best_plan().0);
        search.has_choice().then(|| Self { play, ranking: search.ranking() })
    }

    pub fn colour(&self) -> Colour {
        self.play.before.turn()
    }

    /// The same throw, played as Expert would.
    pub fn best(&self) -> Play {
        self.ranked(0)
    }

    pub fn next_best(&self) -> Play {
        self.ranked(1)
    }

    /// The chance of winning after some way to play this throw.
    pub fn chance(&self, play: &Play) -> f32 {
        let end = play.after();
        self.ranking.iter().find(|rated| rated.end == end).map_or(0.0, |it| it.chance)
    }

    /// How much less chance of winning `play` leaves than the best play does.
    pub fn cost(&self, play: &Play) -> f32 {
        self.ranking[0].chance - self.chance(play)
    }

    pub fn is_right(&self, play: &Play) -> bool {
        self.cost(play) < AS_GOOD
    }

    /// How much chance of winning a random pick loses, on average.
    pub fn stake(&self) -> f32 {
        self.ranking[0].chance
            - self.ranking.iter().map(|it| it.chance).sum::<f32>() / self.ranking.len() as f32
    }

    /// How far the best is ahead of the next.
    pub fn margin(&self) -> f32 {
        self.ranking[0].chance - self.ranking[1].chance
    }

    /// Why the best is better than what was played, or than the next best if it was played.
    pub fn reason(&self) -> Reason {
        let other = if self.is_right(&self.play) { self.next_best() } else { self.play };
        Reason::instead_of(&self.best(), &other)
    }

    fn ranked(&self, place: usize) -> Play {
        Play { plan: self.ranking[place].plan, ..self.play }
    }
}

/// Weighs some of a game's throws, one after another.
pub struct ChoiceAnalysis {
    /// The throws still to judge, each with its index in the game. They are taken from the end.
    to_weigh: Vec<(usize, Play)>,
    count: usize,
    search: Option<Search>,
    decisions: Vec<(usize, Decision)>,
}

impl ChoiceAnalysis {
    /// Every seat's choices, in the whole game.
    pub fn of_all(history: &History) -> Self {
        Self::of(&history.plays, |_| true)
    }

    /// The choices that one participant made, up to the first win.
    pub fn of_own(history: &History, who: Participant) -> Self {
        Self::of(&history.plays[..history.first_win], |play| play.is_by(who))
    }

    fn of(plays: &[Play], is_wanted: impl Fn(&Play) -> bool) -> Self {
        let is_choice =
            |play: &Play| is_wanted(play) && play.is_finished() && play.turn().endings().len() > 1;
        let to_weigh =
            Vec::from_iter(plays.iter().copied().enumerate().rev().filter(|it| is_choice(&it.1)));
        Self { count: to_weigh.len(), to_weigh, search: None, decisions: Vec::new() }
    }

    /// Judges about `positions` more positions. Hints use the same search, so a hinted move never
    /// counts as a mistake.
    pub fn advance(&mut self, judge: &mut impl Judge, positions: usize) {
        let mut done = 0;
        while done < positions
            && let Some(&(moment, play)) = self.to_weigh.last()
        {
            let search = self.search.get_or_insert_with(|| search_for(&play, judge));
            done += 1 + search.advance(judge, positions - done);
            if let Some(search) = self.search.take_if(|it| it.is_done()) {
                self.decisions.push((moment, Decision { play, ranking: search.ranking() }));
                self.to_weigh.pop();
            }
        }
    }

    pub fn is_done(&self) -> bool {
        self.to_weigh.is_empty()
    }

    pub fn percent_done(&self) -> usize {
        100 * self.decisions.len() / self.count.max(1)
    }

    /// In the order of play, each with its moment.
    pub fn decisions_of(&self, colour: Colour) -> impl Iterator<Item = (usize, &Decision)> + Clone {
        self.decisions
            .iter()
            .filter(move |numbered| numbered.1.colour() == colour)
            .map(|numbered| (numbered.0, &numbered.1))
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
