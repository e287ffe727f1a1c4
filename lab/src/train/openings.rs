//! Which games the network learns from.

use ludo::rules::{Colour, HouseRule, Position, Rules};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

use crate::table;

/// How often each set of rules is played with two, three and four seats. `None` is a random mix.
/// A game of two costs a fifth of a game of four. The rules are spelled out, so that a change to a
/// preset does not change what made the shipped weights.
const SHARES: [(Option<&str>, [u32; 3]); 10] = [
    (Some(""), [70, 7, 22]),
    (Some(POPULAR_APPS), [80, 5, 18]),
    (Some("finish=any head-start=2 to-win=1"), [16, 6, 14]),
    (Some("teams=on"), [0, 0, 5]),
    (Some("enter=any blockades=none third-six=counts finish=any to-win=2 safe=all"), [6, 2, 3]),
    (Some("blockades=off-stars goal-roll=on home=after-capture dice=gathered"), [8, 2, 4]),
    (
        Some(
            "blockades=none third-six=counts dead-six=rolls-again capture-roll=off safe=none \
           capturer=goal dice=two",
        ),
        [10, 3, 6],
    ),
    (Some("third-six=counts dead-six=rolls-again capture-roll=off safe=none"), [6, 1, 2]),
    (
        Some(
            "blockades=none third-six=counts dead-six=rolls-again capture-roll=off safe=none \
           tries=three",
        ),
        [6, 1, 2],
    ),
    (None, [12, 3, 5]),
];
const POPULAR_APPS: &str = "blockades=none dead-six=rolls-again goal-roll=on";

/// The rules of a random mix, and how many of each one's values, from the first.
const MIXED: [(HouseRule, usize); 16] = {
    use HouseRule::*;
    [
        (Enter, 3),
        (Blockades, 3),
        (ThirdSix, 2),
        (DeadSix, 2),
        (CaptureRoll, 2),
        (GoalRoll, 2),
        (Finish, 3),
        (HeadStart, 5),
        (ToWin, 4),
        (Teams, 2),
        (Safe, 4),
        (Tries, 2),
        (Capture, 2),
        (Capturer, 2),
        (Home, 2),
        (Dice, 3),
    ]
};

pub fn any_opening(rng: &mut impl Rng) -> Position {
    let (rules, shares) =
        SHARES.choose_weighted(rng, |share| share.1.iter().sum::<u32>()).expect(POSITIVE);
    let players =
        *[2, 3, 4].choose_weighted(rng, |&count| shares[usize::from(count) - 2]).expect(POSITIVE);
    let parsed = |text: &str| text.parse::<Rules>().expect("the recipe's rules are valid");
    let rules = match *rules {
        // The apps differ on this, and other people's bots mostly play without it.
        Some(POPULAR_APPS) => varied(parsed(POPULAR_APPS), (HouseRule::DeadSix, 2), rng),
        Some(text) => parsed(text),
        None => MIXED.into_iter().fold(Rules::CLASSIC, |rules, rule| {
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

fn varied(rules: Rules, (rule, values): (HouseRule, usize), rng: &mut impl Rng) -> Rules {
    rule.values()[..values]
        .choose(rng)
        .and_then(|value| rules.with(rule, value).ok())
        .unwrap_or(rules)
}
