use super::*;
use crate::rules::Colour::{Blue, Green, Red, Yellow};
use crate::rules::Refusal;

fn news_items(table: &Table) -> Vec<(Colour, Option<Colour>)> {
    table.news().news_items.iter().map(|news_item| (news_item.by, news_item.victim)).collect()
}

#[test]
fn a_quiet_move_and_a_bots_wait_for_a_six_are_no_news() {
    let mut table = table("x,x,x,1/x,x,x,x/x,x,x,1/- r 0", "hnn-", "112");
    table.roll();
    assert_eq!(
        (table.entries(), table.news()),
        (5, News { news_items: vec![], explanation: None })
    );
}

#[test]
fn someone_who_loses_two_pieces_is_told_of_both() {
    let mut table = table("1,16,30,44/x,x,x,1/x,x,x,1/x,x,x,20 g 0", "hnnn", "213112");
    table.settle();
    assert_eq!(news_items(&table), [(Green, Some(Red)), (Yellow, Some(Red))]);
}

#[test]
fn captures_come_before_arrivals_and_each_person_has_their_own_news() {
    // Red arrives, and green captures yellow.
    let mut table = table("x,x,x,55/x,x,x,14/x,x,x,3/- r 0", "hhh-", "12111");
    table.roll();
    assert_eq!(news_items(&table), [(Red, None)]);
    table.roll();
    assert_eq!(news_items(&table), [(Green, Some(Yellow))]);
    table.roll();
    assert_eq!(table.holder(), Some(Yellow));
    assert_eq!(news_items(&table), [(Green, Some(Yellow)), (Red, None)]);
    assert_eq!(
        Vec::from_iter(table.news().news_items.iter().map(|news_item| news_item.about)),
        [Yellow, Red]
    );
}

#[test]
fn with_roll_for_me_a_capture_stays_until_a_tap_and_the_need_for_a_six_until_the_next_roll() {
    // Yellow captures red. Red then needs a six, and is asked only once it has two pieces out.
    let mut table = table("x,x,x,28/-/x,x,x,0/- y 0", "h-n-", "21316");
    table.handle(Input::Options(Options { rolls_itself: true, ..BRISK }));
    let mut was_explained = false;
    while table.phase() != Phase::Pick {
        table.wait(10);
        let needs_a_six = matches!(table.news().explanation, Some(Line::Passed(..)));
        assert!(!(needs_a_six && table.scene().board.roll == Some(Roll::SIX)));
        was_explained |= needs_a_six;
    }
    assert!(was_explained && news_items(&table) == [(Yellow, Some(Red))]);
    let step = table.scene().board.choices[0].step;
    table.tap_move(step);
    assert_eq!(news_items(&table), []);
}

#[test]
fn a_lost_turn_and_a_capture_stay_until_the_next_person_acts_at_every_pace() {
    for pace in Pace::ALL {
        // Red needs a six, green captures yellow and moves again, and the other two move.
        let mut table = table("x,x,x,x/x,x,x,14/x,x,3,20/x,x,x,1 r 0", "hnnn", "321116");
        table.handle(Input::Options(Options { pace, ..BRISK }));
        table.settle();
        table.roll();
        assert_eq!(table.scene().log.latest().and_then(Line::colour), Some(Blue));
        assert!(matches!(table.news().explanation, Some(Line::Passed(Red, ..))));
        assert_eq!(news_items(&table), [(Green, Some(Yellow))]);
        let moods = [Red, Green, Yellow].map(|colour| table.scene().log.mood(colour));
        assert_eq!(moods, [Mood::Calm, Mood::Glad, Mood::Dismayed]);
        table.tap_die();
        assert_eq!(table.news(), News { news_items: vec![], explanation: None });
    }
}

#[test]
fn a_move_that_is_forced_by_a_blockade_or_the_goal_is_explained() {
    for (pieces, is_explained) in [
        ("x,x,1,20/-/x,x,29,29", true),
        ("x,x,20,54/-/x,x,x,x", true),
        ("x,x,x,20/-/x,x,x,x", false),
    ] {
        let mut table = table(&format!("{pieces}/- r 0"), "h-h-", "4");
        table.roll();
        let why = table.news().explanation;
        let says_so = matches!(
            why,
            Some(Line::Forced(Red, Refusal::Blocked { .. } | Refusal::TooHigh { .. }))
        );
        assert_eq!(says_so, is_explained, "{pieces}: {why:?}");
    }
}

#[test]
fn a_six_has_a_moment_and_a_sound_of_its_own() {
    let mut table = table("x,x,x,1/-/x,x,x,1/- r 0", "h-h-", "6");
    table.roll();
    assert_eq!(table.cues, [Cue::Roll, Cue::Six]);
}

#[test]
fn a_capture_with_the_last_die_ends_the_news_that_the_piece_could_not_capture() {
    let mut table =
        table("x,x,x,2/-/x,x,31,35/- r 0", "h-h-", "34&rules=dice:two,capturer:goal-counted");
    table.roll();
    while table.phase() == Phase::Pick {
        table.tap_move(table.scene().board.choices[0].step);
        table.settle();
    }
    assert_eq!((table.position().contains("x,x,x,31"), table.news().explanation), (true, None));
}
