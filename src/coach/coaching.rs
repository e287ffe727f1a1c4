//! What one player can learn from a game: three moments to try again, and a grade. See
//! `docs/coach.md`.

use super::exercise::CLEARLY_BETTER;
use super::{ChoiceAnalysis, Decision, Mistake};
use crate::rules::Colour;

const MOMENTS: usize = 3;

/// A choice counts for the grade if a random pick would lose this share of the chance of whichever
/// side is behind. So someone who is far behind is graded too.
const MATTERED: f32 = 0.008;
const LEAST_STAKE: f32 = 0.0001;
const FEWEST_GRADED: usize = 6;
/// How much of the way from random play to Expert's earns the second star, and each one after.
const STARS: [f32; 4] = [0.15, 0.4, 0.7, 0.93];

#[derive(Clone, Debug, PartialEq)]
pub struct Coaching {
    /// The costliest mistakes that teach different things, the worst first.
    pub moments: Vec<Decision>,
    /// Of the choices that were right, the one that was furthest ahead of the next best.
    pub best_find: Option<Decision>,
    /// `None` if too few choices mattered.
    pub grade: Option<Grade>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade {
    /// How many choices mattered.
    pub choices: usize,
    /// In how many of those choices the player found the best move.
    pub found: usize,
    /// The kind of mistake that cost most in those choices.
    pub costliest: Option<Mistake>,
    /// 0 is random play, and 1 is Expert's. Worse than random is below 0.
    pub skill: f32,
}

impl Coaching {
    pub fn of(analysis: &ChoiceAnalysis, colour: Colour) -> Self {
        let all = || analysis.decisions_of(colour).map(|it| it.1);
        let mut mistakes = Vec::from_iter(
            all().filter(|decision| decision.cost(&decision.play) >= CLEARLY_BETTER),
        );
        mistakes.sort_by(|a, b| b.cost(&b.play).total_cmp(&a.cost(&a.play)));
        let (mut moments, mut taught) = (Vec::new(), Vec::new());
        for mistake in mistakes {
            if moments.len() < MOMENTS
                && let reason = mistake.reason()
                && !taught.iter().any(|&it| reason.teaches_the_same_as(it))
            {
                moments.push(mistake.clone());
                taught.push(reason);
            }
        }
        let finds = all().filter(|decision| {
            decision.play.after() == decision.ranking[0].end
                && !decision.is_right(&decision.next_best())
        });
        let best_find = finds.max_by(|a, b| a.margin().total_cmp(&b.margin())).cloned();
        Self { moments, best_find, grade: Grade::of(all()) }
    }
}

impl Grade {
    fn of<'a>(decisions: impl Iterator<Item = &'a Decision>) -> Option<Self> {
        let has_mattered = |decision: &&Decision| {
            let chance = decision.ranking[0].chance;
            decision.stake() >= LEAST_STAKE.max(MATTERED * chance.min(1.0 - chance))
        };
        let mattered = Vec::from_iter(decisions.filter(has_mattered));
        // A choice weighs as the square root of its stake, so that no single one decides the grade.
        let weight = |decision: &Decision| decision.stake().sqrt();
        let lost: f32 = mattered
            .iter()
            .map(|decision| weight(decision) * decision.cost(&decision.play) / decision.stake())
            .sum();
        let skill = 1.0 - lost / mattered.iter().copied().map(weight).sum::<f32>();
        let missed = mattered.iter().filter(|choice| !choice.is_right(&choice.play));
        let found = mattered.len() - missed.clone().count();
        let mistakes =
            Vec::from_iter(missed.filter_map(|choice| {
                Some((choice.reason().mistake()?, choice.cost(&choice.play)))
            }));
        let cost_of = |kind: Mistake| {
            mistakes.iter().filter(|&&(other, _)| other == kind).map(|&(_, cost)| cost).sum::<f32>()
        };
        let costliest = mistakes
            .iter()
            .map(|&(kind, _)| kind)
            .max_by(|&one, &other| cost_of(one).total_cmp(&cost_of(other)));
        (mattered.len() >= FEWEST_GRADED).then_some(Self {
            choices: mattered.len(),
            found,
            costliest,
            skill,
        })
    }

    /// From 1 to 5.
    pub fn stars(self) -> usize {
        1 + STARS.iter().filter(|&&least| self.skill >= least).count()
    }
}
