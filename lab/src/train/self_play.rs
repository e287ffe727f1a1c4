//! Games of the network against itself, and the lessons that they give.
//!
//! The target is TD(λ)'s return with the luck taken out. At each position all six rolls are
//! searched, and the gap between their average and the network's own guess is its error there. A
//! position's target is that guess plus the errors that follow, fading by λ. Which roll came adds
//! no noise to it, and in Ludo that noise is nearly all there is.

use ludo::bot::expert::{Evaluator, Judge, Network, best_at_a_glance};
use ludo::rules::{ByColour, Colour, HouseRule, Position, Roll, Rules};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

use super::model::Lesson;
use crate::table;

const LAMBDA: f32 = 0.7;

/// How often a seat moves at random. Careless seats lead to the positions that children reach.
const CARELESSNESS: [f64; 6] = [0.02, 0.02, 0.02, 0.02, 0.1, 0.6];

pub fn play(network: &Network, rng: &mut impl Rng) -> Vec<Lesson> {
    let mut judge = Evaluator::new(network);
    let carelessness = ByColour::from_fn(|_| CARELESSNESS[rng.random_range(0..CARELESSNESS.len())]);
    let mut position = any_opening(rng);
    let mut guess = judge.chances(&position);
    let (mut lessons, mut steps) = (Vec::new(), Vec::new());
    while !position.is_won() {
        let turns = Roll::ALL.map(|roll| position.roll(roll).expect("the game goes on"));
        let best = turns.map(|turn| best_at_a_glance(&mut judge, &turn));
        let average = |colour| best.iter().map(|(_, chances)| chances[colour]).sum::<f32>() / 6.0;
        lessons.push(Lesson { position, target: ByColour::from_fn(average) });

        let rolled = rng.random_range(0..6);
        let (mut next, mut next_guess) = best[rolled];
        if rng.random_bool(carelessness[position.turn()]) {
            next = turns[rolled].outcomes().choose(rng).map_or(next, |(_, next)| next);
            next_guess = judge.chances(&next);
        }
        steps.push(guess);
        (position, guess) = (next, next_guess);
    }

    let mut later_error = ByColour([0.0; 4]);
    for (lesson, guess) in lessons.iter_mut().zip(steps).rev() {
        for colour in Colour::ALL {
            lesson.target[colour] += LAMBDA * later_error[colour];
            later_error[colour] = lesson.target[colour] - guess[colour];
        }
    }
    lessons
}

/// Mostly classic games, and enough of the others to play them well.
fn any_opening(rng: &mut impl Rng) -> Position {
    let rules = match rng.random_range(0..100) {
        0..8 => Rules::QUICK,
        8..12 => Rules::TEAMS,
        12..22 => HouseRule::ALL.iter().fold(Rules::CLASSIC, |rules, &rule| {
            let value = rule.values().choose(rng).filter(|_| rng.random_bool(0.5));
            value.and_then(|value| rules.with(rule, value).ok()).unwrap_or(rules)
        }),
        _ => Rules::CLASSIC,
    };
    let players =
        if rules.has_teams() { 4 } else { [2, 2, 2, 3, 4, 4, 4, 4][rng.random_range(0..8)] };
    // Playing on for places can leave two colours side by side.
    let side_by_side = players == 2 && rng.random_bool(0.15);
    let seated = if side_by_side { table::neighbours() } else { table::seats(players) };
    let first = seated.iter().choose(rng).unwrap_or(Colour::Red);
    Position::opening(seated, first, rules).expect("the seats fit the rules")
}
