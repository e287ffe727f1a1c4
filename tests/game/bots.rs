use ludo::bot::Level;
use ludo::game::Game;
use ludo::rules::{Move, Position, Progress, Roll};
use proptest::prelude::*;

use crate::record::{any_setup, play_with_slips};
use crate::{key, play_out, seeded, setup};

fn choice(level: Level, position: &str, pips: u8) -> String {
    let position: Position = position.parse().unwrap();
    let turn = position.roll(Roll::try_from(pips).unwrap()).unwrap();
    level.choose(&turn).unwrap().from.to_string()
}

#[test]
fn normal_brings_a_piece_out() {
    assert_eq!(choice(Level::Normal, "x,x,x,9/-/x,x,x,x/- r 0", 6), "x");
}

#[test]
fn normal_shelters_on_a_star_and_in_a_blockade() {
    assert_eq!(choice(Level::Normal, "x,x,5,11/-/x,x,x,x/- r 0", 3), "5");
    assert_eq!(choice(Level::Normal, "x,1,4,15/-/x,x,x,x/- r 0", 3), "1");
}

#[test]
fn normal_runs_from_danger_that_easy_overlooks() {
    let chased = "x,x,1,40/-/x,x,x,10/- r 0";
    assert_eq!(choice(Level::Normal, chased, 5), "40");
    assert_eq!(choice(Level::Easy, chased, 5), "1");
}

#[test]
fn easy_goes_for_the_goal() {
    assert_eq!(choice(Level::Easy, "x,x,1,53/-/x,x,x,x/- r 0", 3), "53");
}

#[test]
fn bots_alone_play_to_a_winner() {
    let mut game = Game::new(setup("easy normal easy normal"), key(5)).unwrap();
    play_out(&mut game, 0);
    assert_eq!(game.standings()[0].pieces_home, 4);
}

proptest! {
    #![proptest_config(seeded::config(24))]

    #[test]
    fn normal_always_scores_and_easy_captures_only_when_forced(setup in any_setup(), seed: u64) {
        let captures = |step: Move| !step.captures.is_empty();
        let scores = |step: Move| captures(step) || step.to == Progress::GOAL;
        play_with_slips(setup, seed, |game| {
            let Some(turn) = game.turn() else { return };
            assert_eq!(scores(Level::Normal.choose(&turn).unwrap()), turn.moves().any(scores));
            assert_eq!(captures(Level::Easy.choose(&turn).unwrap()), turn.moves().all(captures));
        });
    }
}
