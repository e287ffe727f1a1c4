use ludo::rules::{Colour, GameOver, Refusal, Roll, Square};

use crate::{assert_leads_to, assert_moves, position, refusal, turn};

#[test]
fn turns_pass_clockwise_over_empty_seats() {
    assert_leads_to("x,x,x,1/x,x,x,x/x,x,x,x/- r 0", 2, "1 > x,x,x,3/x,x,x,x/x,x,x,x/- g 0");
    assert_leads_to("x,x,x,x/x,x,x,x/x,x,x,1/- y 0", 2, "1 > x,x,x,x/x,x,x,x/x,x,x,3/- r 0");
}

#[test]
fn a_player_who_can_move_may_not_pass() {
    assert_eq!(turn(&position("x,x,x,1/-/x,x,x,x/- r 0"), 2).pass(), None);
}

#[test]
fn two_pieces_on_one_square_are_one_move() {
    assert_moves("x,x,4,4/-/x,x,x,x/- r 0", 6, ["x", "4"]);
}

#[test]
fn only_a_six_brings_a_piece_out() {
    for pips in 1..=5 {
        assert_moves("x,x,x,x/-/x,x,x,x/- r 0", pips, []);
        assert_eq!(refusal("x,x,x,x/-/x,x,x,x/- r 0", pips, "x"), Refusal::NeedsSix);
    }
}

#[test]
fn a_piece_comes_out_to_its_start_and_no_further() {
    assert_leads_to("x,x,x,x/-/x,x,x,x/- r 0", 6, "x > x,x,x,0/-/x,x,x,x/- r 1");
}

#[test]
fn the_turn_passes_when_nothing_can_move_even_after_a_six() {
    assert_leads_to("53,56,56,56/-/x,x,x,x/- r 0", 6, "pass > 53,56,56,56/-/x,x,x,x/- y 0");
}

#[test]
fn a_move_with_a_six_earns_another_roll() {
    assert_leads_to("x,x,x,3/-/x,x,x,x/- r 1", 6, "3 > x,x,x,9/-/x,x,x,x/- r 2");
}

#[test]
fn a_third_six_is_void_and_the_earlier_moves_stand() {
    assert_leads_to("x,x,x,9/-/x,x,x,x/- r 2", 6, "pass > x,x,x,9/-/x,x,x,x/- y 0");
    assert_eq!(refusal("x,x,x,9/-/x,x,x,x/- r 2", 6, "9"), Refusal::ThirdSix);
}

#[test]
fn any_other_roll_resets_the_sixes() {
    assert_leads_to("x,x,x,1/-/x,x,x,30/- r 2", 3, "1 > x,x,x,4/-/x,x,x,x/- r 0");
}

#[test]
fn landing_on_a_lone_opponent_captures_it_and_earns_a_roll() {
    assert_leads_to("x,x,x,1/-/x,x,x,30/- r 0", 3, "1 > x,x,x,4/-/x,x,x,x/- r 0");
}

#[test]
fn passing_a_lone_opponent_does_nothing_to_it() {
    assert_leads_to("x,x,x,1/-/x,x,x,30/- r 0", 4, "1 > x,x,x,5/-/x,x,x,30/- y 0");
}

#[test]
fn a_six_that_captures_earns_one_roll() {
    assert_leads_to("x,x,x,1/-/x,x,x,33/- r 0", 6, "1 > x,x,x,7/-/x,x,x,x/- r 1");
    assert_leads_to("x,x,x,7/-/x,x,x,x/- r 1", 2, "7 > x,x,x,9/-/x,x,x,x/- y 0");
}

#[test]
fn nothing_is_captured_on_any_star() {
    for star in [8, 13, 21, 26, 34, 39, 47] {
        let (behind, yellow) = (star - 1, (star + 26) % 52);
        let after = format!("{behind} > x,x,x,{star}/-/x,x,x,{yellow}/- y 0");
        assert_leads_to(&format!("x,x,x,{behind}/-/x,x,x,{yellow}/- r 0"), 1, &after);
    }
    assert_leads_to("x,x,x,x/-/x,x,x,26/- r 0", 6, "x > x,x,x,0/-/x,x,x,26/- r 1");
}

