//! What the app dims as having no effect must really have none.

use ludo::game::{Dice, DiceKey};
use ludo::rules::{Colour, Colours, HouseRule, Position, Rules};

/// The position after each throw.
fn game(rules: Rules, seed: u8) -> Vec<String> {
    let mut position = Position::opening(Colours::such_that(|_| true), Colour::Red, rules).unwrap();
    let (mut dice, mut seen) = (Dice::new(DiceKey([seed; 32])), Vec::new());
    while let Ok(turn) = position.throw(rules.throw(|| dice.roll(position.turn()))) {
        let endings = turn.endings();
        position = endings[seen.len() % endings.len()].1;
        seen.push(position.to_string());
    }
    seen
}

#[test]
fn a_rule_that_the_game_does_not_depend_on_changes_no_game() {
    use HouseRule::*;
    for (rules, idle) in [
        ("", &[][..]),
        ("safe=all", &[CaptureRoll, Capture, Capturer, Home]),
        ("safe=all head-start=4", &[Enter, CaptureRoll, Tries, Capture, Capturer, Home]),
        ("enter=any blockades=off-stars", &[Tries]),
        ("enter=any blockades=off-stars safe=none", &[]),
        ("dice=gathered", &[DeadSix]),
        ("dice=gathered third-six=counts", &[]),
        ("finish=bounce blockades=none", &[DeadSix]),
        ("to-win=1 capturer=goal", &[CaptureRoll, GoalRoll, Arrived]),
        ("arrived=3 capturer=goal", &[CaptureRoll, GoalRoll]),
        ("to-win=1 capturer=goal teams=on", &[Arrived]),
    ] {
        let rules: Rules = rules.parse().unwrap();
        let found = HouseRule::ALL.iter().copied().filter(|&rule| !rules.depends_on(rule));
        assert_eq!(Vec::from_iter(found), idle, "{rules}");
        for &rule in idle {
            for (seed, value) in (0..).zip(rule.values()) {
                let other = rules.with(rule, value).unwrap();
                assert_eq!(game(other, seed), game(rules, seed), "{other}");
            }
        }
    }
}

#[test]
fn blockades_off_stars_are_named_plainly_where_there_are_no_stars() {
    let plainly = |safe| {
        let rules: Rules = format!("blockades=off-stars safe={safe}").parse().unwrap();
        rules.plainly().value(HouseRule::Blockades)
    };
    assert_eq!(["starts", "none", "all"].map(plainly), ["off-stars", "everywhere", "none"]);
}
