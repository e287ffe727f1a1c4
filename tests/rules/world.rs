//! The rules by which families around the world differ, except those of several dice.

use ludo::rules::{Colour, Refusal, Rules};

use crate::{assert_leads_to, assert_moves, position, refusal, turn};

#[test]
fn any_roll_may_bring_a_piece_out_to_its_start_and_no_further() {
    assert_leads_to("x,x,x,x/-/x,x,x,x/- r 0 | enter=any", 4, "x > x,x,x,0/-/x,x,x,x/- y 0");
}

#[test]
fn a_roll_that_is_too_high_may_bounce_back_even_to_where_it_began() {
    let start = "x,x,x,54/-/x,x,x,x/- r 0 | finish=bounce";
    assert_leads_to(start, 5, "54 > x,x,x,53/-/x,x,x,x/- y 0");
    assert_leads_to(start, 4, "54 > x,x,x,54/-/x,x,x,x/- y 0");
    let step = turn(&position(start), 5).moves().next().unwrap();
    assert_eq!(
        step.path().map(|it| it.to_string()).collect::<Vec<_>>().join(" "),
        "55 56 55 54 53"
    );
}

#[test]
fn only_the_start_squares_may_be_safe() {
    assert_leads_to("x,x,x,5/-/x,x,x,34/- r 0 | safe=starts", 3, "5 > x,x,x,8/-/x,x,x,x/- r 0");
    assert_leads_to("x,x,x,23/-/x,x,x,0/- r 0 | safe=starts", 3, "23 > x,x,x,26/-/x,x,x,0/- y 0");
}

#[test]
fn where_no_square_is_safe_entering_captures() {
    assert_leads_to("x,x,x,x/-/x,x,x,26/- r 0 | safe=none", 6, "x > x,x,x,0/-/x,x,x,x/- r 1");
}

#[test]
fn where_all_squares_are_safe_nothing_is_captured_and_no_home_is_closed() {
    assert_leads_to("x,x,x,1/-/x,x,x,30/- r 0 | safe=all", 3, "1 > x,x,x,4/-/x,x,x,30/- y 0");
    let start = "x,x,x,50/-/x,x,x,x/- r 0 | safe=all home=after-capture";
    assert_leads_to(start, 1, "50 > x,x,x,51/-/x,x,x,x/- y 0");
}

#[test]
fn blockades_off_the_stars_follow_the_safe_squares_in_force() {
    assert_moves("x,x,x,10/x,x,0,0/-/- r 0 | blockades=off-stars safe=none", 5, []);
}

#[test]
fn a_colour_with_no_piece_on_its_way_may_have_three_tries() {
    let start = |marks| format!("x,x,x,56/-/x,x,x,x/- r 0 {marks} | tries=three");
    assert_leads_to(&start(""), 2, "pass > x,x,x,56/-/x,x,x,x/- r 0 tries:1");
    assert_leads_to(&start("tries:1"), 2, "pass > x,x,x,56/-/x,x,x,x/- r 0 tries:2");
    assert_leads_to(&start("tries:2"), 2, "pass > x,x,x,56/-/x,x,x,x/- y 0");
    assert_leads_to(&start("tries:2"), 6, "x > x,x,0,56/-/x,x,x,x/- r 1");
    assert_leads_to("x,x,x,55/-/x,x,x,x/- r 0 | tries=three", 2, "pass > x,x,x,55/-/x,x,x,x/- y 0");
}

#[test]
fn a_dead_six_uses_a_try_unless_it_rolls_again() {
    let start = "x,x,x,x/-/x,x,26,26/- r 0 tries:1 | tries=three";
    assert_leads_to(start, 6, "pass > x,x,x,x/-/x,x,26,26/- r 0 tries:2");
    let again = format!("{start} dead-six=rolls-again");
    assert_leads_to(&again, 6, "pass > x,x,x,x/-/x,x,26,26/- r 1 tries:1");
}

#[test]
fn a_capture_may_be_compulsory() {
    let start = "x,x,1,10/-/x,x,x,30/- r 0 | capture=compulsory";
    assert_moves(start, 3, ["1"]);
    assert_eq!(refusal(start, 3, "10"), Refusal::MustCapture);
    assert_moves(start, 2, ["1", "10"]);
}

#[test]
fn a_capturer_may_go_straight_to_the_goal_which_counts_as_reaching_it() {
    let start = "x,x,x,1/-/x,x,x,30/- r 0 | capturer=goal capture-roll=off";
    assert_leads_to(start, 3, "1 > x,x,x,56/-/x,x,x,x/- y 0");
    assert_leads_to(&format!("{start} goal-roll=on"), 3, "1 > x,x,x,56/-/x,x,x,x/- r 0");
}

#[test]
fn until_its_first_capture_a_colour_may_have_to_go_round_again() {
    let start = |marks| format!("x,x,x,49/-/x,x,x,x/- r 0 {marks} | home=after-capture");
    assert_leads_to(&start(""), 2, "49 > x,x,x,-1/-/x,x,x,x/- y 0");
    assert_leads_to(&start(""), 5, "49 > x,x,x,2/-/x,x,x,x/- y 0");
    assert_leads_to(&start("captured:r"), 2, "49 > x,x,x,51/-/x,x,x,x/- y 0 captured:r");
}

#[test]
fn a_capture_opens_the_partners_home_too_but_a_piece_behind_its_start_still_goes_round() {
    let teams = "x,x,x,1/x,x,x,43/x,x,x,x/x,x,x,x r 0 | home=after-capture teams=on";
    assert_leads_to(teams, 3, "1 > x,x,x,4/x,x,x,x/x,x,x,x/x,x,x,x r 0 captured:ry");
    let behind = "x,x,x,-1/-/x,x,x,x/- r 0 captured:r | home=after-capture";
    assert_leads_to(behind, 3, "-1 > x,x,x,2/-/x,x,x,x/- y 0 captured:r");
}

#[test]
fn a_blockade_stops_a_piece_that_goes_round() {
    let start = "x,x,x,49/-/x,x,27,27/- r 0 | home=after-capture";
    assert_moves(start, 3, ["49"]);
    assert!(matches!(refusal(start, 5, "49"), Refusal::Blocked { by: Colour::Yellow, .. }));
}

#[test]
fn playing_on_keeps_the_homes_that_are_open() {
    let won = position("56,56,56,56/x,x,x,5/x,x,x,7/- r 0 captured:ry | home=after-capture");
    assert_eq!(won.without_winners().unwrap().to_string(), "-/x,x,x,5/x,x,x,7/- g 0 captured:y");
}

#[test]
fn the_presets_are_the_nine_sets_of_rules() {
    let presets = Rules::PRESETS.map(|(name, rules)| format!("{name}: {rules}"));
    assert_eq!(
        presets,
        [
            "classic: ",
            "quick: finish=any head-start=2 to-win=1",
            "teams: teams=on",
            "first-game: enter=any blockades=none third-six=counts finish=any arrived=2 safe=all",
            "popular-apps: blockades=none dead-six=rolls-again goal-roll=on",
            "south-asian: blockades=off-stars goal-roll=on home=after-capture dice=gathered",
            "west-african: blockades=none third-six=counts dead-six=rolls-again capture-roll=off \
             safe=none capturer=goal-counted dice=two",
            "british: third-six=counts dead-six=rolls-again capture-roll=off safe=none",
            "central-european: blockades=none third-six=counts dead-six=rolls-again \
             capture-roll=off safe=none tries=three",
        ]
    );
}
