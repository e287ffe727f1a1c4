use super::*;
use crate::rules::Colour::{Blue, Green, Red, Yellow};

fn subjects(table: &Table) -> Vec<Colour> {
    table.news().into_iter().filter_map(Line::colour).collect()
}

#[test]
fn the_news_is_never_blank() {
    let mut table = table("x,x,x,1/-/x,x,x,1/- r 0", "h-n-", "12");
    assert_eq!(table.news(), [Line::Begins(Red)]);
    table.roll();
    assert_eq!(subjects(&table), [Yellow]);
}

#[test]
fn a_lost_turn_and_a_capture_stay_until_the_next_person_acts_at_every_pace() {
    for pace in Pace::ALL {
        // Red needs a six, green captures yellow and moves again, and the other two move.
        let mut table = table("x,x,x,x/x,x,x,14/x,x,3,20/x,x,x,1 r 0", "hnnn", "321116");
        table.set_options(Options { pace, ..BRISK });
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
