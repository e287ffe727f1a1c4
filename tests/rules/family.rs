//! Openings, helping hands, latecomers and counted captures.

use ludo::rules::Colour::{Blue, Green, Red, Yellow};
use ludo::rules::{ByColour, Colours, Help, Position, PositionError, Rules};

use crate::{assert_leads_to, endings, position};

/// Red, with `help`, against yellow.
fn opening(rules: &str, help: Option<Help>) -> String {
    let (seated, help) =
        (Colours::such_that(|it| it == Red || it == Yellow), ByColour([help, None, None, None]));
    Position::opening_with_help(seated, help, Red, rules.parse().unwrap()).unwrap().to_string()
}

#[test]
fn pieces_begin_at_the_goal_but_never_so_many_that_the_colour_is_finished() {
    for (rules, help, expected) in [
        ("arrived=2", None, "x,x,56,56/-/x,x,56,56/- r 0"),
        ("arrived=3 to-win=2", None, "x,x,x,56/-/x,x,x,56/- r 0"),
        ("arrived=2 head-start=3", None, "0,0,56,56/-/0,0,56,56/- r 0"),
        ("", Some(Help::Little), "x,x,x,56/-/x,x,x,x/- r 0 helped:r"),
        ("head-start=1", Some(Help::Lot), "x,0,56,56/-/x,x,x,0/- r 0 helped:r"),
        ("arrived=2", Some(Help::Lot), "x,56,56,56/-/x,x,56,56/- r 0 helped:r"),
        ("to-win=1", Some(Help::Lot), "x,x,x,x/-/x,x,x,x/- r 0 helped:r"),
    ] {
        assert_eq!(opening(rules, help), expected, "{rules}");
    }
}

#[test]
fn a_helped_colours_pieces_come_out_and_finish_with_any_roll_whoever_moves_them() {
    let partners = "56,56,56,56/x,x,x,x/x,54,56,56/x,x,x,x r 0 helped:y | teams=on";
    assert_leads_to(partners, 4, "x > 56,56,56,56/x,x,x,x/0,54,56,56/x,x,x,x g 0 helped:y");
    assert_leads_to(partners, 4, "54 > 56,56,56,56/x,x,x,x/x,56,56,56/x,x,x,x g 0 helped:y");
}

#[test]
fn a_latecomer_has_no_head_start_and_a_closed_home_and_waits_for_the_turn() {
    let game = position(
        "x,x,0,12/-/x,x,5,56/- r 1 captured:r | head-start=2 arrived=1 home=after-capture",
    );
    let joined = game.joined_by(Green, Some(Help::Little)).unwrap();
    assert_eq!(joined.to_string(), "x,x,0,12/x,x,56,56/x,x,5,56/- r 1 captured:r helped:g");
    assert!(joined.is_home_closed(Green));
    assert_eq!(game.joined_by(Yellow, None), None);
    assert_eq!(position("56,56,56,56/-/x,x,x,x/- r 0").joined_by(Blue, None), None);
}

#[test]
fn a_helping_hand_stays_while_the_table_plays_on() {
    let won = position("56,56,56,56/x,x,x,56/x,x,x,x/- r 0 helped:rg");
    assert_eq!(won.without_winners().unwrap().to_string(), "-/x,x,x,56/x,x,x,x/- g 0 helped:g");
}

#[test]
fn the_helped_mark_comes_last_and_names_seated_colours_in_order() {
    let error = |marks| format!("x,x,x,x/-/x,x,x,x/- r 0 {marks}").parse::<Position>().unwrap_err();
    assert_eq!(error("helped:g"), PositionError::EmptySeatHelped(Green));
    assert_eq!(error("helped:yr"), PositionError::Helped("helped:yr".into()));
    assert_eq!(error("helped:r tries:1"), PositionError::Mark("tries:1".into()));
}

#[test]
fn in_west_africa_a_capture_does_not_throw_the_other_die_away() {
    let start = position(&format!("x,x,x,10/-/x,x,x,39/- r 0 | {}", Rules::WEST_AFRICAN));
    assert_eq!(endings(&start, "33"), ["x,x,x,16/-/x,x,x,39/- y 0"]);
    let first = start.throw("33".parse().unwrap()).unwrap().moves().next().unwrap();
    assert!(first.captures.is_empty() && first.spares.contains(Yellow));
}
