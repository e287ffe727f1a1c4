//! Small children, people who come and go, and Finish for us.

use super::*;
use crate::game::Actor;
use crate::rules::Colour::{Green, Red, Yellow};
use crate::rules::{Help, Rules};
use crate::story::History;

fn first_game() -> Sitting {
    table("x,x,56,56/-/x,x,56,56/- r 0", "h-e-", &format!("&rules={}", Rules::FIRST_GAME))
}

#[test]
fn the_hand_points_at_once_on_the_first_turns_and_later_after_a_pause() {
    let mut table = first_game();
    let mut pointed = Vec::new();
    for _ in 0..10 {
        let Pointer { piece, is_at_once } = table.pointer().unwrap();
        pointed.push((table.game().roll_count(Red) + usize::from(piece.is_none()), is_at_once));
        let entries = table.entries();
        table.handle(piece.map_or(Input::Roll, |id| Input::Tap(Target::Piece(id))));
        assert!(table.entries() > entries && table.pointer().is_none());
        table.settle();
    }
    assert!(pointed.iter().all(|&(roll, is_at_once)| is_at_once == (roll <= 3)) && !pointed[9].1);
    assert_eq!(super::table("x,x,x,x/-/x,x,x,x/- r 0", "h-e-", "").pointer(), None);
}

#[test]
fn only_a_real_race_is_offered_to_be_finished() {
    assert!(table("40,45,52,56/-/40,45,52,56/- r 0", "h-h-", "").is_down_to_a_race());
    assert!(!table("40,45,52,56/-/x,45,52,56/- r 0", "h-h-", "").is_down_to_a_race());
    assert!(!first_game().is_down_to_a_race());
}

#[test]
fn finish_for_us_ends_a_usual_game_in_about_ten_seconds_and_credits_nobody() {
    let mut table = table("x,x,x,x/x,x,x,x/x,x,x,x/x,x,x,x r 0", "hhhn", "");
    table.handle(Input::Finish(true));
    table.wait(4000);
    assert_eq!((table.phase(), table.tray().content), (Phase::Busy, TrayContent::Finishing));
    table.wait(8000);
    assert_eq!((table.phase(), &table.cues[..]), (Phase::Over, &[Cue::Win][..]));
    assert!(
        History::of(&table.saved)
            .plays
            .iter()
            .all(|play| !matches!(play.actor(), Some(Actor::Person(_))))
    );
}

#[test]
fn a_bot_that_wins_a_game_that_is_finished_for_the_people_gets_no_fanfare() {
    let mut table = table("x,x,x,x/-/55,56,56,56/- r 0", "h-n-", "11");
    table.handle(Input::Finish(true));
    assert_eq!((table.settle(), &table.cues[..]), (Phase::Over, &[Cue::Shelter][..]));
}

#[test]
fn finishing_uses_the_apps_dice_and_once_stopped_the_real_die_is_back() {
    let mut table = table_with_real_die("person", "");
    table.handle(Input::Finish(true));
    table.wait(500);
    table.handle(Input::Finish(false));
    let entries = table.entries();
    assert_eq!((table.settle(), table.tray().content), (Phase::Roll, TrayContent::Numbers));
    assert!(entries > 30 && table.entries() == entries);
}

#[test]
fn a_latecomer_waits_for_the_move_and_then_plays_in_turn() {
    let mut table = table("x,x,1,9/-/x,x,x,x/- r 0", "h-h-", "2111");
    table.roll();
    table.handle(Input::Seat(
        Green,
        SeatChange::Arrive(Seat::from(Player::Person).with_help(Help::Little)),
    ));
    assert_eq!((table.settle(), table.game().seat(Green)), (Phase::Pick, None));
    table.pick("9");
    assert_eq!(table.position(), "x,x,1,11/x,x,x,56/x,x,x,x/- y 0 helped:g");
    for expected in [Yellow, Red, Green] {
        assert_eq!(table.holder(), Some(expected));
        if table.roll() == Phase::Pick {
            let step = table.scene().board.choices[0].step;
            table.tap_move(step);
            table.settle();
        }
    }
}

#[test]
fn the_news_says_why_nothing_was_captured() {
    let mut table =
        table("x,x,x,10/-/x,x,x,39/- r 0", "h-h-", &format!("33&rules={}", Rules::WEST_AFRICAN));
    table.roll();
    assert_eq!(table.position(), "x,x,x,16/-/x,x,x,39/- y 0");
    assert!(matches!(
        table.news().explanation,
        Some(Line::Moved(Red, Choice { effect: Effect::CountOn, .. }))
    ));
}