#[test]
fn no_opponent_lands_on_a_blockade_or_passes_it() {
    assert_moves("x,x,x,10/x,x,1,1/-/- r 0", 3, ["10"]);
    assert_moves("x,x,x,10/x,x,1,1/-/- r 0", 4, []);
    assert_moves("x,x,x,10/x,x,1,1/-/- r 0", 5, []);
}

#[test]
fn a_blockade_stands_on_a_star_too() {
    assert_moves("x,x,x,10/x,x,0,0/-/- r 0", 4, []);
}

#[test]
fn a_blockade_on_your_start_keeps_you_in_the_yard() {
    assert_moves("x,x,x,x/39,39,56,56/-/- r 0", 6, []);
}

#[test]
fn your_own_blockade_never_stops_you() {
    assert_moves("x,1,3,3/-/x,x,x,x/- r 0", 4, ["1", "3"]);
}

#[test]
fn a_piece_may_leave_a_star_that_it_shares_with_a_blockade() {
    assert_moves("x,x,x,13/x,x,0,0/-/- r 0", 1, ["13"]);
}

#[test]
fn a_refusal_names_the_nearest_blockade() {
    let blocked = Refusal::Blocked { by: Colour::Green, square: Square::start_of(Colour::Green) };
    assert_eq!(refusal("x,x,x,10/x,x,0,0/x,x,41,41/- r 0", 5, "10"), blocked);
}

#[test]
fn the_goal_takes_an_exact_roll() {
    assert_moves("x,x,53,54/-/x,x,x,x/- r 0", 3, ["53"]);
    assert_eq!(refusal("x,x,53,54/-/x,x,x,x/- r 0", 3, "54"), Refusal::TooHigh { needs: 2 });
}

#[test]
fn pieces_pass_and_share_squares_in_their_home_column() {
    assert_moves("50,51,52,52/-/x,x,x,x/- r 0", 2, ["50", "51", "52"]);
}

#[test]
fn reaching_the_goal_earns_no_roll() {
    assert_leads_to("x,x,x,53/-/x,x,x,x/- r 0", 3, "53 > x,x,x,56/-/x,x,x,x/- y 0");
}

#[test]
fn the_fourth_piece_at_the_goal_wins_at_once() {
    assert_leads_to("50,56,56,56/-/x,x,x,x/- r 1", 6, "50 > 56,56,56,56/-/x,x,x,x/- r 0");
    let won = position("56,56,56,56/-/x,x,x,x/- r 0");
    assert_eq!(won.winners().iter().collect::<Vec<_>>(), [Colour::Red]);
    assert_eq!(won.roll(Roll::ONE).unwrap_err(), GameOver);
}

#[test]
fn a_pass_gives_its_least_obvious_reason() {
    let reason = |text, pips| turn(&position(text), pips).reason_to_pass();
    assert_eq!(reason("x,x,56,56/-/x,x,x,x/- r 0", 3), Some(Refusal::NeedsSix));
    assert_eq!(reason("x,x,55,56/-/x,x,x,x/- r 0", 3), Some(Refusal::TooHigh { needs: 1 }));
    assert!(matches!(reason("x,12,55,56/x,x,0,0/-/- r 0", 3), Some(Refusal::Blocked { .. })));
    assert_eq!(reason("x,x,x,1/-/x,x,x,x/- r 0", 3), None);
}

#[test]
fn listing_and_playing_moves_allocates_nothing() {
    let position = position("x,3,11,11/x,0,0,45/2,30,34,52/x,8,20,26 r 0");
    let mut outcomes = 0;
    let allocations = allocation_counter::measure(|| {
        outcomes = (1..=6).map(|pips| turn(&position, pips).outcomes().count()).sum();
    });
    assert_eq!((outcomes, allocations.count_total), (8, 0));
}
