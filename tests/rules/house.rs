use ludo::rules::{Colour, Colours, HouseRule, Position, Rules, RulesError};

use crate::{assert_leads_to, assert_moves, position};

#[test]
fn a_one_may_bring_a_piece_out_but_earns_no_roll() {
    let start = "x,x,x,x/-/x,x,x,x/- r 0 | enter=one-or-six";
    assert_leads_to(start, 1, "x > x,x,x,0/-/x,x,x,x/- y 0");
}

#[test]
fn blockades_may_stand_off_the_stars_only() {
    assert_moves("x,x,x,10/x,x,0,0/-/- r 0 | blockades=off-stars", 5, ["10"]);
    assert_moves("x,x,x,10/x,x,1,1/-/- r 0 | blockades=off-stars", 5, []);
}

#[test]
fn a_pair_that_stops_nobody_is_still_never_captured() {
    let start = "x,x,x,10/x,x,1,1/-/- r 0 | blockades=none";
    assert_leads_to(start, 4, "10 > x,x,x,14/x,x,1,1/-/- g 0");
}

#[test]
fn one_move_captures_every_lone_opponent_on_its_square() {
    let start = "x,x,x,10/x,x,x,1/x,x,x,40/- r 0 | blockades=none";
    assert_leads_to(start, 4, "10 > x,x,x,14/x,x,x,x/x,x,x,x/- r 0");
}

#[test]
fn where_the_third_six_counts_sixes_are_not_counted() {
    assert_leads_to("x,x,x,1/-/x,x,x,x/- r 0 | third-six=counts", 6, "1 > x,x,x,7/-/x,x,x,x/- r 0");
}

#[test]
fn a_dead_six_may_roll_again_unless_it_is_the_third() {
    let start = |sixes| format!("53,56,56,56/-/x,x,x,x/- r {sixes} | dead-six=rolls-again");
    assert_leads_to(&start(1), 6, "pass > 53,56,56,56/-/x,x,x,x/- r 2");
    assert_leads_to(&start(2), 6, "pass > 53,56,56,56/-/x,x,x,x/- y 0");
}

#[test]
fn a_capture_may_earn_no_roll() {
    let start = "x,x,x,1/-/x,x,x,30/- r 0 | capture-roll=off";
    assert_leads_to(start, 3, "1 > x,x,x,4/-/x,x,x,x/- y 0");
}

#[test]
fn the_goal_may_earn_a_roll() {
    assert_leads_to("x,x,x,53/-/x,x,x,x/- r 0 | goal-roll=on", 3, "53 > x,x,x,56/-/x,x,x,x/- r 0");
}

#[test]
fn the_goal_may_take_a_roll_that_is_too_high() {
    assert_leads_to("x,x,x,55/-/x,x,x,x/- r 0 | finish=any", 4, "55 > x,x,x,56/-/x,x,x,x/- y 0");
}

#[test]
fn a_head_start_puts_pieces_on_the_start_square() {
    let seated = Colours::such_that(|colour| colour != Colour::Blue);
    let opening = Position::opening(seated, Colour::Red, "head-start=1".parse().unwrap());
    assert_eq!(opening.unwrap().to_string(), "x,x,x,0/x,x,x,0/x,x,x,0/- r 0");
}

#[test]
fn fewer_pieces_may_win() {
    assert!(position("x,x,56,56/-/x,x,x,x/- r 0 | to-win=2").is_won());
    assert!(!position("x,x,56,56/-/x,x,x,x/- r 0 | to-win=3").is_won());
}

#[test]
fn partners_neither_capture_nor_block_each_other() {
    let lone = "x,x,x,1/x,x,x,x/x,x,x,30/x,x,x,x r 0 | teams=on";
    assert_leads_to(lone, 3, "1 > x,x,x,4/x,x,x,x/x,x,x,30/x,x,x,x g 0");
    assert_moves("x,x,x,1/x,x,x,x/x,x,30,30/x,x,x,x r 0 | teams=on", 5, ["1"]);
}

#[test]
fn a_finished_colour_moves_its_partners_pieces_and_the_team_wins_together() {
    let start = "56,56,56,56/x,x,x,x/55,56,56,56/x,x,x,x r 0 | teams=on";
    let won = crate::turn(&position(start), 1).play("55".parse().unwrap()).unwrap();
    assert_eq!(won.winners().iter().collect::<Vec<_>>(), [Colour::Red, Colour::Yellow]);
}

#[test]
fn a_finished_colours_pair_stops_nobody() {
    assert_moves("15,15,56,56/x,x,x,0/x,x,x,x/x,x,x,x g 0 | teams=on to-win=2", 4, ["0"]);
}

#[test]
fn playing_on_takes_the_winner_off_and_goes_on_clockwise() {
    let rest = position("x,x,x,5/56,56,56,56/-/x,x,x,7 g 0").without_winners();
    assert_eq!(rest.unwrap().to_string(), "x,x,x,5/-/-/x,x,x,7 b 0");
    assert_eq!(position("x,x,x,5/56,56,56,56/-/- g 0").without_winners(), None);
    assert_eq!(position("x,x,x,5/x,x,x,x/-/x,x,x,7 g 0").without_winners(), None);
}

#[test]
fn rules_print_what_differs_from_classic() {
    let rules: Rules = "teams:on,finish:exact,enter:one-or-six".parse().unwrap();
    assert_eq!(rules.to_string(), "enter=one-or-six teams=on");
    assert_eq!(Rules::default().to_string(), "");
}

#[test]
fn bad_rules_name_their_fault() {
    let error = |text: &str| text.parse::<Rules>().unwrap_err();
    assert_eq!(error("jokers=on"), RulesError::UnknownRule("jokers".into()));
    assert_eq!(error("teams=on teams=off"), RulesError::Repeated(HouseRule::Teams));
    assert_eq!(error("to-win=5").to_string(), "'5' is not a value of to-win: use 4, 3, 2, 1");
}
