use super::*;
use crate::rules::Colour::{Blue, Green, Red, Yellow};

fn subjects(table: &Table) -> Vec<Colour> {
    table.news().into_iter().filter_map(Line::colour).collect()
}

#[test]
fn a_quiet_move_and_a_bots_wait_for_a_six_are_no_news() {
    let mut table = table("x,x,x,1/x,x,x,x/x,x,x,1/- r 0", "hnn-", "112");
    table.roll();
    assert_eq!((table.entries(), table.news()), (5, vec![]));
}

#[test]
fn roll_for_me_leaves_the_news_until_a_person_taps() {
    // Yellow captures red. Red then needs a six, and is asked only once it has two pieces out.
    let mut table = table("x,x,x,28/-/x,x,x,0/- y 0", "h-n-", "21316");
    table.handle(Input::Options(Options { rolls_itself: true, ..BRISK }));
    assert_eq!(table.settle(), Phase::Pick);
    assert_eq!(subjects(&table), [Red, Yellow]);
    let step = table.scene().board.choices[0].step;
    table.tap_move(step);
    assert_eq!(table.news(), []);
}

#[test]
fn the_tray_never_says_what_the_news_does() {
    let mut table = table("x,x,x,x/x,x,x,14/x,x,3,20/x,x,x,1 r 0", "hnnn", "32111");
    table.tap_die();
    let mut told = Vec::new();
    for _ in 0..1000 {
        table.wait(10);
        assert!(!table.news().contains(&table.tray().words));
        told.extend(subjects(&table));
    }
    assert!(told.contains(&Red) && told.contains(&Green));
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
        assert_eq!(subjects(&table), [Red, Green]);
        let moods = [Red, Green, Yellow].map(|colour| table.scene().log.mood(colour));
        assert_eq!(moods, [Mood::Calm, Mood::Glad, Mood::Dismayed]);
        table.tap_die();
        table.wait(0);
        assert!(!subjects(&table).contains(&Green));
    }
}

#[test]
fn a_persons_capture_is_not_pushed_out_by_a_bots() {
    // Green captures red, and then yellow.
    let mut table = table("x,x,x,14/x,x,x,0/x,x,x,44/- r 0", "hnn-", "12311");
    table.roll();
    let victims =
        |line: &Line| matches!(line, Line::Moved(.., it) if it.step.captures.contains(Red));
    assert!(table.news().iter().any(victims) && table.places(Yellow) == [Progress::YARD; 4]);
}

#[test]
fn a_six_has_a_moment_and_a_sound_of_its_own() {
    let mut table = table("x,x,x,1/-/x,x,x,1/- r 0", "h-h-", "6");
    table.roll();
    assert_eq!(table.cues, [Cue::Roll, Cue::Six]);
}
