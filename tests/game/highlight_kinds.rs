//! Each kind of highlight, on a record that shows it and on one that does not.

use std::mem::discriminant;

use ludo::game::{Action, Game};
use ludo::rules::Colour::{self, Green, Red, Yellow};
use ludo::story::Kind::{self, *};
use ludo::story::{Highlight, History};

use crate::{pick, scripted};

const YARDS: &str = "x,x,x,x/-/x,x,x,x/-_r_0";

/// The highlight of `colour` that is of the same kind, whatever its facts.
fn like(kind: Kind, colour: Colour, game: &Game) -> Option<Highlight> {
    let mut all = Highlight::candidates(&History::of(game)).into_iter();
    all.find(|it| it.who.colour == colour && discriminant(&it.kind) == discriminant(&kind))
}

/// `replay` is the first moment and the number of rolls.
#[track_caller]
fn shows(kind: Kind, replay: (usize, usize), position: &str, script: &str) {
    let found = like(kind, Red, &scripted(position, script));
    assert_eq!(found.map(|it| (it.kind, (it.moment, it.rolls))), Some((kind, replay)));
}

#[track_caller]
fn lacks(kind: Kind, position: &str, script: &str) {
    assert_eq!(like(kind, Red, &scripted(position, script)), None);
}

#[test]
fn a_comeback_is_a_win_from_far_behind() {
    let (kind, behind) =
        (Comeback { squares: 25, percent: None }, "30,56,56,56/-/55,56,56,56/-_r_0");
    shows(kind, (2, 4), behind, "6 6 5 2 6 3");
    lacks(kind, behind, "6 6 5 1");
    lacks(kind, "47,56,56,56/-/55,56,56,56/-_r_0", "6 3");
}

#[test]
fn a_photo_finish_leaves_a_rival_within_six_squares_of_what_the_rules_ask() {
    let kind = PhotoFinish { rival: Yellow, squares: 3 };
    shows(kind, (0, 1), "54,56,56,56/-/53,56,56,56/-_r_0", "2");
    shows(kind, (0, 1), "x,x,x,54/-/x,x,x,53/-_r_0&rules=to-win:1", "2");
    lacks(kind, "54,56,56,56/-/49,56,56,56/-_r_0", "2");
}

#[test]
fn a_photo_finish_of_teams_counts_both_rivals() {
    let teams =
        |blue| format!("54,56,56,56/53,56,56,56/56,56,56,56/{blue},56,56,56_r_0&rules=teams:on");
    let kind = PhotoFinish { rival: Green, squares: 3 };
    shows(kind, (0, 1), &teams(56), "2");
    lacks(kind, &teams(20), "2");
}

#[test]
fn playing_on_leaves_the_photo_finish_with_the_first_winner() {
    let mut game = scripted("54,56,56,56/55,56,56,56/53,56,56,56/-_r_0", "2");
    game.apply(Action::PlayOn).unwrap();
    crate::play_out(&mut game, 0);
    let kind = PhotoFinish { rival: Green, squares: 1 };
    let found = [Red, Green, Yellow].map(|it| like(kind, it, &game).map(|it| (it.kind, it.moment)));
    assert_eq!(found, [Some((kind, 0)), None, None]);
}

#[test]
fn a_late_capture_is_within_six_squares_of_the_home_column() {
    let kind = LateCapture { victim: Yellow, squares: 6 };
    shows(kind, (0, 1), "x,x,x,16/-/x,x,x,45/-_r_0", "3");
    lacks(kind, "x,x,x,15/-/x,x,x,44/-_r_0", "3");
}

#[test]
fn a_capture_that_was_taken_back_is_not_told() {
    let kind = LateCapture { victim: Yellow, squares: 6 };
    let mut game = scripted("x,x,1,16/-/x,x,x,45/-_r_0", "3:16");
    assert!(like(kind, Red, &game).is_some());
    game.apply(Action::TakeBack).unwrap();
    game.apply(pick("1")).unwrap();
    assert_eq!(like(kind, Red, &game), None);
}

#[test]
fn revenge_comes_in_the_very_next_turn() {
    let (kind, position) = (Revenge { victim: Yellow }, "x,x,7,10/-/x,x,x,32/-_y_0");
    shows(kind, (0, 3), position, "4 1 4");
    lacks(kind, position, "4 1 2 1 3");
}

