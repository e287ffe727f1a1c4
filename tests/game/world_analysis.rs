//! The highlights and the standings with several dice, closed homes and other safe squares.

use std::mem::discriminant;

use ludo::rules::Colour::{Red, Yellow};
use ludo::story::Kind::{self, *};
use ludo::story::{Highlight, History};

use crate::thrown;

/// Red's highlight of the same kind, whatever its facts.
fn like(kind: Kind, position: &str, rules: &str, script: &str) -> Option<Kind> {
    let history = History::of(&thrown(&format!("{position}&rules={rules}"), script));
    let reds = Highlight::candidates(&history).into_iter().filter(|it| it.who.colour == Red);
    reds.map(|it| it.kind).find(|it| discriminant(it) == discriminant(&kind))
}

#[track_caller]
fn shows(kind: Kind, position: &str, rules: &str, script: &str) {
    assert_eq!(like(kind, position, rules, script), Some(kind));
}

#[track_caller]
fn lacks(kind: Kind, position: &str, rules: &str, script: &str) {
    assert_eq!(like(kind, position, rules, script), None);
}

#[test]
fn every_move_of_a_hand_counts() {
    shows(CaptureSpree { captures: 2 }, "x,x,x,1/-/x,x,29,31/-_r_0", "dice:two", "22");
    shows(MostSentBack { times: 2 }, "x,x,29,31/-/x,x,x,1/-_y_0", "dice:two", "22");
    shows(ReachedGoal { pieces: 2 }, "x,x,54,55/-/x,x,x,x/-_r_0", "dice:two", "21:54/2");
    shows(FirstToGoal, "x,x,x,53/-/x,x,x,x/-_r_0", "dice:two", "21");
    shows(BigTurn { squares: 17 }, "1,56,56,56/-/x,x,x,x/-_r_0", "dice:gathered", "665");
}

#[test]
fn every_die_of_a_throw_counts() {
    let yards = "x,x,x,x/-/x,x,x,x/-_r_0";
    shows(MostSixes { sixes: 3 }, yards, "dice:gathered", "666");

    shows(LongWait { rolls: 6 }, yards, "dice:two", &("12 ".repeat(12) + "16"));
}

#[test]
fn a_capturers_flight_is_no_walk_and_its_victim_is_where_it_landed() {
    let position = "x,x,x,16/-/x,x,x,45/-_r_0";
    let moved = Highlight::candidates(&History::of(&thrown(
        &format!("{position}&rules=capturer:goal"),
        "3",
    )));
    assert!(moved.iter().all(|it| !matches!(it.kind, BigTurn { .. })));
    shows(LateCapture { victim: Yellow, squares: 6 }, position, "capturer:goal", "3");
}

#[test]
fn a_colour_whose_home_is_closed_is_not_near_it() {
    let (late, position) =
        (LateCapture { victim: Yellow, squares: 6 }, "x,x,x,16/-/x,x,x,45/-_r_0");
    shows(late, &format!("{position}_captured:y"), "home:after-capture", "3");
    lacks(late, position, "home:after-capture", "3");

    let (rules, position) = ("home:after-capture,to-win:1", "x,x,x,40/-/x,x,x,50/-_r_0_captured:r");
    for kind in [PhotoFinish { rival: Yellow, squares: 6 }, Comeback { squares: 10, percent: None }]
    {
        lacks(kind, position, rules, "6:40/6 6:46/6 4");
    }
    let kind = PhotoFinish { rival: Yellow, squares: 6 };
    shows(kind, &format!("{position}y"), rules, "6:40/6 6:46/6 4");
}

#[test]
fn a_narrow_escape_ends_where_the_rules_make_it_safe() {
    let (kind, position) = (NarrowEscape { rolls: 2 }, "5,40,56,56/-/27,56,56,56/-_y_0");
    let script = "1 1:40/1 1 3:5/3";
    shows(kind, position, "safe:stars", script);
    lacks(kind, position, "safe:starts", script);
}

#[test]
fn two_dice_threaten_from_further_and_a_piece_that_moves_on_has_not_escaped() {
    let (kind, position) = (NarrowEscape { rolls: 2 }, "5,40,56,56/-/20,56,56,56/-_y_0");
    shows(kind, position, "dice:two", "11 11:40/1,41/1 11 31:5/3,42/1");
    lacks(kind, position, "dice:two", "11 11:40/1,41/1 11 31:5/3,8/1");
}

#[test]
fn a_blockade_holds_against_either_die() {
    let (kind, position) = (BlockadeHeld { rolls: 3 }, "5,5,40,56/-/24,56,56,56/-_y_0");
    shows(kind, position, "dice:two", "16:24/1 11:40/1,41/1 16 11:42/1,43/1 16 11:44/1,45/1 16");
}

#[test]
fn a_piece_behind_its_start_is_as_far_from_the_goal() {
    let game = thrown("x,x,x,-1/x,x,x,0/x,x,x,x/-_r_0&rules=home:after-capture", "");
    assert_eq!(game.standings().iter().map(|it| it.place).collect::<Vec<_>>(), [1, 2, 2]);
}

#[test]
fn what_the_rules_make_ordinary_is_not_told() {
    let lone = "1,56,56,56/-/x,x,x,x/-_r_0";
    shows(BigTurn { squares: 20 }, lone, "dice:two", "66 53");
    lacks(BigTurn { squares: 19 }, lone, "dice:two", "66 52");
    lacks(LongWait { rolls: 12 }, lone, "enter:any", &("1 ".repeat(24) + "6"));
    let sweep = "2:1/2 2:2/2 2:3/2 2:4/2";
    lacks(
        NeverSentBack { others: 4 },
        "1,2,3,4/-/29,30,31,32/-_r_0",
        "capturer:goal,blockades:none",
        sweep,
    );
}
