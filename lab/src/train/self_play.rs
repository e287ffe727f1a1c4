//! Games of the network against itself, and the lessons that they give.
//!
//! The target is TD(λ)'s return with the luck taken out. At each position six throws are
//! searched, and the gap between their average and the network's own guess is its error there. A
//! position's target is that guess plus the errors that follow, fading by λ. Which throw came adds
//! no noise to it, and in Ludo that noise is nearly all there is.

use ludo::bot::expert::{Evaluator, Judge, Network, best_at_a_glance};
use ludo::rules::{ByColour, Colour, Hand, Roll, Rules};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::model::Lesson;
use super::openings::any_opening;

const LAMBDA: f32 = 0.75;

/// Some mixes of rules make games that all but never end.
const LONGEST_GAME: usize = 1500;

/// How often a seat moves at random. Careless seats lead to the positions that children reach.
const CARELESSNESS: [f64; 8] = [0.02, 0.02, 0.02, 0.02, 0.02, 0.05, 0.1, 0.6];

pub fn play(network: &Network, rng: &mut impl Rng) -> Vec<Lesson> {
    let mut judge = Evaluator::new(network);
    let carelessness = ByColour::from_fn(|_| CARELESSNESS[rng.random_range(0..CARELESSNESS.len())]);
    let mut position = any_opening(rng);
    let mut guess = judge.chances(&position);
    let (mut lessons, mut steps) = (Vec::new(), Vec::new());
    while !position.is_won() && lessons.len() < LONGEST_GAME {
        let turns = six_throws(position.rules(), rng)
            .map(|hand| position.throw(hand).expect("hand goes on"));
        let best = turns.map(|turn| best_at_a_glance(&mut judge, &turn));
        let average = |colour| best.iter().map(|(_, chances)| chances[colour]).sum::<f32>() / 6.0;
        lessons.push(Lesson { position, target: ByColour::from_fn(average) });

        let rolled = rng.random_range(0..6);
        let (mut next, mut next_guess) = best[rolled];
        if rng.random_bool(carelessness[position.turn()]) {
            next = turns[rolled].endings().choose(rng).map_or(next, |&(_, next)| next);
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

/// One throw for each face of the first die. Any later die is a fixed number of faces further on,
/// chosen at random, so that the six are a fair sample of all throws and an even one.
fn six_throws(rules: Rules, rng: &mut impl Rng) -> [Hand; 6] {
    let shifts: [usize; Hand::MOST] = [0, rng.random_range(0..6), rng.random_range(0..6)];
    std::array::from_fn(|face| {
        let mut dice = shifts.iter().map(|shift| Roll::ALL[(face + shift) % 6]);
        rules.throw(|| dice.next().expect("no throw has more dice"))
    })
}
