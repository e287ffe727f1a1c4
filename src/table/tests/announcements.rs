use super::*;
use crate::rules::Colour::{Red, Yellow};

fn announced(table: &Sitting) -> Vec<Line> {
    table.announcement().into_iter().map(|(line, _)| line).collect()
}

#[test]
fn a_person_hears_each_throw_once_and_then_what_is_asked() {
    let mut table = table("x,x,3,20/-/x,x,x,2/- r 0", "h-n-", "134");
    table.settle();
    assert_eq!(announced(&table), [Line::Roll(Red)]);
    table.roll();
    assert_eq!(announced(&table), [Line::Rolled(Red, pips(1).into()), Line::Pick(Red)]);
    table.tap(Red, "3");
    assert_eq!(announced(&table), []);
    table.settle();
    let round = announced(&table);
    assert!(matches!(round[..], [Line::Moved(Red, _), Line::Moved(Yellow, _), Line::Roll(Red)]));
    table.roll();
    assert_eq!(announced(&table), [Line::Rolled(Red, pips(4).into()), Line::Pick(Red)]);
}

#[test]
fn the_answer_to_a_tap_is_heard_alone() {
    let mut table = table("x,x,3,20/-/x,x,x,2/- r 0", "h-n-", "1");
    table.settle();
    table.roll();
    table.tap(Red, "x");
    assert!(matches!(announced(&table)[..], [Line::Refused(Red, _)]));
}

#[test]
fn a_game_of_bots_is_told_as_it_goes() {
    let mut table = table("x,x,3,20/-/x,x,x,2/- r 0", "n-n-", "13");
    table.wait(5000);
    assert_eq!(announced(&table), [table.scene().log.latest().unwrap()]);
}
