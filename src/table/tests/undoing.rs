use super::*;
use crate::rules::Colour::Red;

#[test]
fn a_take_back_undoes_the_bots_replies_and_asks_the_same_person_again() {
    let start = "x,x,3,20/x,x,x,1/x,x,x,1/x,x,x,1 r 0";
    let mut table = table(start, "hnnn", "2");
    table.roll();
    table.pick("3");
    let replied = table.position();
    table.handle(Input::TakeBack);
    assert_eq!((table.settle(), &*table.position()), (Phase::Pick, start));
    assert_eq!(table.headline(), Line::Pick(Red));
    assert_eq!(
        Vec::from_iter(table.scene().log.lines().map(|(_, (line, _))| line)),
        [Line::TookBack(Red)]
    );
    table.pick("3");
    assert_eq!(table.position(), replied);
}

#[test]
fn a_take_back_cuts_short_whatever_is_being_shown() {
    for delay in (0..3000).step_by(50) {
        let mut table = table("x,x,3,20/-/x,x,x,1/- r 0", "h-n-", "65");
        table.roll();
        table.tap(Red, "3");
        table.wait(delay);
        table.handle(Input::TakeBack);
        assert_eq!((table.settle(), &*table.position()), (Phase::Pick, "x,x,3,20/-/x,x,x,1/- r 0"));
        assert!(table.scene().board.pieces().iter().all(|piece| piece.motion == Motion::Still));
    }
}

#[test]
fn a_take_back_cannot_wipe_later_turns_and_a_win() {
    let mut table = table("x,x,x,2/-/30,56,56,56/- r 0", "h-n-", "63232323232323232322");
    table.roll();
    table.pick("2");
    while table.roll() != Phase::Over {}
    let won = table.position();
    table.handle(Input::TakeBack);
    assert_eq!((table.settle(), table.position()), (Phase::Over, won));
}

#[test]
fn a_real_roll_waits_for_its_move_and_can_be_corrected_until_then() {
    let mut table = table_with_real_die("normal", "head-start=1");
    assert_eq!([table.roll(), table.type_roll(5)], [Phase::Roll, Phase::Pick]);
    table.handle(Input::CorrectRoll);
    assert_eq!((table.settle(), table.headline()), (Phase::Roll, Line::RollReal(Red)));
    table.type_roll(2);
    table.pick("0");
    assert!(table.position().starts_with("x,x,x,2/") && !table.game().can_correct_roll());
}

#[test]
fn a_take_back_withdraws_the_real_rolls_since_and_its_own_can_be_corrected() {
    let mut table = table_with_real_die("person", "head-start=1");
    table.type_roll(6);
    table.pick("x");
    table.type_roll(2);
    table.handle(Input::TakeBack);
    assert_eq!((table.settle(), table.pick("0")), (Phase::Pick, Phase::Roll));
    table.handle(Input::TakeBack);
    table.handle(Input::CorrectRoll);
    table.settle();
    table.type_roll(4);
    table.pick("0");
    assert_eq!(table.position(), "x,x,x,4/-/x,x,x,0/- y 0");
}

#[test]
fn a_slip_can_be_corrected_after_a_bot_has_won_on_it() {
    let mut table = table_with_real_die("normal", "head-start=0 to-win=1 finish=any");
    while table.type_roll(5) != Phase::Over {}
    table.handle(Input::CorrectRoll);
    assert_eq!((table.settle(), table.saved.winners().len()), (Phase::Roll, 0));
    assert_eq!(table.type_roll(6), Phase::Pick);
}

#[test]
fn a_stray_number_that_is_corrected_does_not_end_take_back() {
    for yellow in ["person", "normal"] {
        let mut table = table_with_real_die(yellow, "head-start=1");
        table.type_roll(6);
        let before = table.position();
        table.pick("x");
        table.type_roll(2);
        table.pick("0");
        table.type_roll(3);
        assert!(!table.game().can_take_back());
        table.handle(Input::CorrectRoll);
        table.handle(Input::TakeBack);
        assert_eq!((table.settle(), table.position()), (Phase::Pick, before), "{yellow}");
        assert_eq!(Game::from_save(table.saved.to_save().as_bytes()).as_ref(), Ok(&**table.game()));
    }
}
