//! Several dice.

use ludo::rules::{Hand, Refusal, Rules};

use crate::{endings, position};

#[track_caller]
fn assert_ends<const N: usize>(text: &str, throw: &str, expected: [&str; N]) {
    assert_eq!(endings(&position(text), throw), expected);
}

#[test]
fn the_throws_of_each_rule_are_all_there_with_their_chances() {
    for (rule, count, last) in [("one", 6, "6"), ("gathered", 16, "666"), ("two", 36, "66")] {
        let throws: Vec<_> = format!("dice={rule}").parse::<Rules>().unwrap().throws().collect();
        assert_eq!((throws.len(), throws[count - 1].0.to_string().as_str()), (count, last));
        assert!((throws.iter().map(|it| it.1).sum::<f32>() - 1.0).abs() < 1e-6);
    }
}

#[test]
fn gathered_sixes_are_played_with_the_last_die_and_earn_nothing_more() {
    let ends = ["x,x,0,2/-/x,x,x,x/- y 0", "x,x,x,8/-/x,x,x,x/- y 0"];
    assert_ends("x,x,x,x/-/x,x,x,x/- r 0 | dice=gathered", "662", ends);
}

#[test]
fn three_gathered_sixes_are_void_as_a_whole_unless_they_count() {
    let start = "1,56,56,56/-/x,x,x,x/- r 0 | dice=gathered";
    assert_ends(start, "666", ["1,56,56,56/-/x,x,x,x/- y 0"]);
    assert_ends(&format!("{start} third-six=counts"), "666", ["19,56,56,56/-/x,x,x,x/- r 0"]);
}

#[test]
fn of_two_dice_only_a_double_six_is_what_a_six_is_in_classic_play() {
    let start = |sixes| format!("x,56,56,56/-/x,x,x,x/- r {sixes} | dice=two");
    assert_ends(&start(0), "36", ["3,56,56,56/-/x,x,x,x/- y 0"]);
    assert_ends(&start(0), "66", ["6,56,56,56/-/x,x,x,x/- r 1"]);
    assert_ends(&start(2), "66", ["x,56,56,56/-/x,x,x,x/- y 0"]);
}

#[test]
fn each_die_captures_where_it_ends_and_the_throw_for_it_comes_after_the_hand() {
    let ends = ["6,56,56,56/-/x,x,x,30/- y 0", "6,56,56,56/-/x,x,x,x/- r 0"];
    assert_ends("1,56,56,56/-/x,x,x,30/- r 0 | dice=two", "23", ends);
}

#[test]
fn a_die_that_cannot_be_played_is_lost_and_either_may_be_played_first() {
    let ends = ["54,56,56,56/-/x,x,x,x/- y 0", "55,56,56,56/-/x,x,x,x/- y 0"];
    assert_ends("52,56,56,56/-/x,x,x,x/- r 0 | dice=two", "23", ends);
}

#[test]
fn a_compulsory_capture_is_judged_over_all_dice_without_looking_ahead() {
    let start = "1,56,56,56/-/x,x,x,30/- r 0 | dice=two capture=compulsory";
    assert_ends(start, "23", ["6,56,56,56/-/x,x,x,x/- r 0"]);
    let two_pieces = "1,10,56,56/-/x,x,x,30/- r 0 | dice=two capture=compulsory";
    assert!(endings(&position(two_pieces), "12").contains(&"1,13,56,56/-/x,x,x,30/- y 0".into()));
}

#[test]
fn a_win_ends_the_game_with_dice_in_hand() {
    let ends = endings(&position("x,x,10,54/-/x,x,x,x/- r 0 | dice=two to-win=1"), "25");
    assert!(ends.contains(&"x,x,10,56/-/x,x,x,x/- r 0".into()), "{ends:?}");
}

#[test]
fn a_colour_that_finishes_plays_the_rest_of_its_hand_for_its_partner() {
    let start = "54,56,56,56/x,x,x,x/x,x,x,1/x,x,x,x r 0 | dice=two teams=on";
    assert_ends(start, "25", ["56,56,56,56/x,x,x,x/x,x,x,6/x,x,x,x g 0"]);
}

#[test]
fn a_die_that_is_not_in_hand_moves_nothing() {
    let start = position("x,x,x,1/-/x,x,x,x/- r 0 | dice=two");
    let turn = start.throw("25".parse().unwrap()).unwrap();
    assert_eq!(turn.find_with("1".parse().unwrap(), "3".parse().unwrap()), Err(Refusal::NoSuchDie));
}

#[test]
fn an_impossible_throw_names_its_fault() {
    for (rules, throw, cause) in [
        ("", "", "one to three dice"),
        ("dice=gathered", "6661", "one to three dice"),
        ("dice=two", "67", "'7' is not a roll"),
        ("", "62", "'62' is not a throw under dice=one"),
        ("dice=two", "6", "'6' is not a throw under dice=two"),
        ("dice=two", "661", "'661' is not a throw under dice=two"),
        ("dice=gathered", "6", "'6' is not a throw under dice=gathered"),
        ("dice=gathered", "26", "only a six"),
        ("dice=gathered", "626", "only a six"),
        ("dice=two to-win=1", "12", "already won"),
    ] {
        let start = position(&format!("x,x,x,56/-/x,x,x,x/- r 0 | {rules}"));
        let error = throw.parse::<Hand>().and_then(|hand| start.throw(hand)).unwrap_err();
        assert!(error.to_string().contains(cause), "{throw}: {error}");
    }
}
