use super::*;

use crate::game::Name;
use crate::rules::Colour::{Red, Yellow};

#[test]
fn bots_wait_behind_a_dialog_and_then_go_on() {
    let mut table = table("0,0,0,0/-/0,0,0,0/- r 0", "n-n-", "");
    table.wait(3000);
    table.handle(Input::Covered(true));
    let entries = table.entries();
    assert_eq!((table.settle(), table.entries()), (Phase::Busy, entries));
    table.handle(Input::Covered(false));
    assert_eq!(table.settle(), Phase::Over);
}

#[test]
fn no_tap_counts_during_a_pause_and_each_counts_in_the_first_instant_after_it() {
    let mut table = table("x,x,1,9/-/x,x,x,1/- r 0", "h-h-", "2");
    table.handle(Input::Covered(true));
    assert_eq!((table.roll(), table.entries()), (Phase::Busy, 0));
    table.handle(Input::Covered(false));
    assert_eq!(table.roll(), Phase::Pick);
    table.handle(Input::Covered(true));
    assert_eq!((table.pick("9"), table.entries()), (Phase::Busy, 1));
    table.handle(Input::Covered(false));
    assert_eq!((table.pick("9"), &*table.position()), (Phase::Roll, "x,x,1,11/-/x,x,x,1/- y 0"));
}

#[test]
fn a_pause_during_the_winning_move_does_not_hold_up_the_result() {
    let mut table = table("53,56,56,56/x,x,x,1/x,x,x,1/- r 0", "hhn-", "3");
    table.tap_die();
    table.wait(1000);
    assert_eq!((table.saved.winners().len(), table.phase()), (1, Phase::Busy));
    table.handle(Input::Covered(true));
    assert_eq!(table.settle(), Phase::Over);
}

#[test]
fn a_name_is_recorded_once_however_many_keys_it_took() {
    let mut table = table("x,x,x,x/-/x,x,x,x/- r 0", "h-h-", "");
    table.handle(Input::Covered(true));
    for typed in ["M", "Mi", "Mia"] {
        let seat = Seat::new(Player::Person, Name::clipped(typed));
        table.handle(Input::Seat(Red, SeatChange::Edit(seat)));
        table.wait(200);
    }
    table.handle(Input::SeatDone);
    table.handle(Input::Covered(false));
    assert_eq!((table.settle(), table.entries()), (Phase::Roll, 1));
    assert_eq!(table.saved.seat(Red).unwrap().name.as_str(), "Mia");
}

#[test]
fn a_seat_is_handed_to_a_bot_in_mid_turn_and_back() {
    let mut table = table("x,x,1,9/-/x,x,x,x/- r 0", "h-h-", "21");
    table.roll();
    for change in [SeatChange::StepOut, SeatChange::ComeBack] {
        table.handle(Input::Covered(true));
        table.handle(Input::Seat(Red, change));
        table.handle(Input::Covered(false));
        assert_eq!((table.settle(), table.holder()), (Phase::Roll, Some(Yellow)));
    }
    assert_eq!((table.roll(), table.headline()), (Phase::Roll, Line::Roll(Red)));
}
