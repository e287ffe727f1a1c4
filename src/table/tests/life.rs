//! The tray's big moments, and the robots' remarks.

use super::*;
use crate::rules::Colour::{Green, Red, Yellow};

impl Sitting {
    /// What the tray shows from now until a person is asked, without repeats.
    fn tray_contents(&mut self) -> Vec<TrayContent> {
        let mut shown = Vec::new();
        self.wait(0);
        while self.phase() == Phase::Busy {
            shown.push(self.tray().content);
            self.wait(10);
        }
        shown.dedup();
        shown
    }
}

#[test]
fn the_tray_shows_a_bots_die_then_its_arrival_and_then_its_win() {
    let mut table = table("x,x,x,x/-/53,56,56,56/- y 0", "h-n-", "3");
    let shown = table.tray_contents();
    let winners = table.game().winners();
    assert!(
        matches!(shown[..], [TrayContent::Bot, TrayContent::Event(_), TrayContent::Win(won)] if won == winners)
    );
}

#[test]
fn a_win_is_celebrated_on_the_board_and_briefly_where_motion_is_reduced() {
    for (pace, reduces_motion, length) in
        [(Pace::Brisk, false, 2200), (Pace::Brisk, true, 700), (Pace::Instant, false, 0)]
    {
        let mut table = table("55,56,56,56/-/x,x,x,x/- r 0", "h-n-", "1");
        table.handle(Input::Options(Options { pace, reduces_motion, ..BRISK }));
        table.wait(0);
        table.tap_die();
        let mut celebrated = 0;
        while table.phase() != Phase::Over {
            table.wait(5);
            celebrated += if table.celebrated().is_some() { 5 } else { 0 };
        }
        assert_eq!(celebrated, length);
    }
}

#[test]
fn a_robot_remarks_on_a_capture_and_on_a_six_that_was_long_in_coming() {
    let passes = "11".repeat(6) + "161";
    for (position, dice, remark) in [
        ("x,x,x,1/-/x,x,x,31/- r 0", "4", Some(Occasion::IsCaptured)),
        ("x,x,x,30/-/x,x,x,1/- r 0", "141", Some(Occasion::Captures)),
        ("x,x,x,1/-/x,x,x,x/- r 0", &passes, Some(Occasion::SixAtLast)),
        ("x,x,x,1/-/x,x,x,x/- r 0", "11161", None),
    ] {
        let mut table = table(position, "h-n-", dice);
        while table.game().roll_count(Red) + table.game().roll_count(Yellow) < dice.len() {
            assert_eq!(table.scene().log.quip(), None);
            table.roll();
        }
        assert_eq!(
            table.scene().log.quip().map(|quip| (quip.robot, quip.occasion)),
            remark.map(|it| (Yellow, it))
        );
    }
}

#[test]
fn a_bot_that_plays_for_a_person_makes_no_remark() {
    let mut table = table("x,x,x,1/-/x,x,x,31/- r 0", "h-h-", "4");
    table.handle(Input::Seat(Yellow, SeatChange::StepOut));
    table.settle();
    table.roll();
    assert_eq!((&*table.position(), table.scene().log.quip()), ("x,x,x,5/-/x,x,x,x/- r 0", None));
}

#[test]
fn remarks_are_rare_and_no_robot_repeats_itself() {
    let mut table = table("x,x,x,x/x,x,x,x/x,x,x,x/x,x,x,x r 0", "cccc", "");
    let mut remarks = Vec::new();
    while table.phase() != Phase::Over {
        table.wait(100);
        remarks.push(table.scene().log.quip());
    }
    remarks.dedup();
    let remarks = Vec::from_iter(remarks.into_iter().flatten());
    assert!((4..=table.scene().log.count() / 30 + 1).contains(&remarks.len()), "{remarks:?}");
    for robot in [Red, Green, Yellow] {
        let own = Vec::from_iter(remarks.iter().filter(|quip| quip.robot == robot));
        assert!(own.windows(2).all(|pair| pair[0] != pair[1]));
    }
}

#[test]
fn in_a_first_game_the_hand_and_the_hint_point_at_one_piece() {
    let rules = crate::rules::Rules::FIRST_GAME.to_string().replace(' ', ",").replace('=', ":");
    for pieces in ["x,20", "3,44", "30,52", "49,50"] {
        let mut table = table(
            &format!("{pieces},56,56/-/x,x,56,56/- r 0"),
            "h-e-",
            &format!("3&rules={rules}"),
        );
        table.roll();
        let pointed = table.pointer().unwrap().piece;
        table.handle(Input::Hint);
        table.settle();
        let hinted = table.scene().board.hint.unwrap();
        assert_eq!(pointed, table.scene().board.find(Red, hinted.from));
    }
}
