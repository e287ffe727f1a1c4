use super::*;
use crate::rules::Colour::{Red, Yellow};
use crate::rules::Refusal;

#[test]
fn a_late_tap_does_not_roll_for_the_next_person() {
    let mut table = table("x,x,x,x/-/x,x,x,x/- r 0", "h-h-", "35");
    table.tap_die();
    for _ in 0..20 {
        table.wait(100);
        table.tap_die();
    }
    assert_eq!(table.entries(), 1);
}

#[test]
fn the_device_is_handed_to_the_next_person_before_they_are_asked() {
    let mut table = table("x,x,x,x/-/x,x,x,x/- r 0", "h-h-", "3");
    table.tap_die();
    table.wait(2000);
    assert_eq!((table.tray().content, table.tray().colour), (TrayContent::Handover, Yellow));
    assert_eq!((table.holder(), table.cues.last()), (Some(Red), Some(&Cue::YourTurn)));
    assert_eq!((table.settle(), table.holder()), (Phase::Roll, Some(Yellow)));
}

#[test]
fn one_person_among_bots_is_never_handed_the_device() {
    let mut table = table("x,x,x,x/x,x,x,x/x,x,x,x/x,x,x,x r 0", "hnen", "1234");
    assert_eq!((table.roll(), table.headline()), (Phase::Roll, Line::Roll(Red)));
    assert_eq!(table.scene().last_throws.0, [1, 2, 3, 4].map(|it| Some(pips(it).into())));
    assert!(!table.cues.contains(&Cue::YourTurn));
}

#[test]
fn the_die_does_not_roll_again_while_it_tumbles_or_a_move_is_due() {
    let mut table = table("x,x,1,10/-/x,x,x,x/- r 0", "h-h-", "25");
    table.tap_die();
    assert_eq!([table.roll(), table.roll()], [Phase::Pick; 2]);
    assert_eq!((table.entries(), table.scene().dice()[0].roll()), (1, Some(pips(2))));
}

#[test]
fn a_roll_is_saved_no_later_than_it_is_shown() {
    let mut table = table("x,x,1,10/-/x,x,x,x/- r 0", "h-h-", "2");
    table.tap_die();
    assert_eq!(table.scene().dice()[0].roll(), None);
    table.wait(0);
    assert_eq!([table.saved.latest_roll(), table.scene().dice()[0].roll()], [Some(pips(2)); 2]);
}

#[test]
fn a_piece_walks_square_by_square_with_a_note_for_each() {
    for roll in 1..=6 {
        let mut table = table("x,x,1,20/-/x,x,x,x/- r 0", "h-h-", &roll.to_string());
        table.roll();
        table.tap(Red, "20");
        for step in 0..roll {
            assert_eq!(table.places(Red).into_iter().max(), Progress::new(21 + step));
            assert_eq!(table.cues.last(), Some(&Cue::Step(step.into())));
            table.wait(125);
        }
    }
}

#[test]
fn of_two_pieces_on_a_square_the_one_that_was_tapped_walks() {
    let mut table = table("1,5,5,x/-/x,x,x,x/- r 0", "h-h-", "2");
    table.roll();
    let pieces = table.scene().board.pieces().iter();
    let second = pieces.filter(|it| it.at.steps() == Some(5)).nth(1).unwrap().id;
    assert_eq!(table.scene().board.blockades().len(), 1);
    table.handle(Input::Tap(Target::Piece(second)));
    table.wait(0);
    assert_eq!(table.scene().board.piece(second).unwrap().at.steps(), Some(6));
    assert_eq!(table.scene().board.blockades(), []);
}

#[test]
fn a_capture_sends_the_victim_to_its_yard_and_earns_a_roll() {
    let mut table = table("x,x,1,10/-/x,x,x,30/- r 0", "h-h-", "3");
    table.roll();
    assert_eq!((table.pick("1"), table.headline()), (Phase::Roll, Line::RollAgain(Red)));
    assert_eq!(table.places(Yellow), [Progress::YARD; 4]);
    assert!(table.cues.contains(&Cue::Capture));
}

#[test]
fn a_pass_says_why() {
    let mut table = table("54,56,56,56/-/x,x,x,x/- r 0", "h-h-", "5");
    table.tap_die();
    table.wait(1000);
    let why = Refusal::TooHigh { needs: 2 };
    assert_eq!(table.headline(), Line::Passed(Red, pips(5).into(), why));
    assert_eq!(table.scene().board.cause, Some(why));
}

#[test]
fn a_piece_that_cannot_move_says_why_and_the_choice_stays_open() {
    let mut table = table("x,x,1,10/-/x,x,x,3/- r 0", "h-h-", "2");
    table.roll();
    for (colour, at, why) in [(Red, "x", Refusal::NeedsSix), (Yellow, "3", Refusal::NoSuchPiece)] {
        table.tap(colour, at);
        assert_eq!((table.remark(), table.phase()), (Some(Line::Refused(Red, why)), Phase::Pick));
    }
    assert_eq!(table.entries(), 1);
}

#[test]
fn a_forced_move_plays_itself_unless_that_is_switched_off() {
    let mut table = table("x,x,x,1/-/x,x,x,1/- r 0", "h-h-", "23");
    table.roll();
    assert_eq!(table.position(), "x,x,x,3/-/x,x,x,1/- y 0");
    table.handle(Input::Options(Options { plays_forced_moves: false, ..BRISK }));
    table.settle();
    assert_eq!(table.roll(), Phase::Pick);
    table.handle(Input::Options(BRISK));
    assert_eq!((table.settle(), &*table.position()), (Phase::Roll, "x,x,x,3/-/x,x,x,4/- r 0"));
}

#[test]
fn a_finished_player_is_told_to_move_for_the_partner() {
    let mut table = table("56,56,56,56/x,x,x,x/x,x,3,34/x,x,x,x r 0", "hnnn", "2&rules=teams:on");
    table.roll();
    assert_eq!(table.headline(), Line::PickForPartner(Red));
}

#[test]
fn a_resumed_game_tells_what_happened_as_it_did_before() {
    let mut table = table("x,3,12,30/x,x,2,9/x,x,x,1/- r 0", "hne-", "");
    for _ in 0..60 {
        match table.scene().board.choices.last().copied() {
            Some(choice) => table.tap_move(choice.step),
            None => table.tap_die(),
        }
        table.settle();
        let resumed = Sitting::at(Game::from_save(table.saved.to_save().as_bytes()).unwrap());
        assert_eq!(resumed.scene().log, table.scene().log);
    }
    assert_eq!(table.scene().log.lines().count(), 12);
}

#[test]
fn an_example_ends_after_one_move_which_does_not_play_itself() {
    let mut example = table("x,x,x,1/-/x,x,x,1/- r 0", "h-h-", "2");
    example.table = Table::new(example.saved.clone().into(), Purpose::Example, BRISK, Vec::new());
    example.settle();
    assert_eq!([example.roll(), example.pick("1")], [Phase::Pick, Phase::Over]);
}
