//! Which games the network learns from.

use ludo::rules::{Colour, HouseRule, Position, Rules};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

use crate::table;

/// How often each set of rules is played with two, three and four seats. `None` is a random mix.
/// A game of two costs a fifth of a game of four.
const SHARES: [(Option<Rules>, [u32; 3]); 10] = [
    (Some(Rules::CLASSIC), [70, 7, 22]),
    (Some(Rules::POPULAR_APPS), [80, 5, 18]),
    (Some(Rules::QUICK), [16, 6, 14]),
    (Some(Rules::TEAMS), [0, 0, 5]),
    (Some(Rules::FIRST_GAME), [6, 2, 3]),
    (Some(Rules::SOUTH_ASIAN), [8, 2, 4]),
    (Some(Rules::WEST_AFRICAN), [10, 3, 6]),
    (Some(Rules::BRITISH), [6, 1, 2]),
    (Some(Rules::CENTRAL_EUROPEAN), [6, 1, 2]),
    (None, [12, 3, 5]),
];

pub fn any_opening(rng: &mut impl Rng) -> Position {
    let (rules, shares) =
        SHARES.choose_weighted(rng, |it| it.1.iter().sum::<u32>()).expect(POSITIVE);
    let players =
        *[2, 3, 4].choose_weighted(rng, |&it| shares[usize::from(it) - 2]).expect(POSITIVE);
    let rules = match *rules {
        // The apps differ on this, and other people's bots mostly play without it.
        Some(Rules::POPULAR_APPS) => varied(Rules::POPULAR_APPS, HouseRule::DeadSix, rng),
        Some(preset) => preset,
        None => HouseRule::ALL.iter().fold(Rules::CLASSIC, |rules, &rule| {
            if rng.random_bool(0.45) { varied(rules, rule, rng) } else { rules }
        }),
    };
    let seated = match players {
        _ if rules.has_teams() => table::seats(4),
        // Playing on for places can leave two colours side by side.
        2 if rng.random_bool(0.1) => table::neighbours(),
        _ => table::seats(players),
    };
    let first = seated.iter().choose(rng).unwrap_or(Colour::Red);
    Position::opening(seated, first, rules).expect("the seats fit the rules")
}

const POSITIVE: &str = "some share is above zero";

fn varied(rules: Rules, rule: HouseRule, rng: &mut impl Rng) -> Rules {
    rule.values().choose(rng).and_then(|value| rules.with(rule, value).ok()).unwrap_or(rules)
}
