//! The few things most worth telling of a game. See `docs/highlights.md`.

mod captures;
mod defence;
mod dice;
mod find;
mod finish;
mod kind;
mod rarity;
mod travel;

use std::mem::discriminant;

pub(super) use finish::nearest_rival;
pub use kind::Kind;

use super::{History, Story};
use crate::bot::expert::Chances;
use crate::game::{Actors, Participant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Highlight {
    pub kind: Kind,
    /// Whom it is about.
    pub who: Participant,
    /// Who had each colour then, for the names of the others.
    pub actors: Actors,
    /// The index into [`History::plays`] at which its replay begins.
    pub moment: usize,
    /// How many rolls the replay shows, from 1 to 6.
    pub rolls: usize,
}

impl Highlight {
    /// At most three, or four for four people, with a cheering one for each person who has any: people's before bots', and then the most
    /// unusual first. `chances` only add a comeback's percentage, so the list never shifts.
    pub fn of(history: &History, chances: Option<&[Chances]>) -> Vec<Self> {
        let mut chosen = choose(&rarity::ranked(history), &history.people);
        if let Some(Story::Comeback { percent: lowest }) =
            chances.and_then(|chances| Story::of(history, chances))
        {
            for highlight in &mut chosen {
                if let Kind::Comeback { percent, .. } = &mut highlight.kind {
                    *percent = Some(lowest);
                }
            }
        }
        chosen
    }

    /// All that [`Highlight::of`] chooses from, the most unusual first.
    pub fn candidates(history: &History) -> Vec<Self> {
        rarity::ranked(history).iter().map(|it| it.highlight).collect()
    }
}

fn choose(ranked: &[rarity::Ranked], people: &[Participant]) -> Vec<Highlight> {
    let mut chosen: Vec<Highlight> = Vec::new();
    let most = people.len().clamp(3, 4);
    let is_told = |chosen: &[Highlight], kind: Kind| {
        chosen.iter().any(|other| discriminant(&other.kind) == discriminant(&kind))
    };
    let in_rank = || ranked.iter().map(|it| it.highlight);
    for new in in_rank()
        .filter(|highlight| people.contains(&highlight.who) && highlight.kind.is_cheering())
    {
        if !is_told(&chosen, new.kind)
            && chosen.len() < most
            && chosen.iter().all(|other| other.who != new.who)
        {
            chosen.push(new);
        }
    }
    let mut in_order = Vec::new();
    for of_person in [true, false] {
        for it in
            ranked.iter().filter(|candidate| people.contains(&candidate.highlight.who) == of_person)
        {
            let new = it.highlight;
            if it.is_unusual() && chosen.len() < most && !is_told(&chosen, new.kind) {
                chosen.push(new);
            }
            in_order.extend(chosen.contains(&new).then_some(new));
        }
    }
    // Nobody is greeted with their bad luck.
    in_order.sort_by_key(|highlight| {
        (
            !people.contains(&highlight.who),
            !highlight.kind.is_cheering() && people.contains(&highlight.who),
        )
    });
    in_order
}