#[test]
fn a_spree_is_in_one_turn_and_most_captures_are_in_the_whole_game() {
    let position = "x,x,x,1/-/x,x,29,31/-_r_0";
    shows(CaptureSpree { captures: 2 }, (0, 2), position, "2 2");
    lacks(CaptureSpree { captures: 2 }, position, "2 1 1 2");
    shows(MostCaptures { captures: 2 }, (3, 1), position, "2 1 1 2");
    lacks(MostCaptures { captures: 2 }, position, "2 1");
}

#[test]
fn most_sent_back_takes_a_clear_lead() {
    let kind = MostSentBack { times: 2 };
    shows(kind, (1, 1), "x,x,29,31/-/x,x,x,1/-_y_0", "2 2");
    lacks(kind, "x,x,29,31/x,x,x,19/x,x,x,1/-_y_0", "2 2 1");
}

#[test]
fn never_sent_back_takes_a_piece_at_the_goal_and_none_lost() {
    let (kind, sweep) = (NeverSentBack { others: 4 }, "2:1 1:3 1:4 1:5");
    shows(kind, (4, 1), "x,x,1,55/-/29,30,31,32/-_r_0", &format!("{sweep} 1:55"));
    lacks(kind, "x,x,1,55/-/29,30,31,32/-_r_0", sweep);
    lacks(kind, "x,1,10,55/-/29,30,31,32/x,x,x,21_b_0", &format!("2 1 {sweep} 1:55"));
}

#[test]
fn a_blockade_holds_only_while_it_stands_and_the_rules_have_it() {
    let (kind, position) = (BlockadeHeld { rolls: 3 }, "x,5,5,40/-/x,x,x,30/-_y_0");
    shows(kind, (4, 1), position, "3 1:40 3 1:41 3");
    lacks(kind, position, "3 1:40 3 1:5 3");
    lacks(kind, &format!("{position}&rules=blockades:none"), "3 1:40 3 1:41 3");
}

#[test]
fn a_narrow_escape_begins_within_reach_and_ends_in_safety() {
    let kind = NarrowEscape { rolls: 2 };
    shows(kind, (2, 2), "x,x,5,40/-/x,x,x,27/-_y_0", "1 1:40 1 3:5");
    lacks(kind, "x,x,5,40/-/x,x,x,27/-_y_0", "1 1:40 1 2:5");
    lacks(kind, "x,x,5,40/-/x,x,x,20/-_y_0", "1 1:40 1 3:5");
}

#[test]
fn a_long_wait_ends_with_a_six() {
    let kind = LongWait { rolls: 12 };
    shows(kind, (24, 1), YARDS, &("1 2 ".repeat(12) + "6"));
    lacks(kind, YARDS, &("1 2 ".repeat(11) + "6"));
    lacks(kind, YARDS, &"1 2 ".repeat(13));
}

#[test]
fn most_sixes_takes_a_clear_lead() {
    shows(MostSixes { sixes: 3 }, (2, 1), YARDS, "6 6:0 6");
    lacks(MostSixes { sixes: 3 }, YARDS, "6 6:0 6 6");
}

#[test]
fn a_big_turn_counts_the_squares_moved_and_not_the_rolls() {
    let (kind, position) = (BigTurn { squares: 17 }, "x,x,x,1/-/x,x,x,x/-_r_0");
    shows(kind, (0, 3), position, "6:1 6:7 5");
    lacks(kind, position, "6:1 6:7 6");
    lacks(kind, position, "6:x 6:x 5:1");
}

#[test]
fn to_be_first_nobody_has_been_there_before() {
    shows(FirstToGoal, (0, 1), "x,x,x,55/-/x,x,x,55/-_r_0", "1");
    lacks(FirstToGoal, "x,x,x,55/-/x,x,x,55/-_y_0", "1 1");
    lacks(FirstToGoal, "x,x,x,55/-/x,x,x,56/-_r_0", "1");
}

#[test]
fn totals_are_told_only_above_zero() {
    let position = "x,x,x,52/-/x,x,x,x/-_y_0";
    shows(ReachedGoal { pieces: 1 }, (5, 1), position, "1 5 1 3 1 1");
    lacks(ReachedGoal { pieces: 1 }, position, "1 5 1 3");
}
