use ludo::bot::Level;
use ludo::game::Game;
use ludo::rules::{Plan, Position, Progress, Roll};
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

/// The pieces after the bot's whole hand.
fn ending(level: Level, position: &str, throw: &str, rules: &str) -> String {
    let position = Position::parse(position, rules.parse().unwrap()).unwrap();
    let end = level.plan(&position.throw(throw.parse().unwrap()).unwrap()).1.to_string();
    end.split_once(' ').unwrap().0.to_owned()
}

#[test]
fn normal_finds_the_capture_that_takes_both_dice_and_easy_avoids_it() {
    let play = |level| ending(level, "x,x,2,30/-/x,x,x,33/- r 0", "32", "dice=two");
    assert_eq!(play(Level::Normal), "x,x,7,30/-/x,x,x,x/-");
    assert!(play(Level::Easy).ends_with("x,x,x,33/-"));
}

#[test]
fn no_bot_trusts_a_star_that_is_not_safe() {
    for (level, position) in [(Level::Normal, "x,x,5,11"), (Level::Easy, "x,x,1,5")] {
        let play = |rules| ending(level, &format!("{position}/-/x,x,x,x/- r 0"), "3", rules);
        assert_eq!([play("").contains('8'), play("safe=none").contains('8')], [true, false]);
    }
}

#[test]
fn normal_stalks_its_prey_while_its_home_is_closed() {
    let play = |marks| {
        let position = format!("x,x,1,41/-/x,x,x,35/- r 0 {marks}");
        ending(Level::Normal, &position, "3", "home=after-capture")
    };
    assert_eq!(play(""), "x,x,4,41/-/x,x,x,35/-");
    assert_eq!(play("captured:r"), "x,x,1,44/-/x,x,x,35/-");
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
        let captures = |plan: Plan| plan.moves().any(|step| !step.captures.is_empty());
        let scores = |plan: Plan| captures(plan) || plan.moves().any(|it| it.to == Progress::GOAL);
        play_with_slips(setup, seed, |game| {
            let Some(turn) = game.turn() else { return };
            let plans = || turn.endings().into_iter().map(|(plan, _)| plan);
            assert_eq!(scores(Level::Normal.plan(&turn).0), plans().any(scores));
            let is_closed = turn.position().is_home_closed(turn.position().mover());
            let must = if is_closed { plans().any(captures) } else { plans().all(captures) };
            assert_eq!(captures(Level::Easy.plan(&turn).0), must);
        });
    }
}

#[test]
fn each_casual_robot_follows_its_own_liking() {
    // The piece at 10 can close in on an opponent, and the one at 18 can reach a star.
    for (position, from) in [
        ("2,10,18,30/x,x,x,2/-/- r 0", "30"),
        ("-/2,10,18,30/x,x,x,2/- g 0", "2"),
        ("-/-/2,10,18,30/x,x,x,2 y 0", "10"),
        ("x,x,x,2/-/-/2,10,18,30 b 0", "18"),
    ] {
        assert_eq!(choice(Level::Casual, position, 3), from);
    }
}

#[test]
fn casual_captures_and_finishes_whenever_it_can_and_opens_its_blockade() {
    assert_eq!(choice(Level::Casual, "x,x,2,30/-/x,x,x,31/- r 0", 3), "2");
    assert_eq!(choice(Level::Casual, "-/x,x,2,53/-/x,x,x,x g 0", 3), "53");
    assert_eq!(choice(Level::Casual, "x,4,4,30/-/x,x,x,x/- r 0", 3), "4");
}
