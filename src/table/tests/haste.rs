use super::*;
use crate::rules::Colour::{Red, Yellow};

const ROLL_FOR_ME: Options = Options { rolls_itself: true, ..BRISK };

impl Sitting {
    /// The milliseconds until a person is asked, and each place of yellow's last piece meanwhile.
    fn watch(&mut self) -> (u128, Vec<Progress>) {
        let (began, mut places) = (self.now, Vec::new());
        self.wait(0);
        while self.phase() == Phase::Busy {
            places.extend(self.places(Yellow).into_iter().max());
            self.wait(5);
        }
        places.dedup();
        ((self.now - began).as_millis(), places)
    }
}

#[test]
fn a_tap_hurries_the_bots_until_the_person_is_next_asked_and_each_step_still_shows() {
    let rounds = |taps: bool| {
        let mut table = table("x,x,x,x/x,x,x,1/x,x,x,1/x,x,x,1 r 0", "hnnn", "13331333");
        [taps, false].map(|taps| {
            table.tap_die();
            table.wait(1900);
            assert!(table.can_hurry());
            if taps {
                table.hurry();
            }
            table.watch()
        })
    };
    let ([usual, usual_again], [hurried, afterwards]) = (rounds(false), rounds(true));
    assert!(2 * hurried.0 < usual.0 && hurried.1 == usual.1 && usual.1.len() == 4);
    assert_eq!(afterwards, usual_again);
}

#[test]
fn nobody_hurries_another_person_or_their_own_move() {
    for (seats, wait) in [("hnh-", 1900), ("hnn-", 100)] {
        let mut table = table("x,x,x,x/x,x,x,1/x,x,x,1/- r 0", seats, "13");
        table.tap_die();
        table.wait(wait);
        assert_eq!((table.phase(), table.can_hurry()), (Phase::Busy, false));
    }
}

#[test]
fn roll_for_me_stops_only_at_a_real_choice_and_hands_the_device_over_for_it() {
    let mut table = table("x,x,x,x/-/x,x,x,1/- r 0", "h-h-", "3246");
    table.set_options(Options { plays_forced_moves: false, ..ROLL_FOR_ME });
    assert_eq!((table.settle(), table.headline()), (Phase::Pick, Line::Pick(Yellow)));
    assert_eq!(table.position(), "x,x,x,x/-/x,x,x,3/- y 0");
    assert_eq!(table.cues.iter().filter(|&&cue| cue == Cue::YourTurn).count(), 1);
}

#[test]
fn roll_for_me_can_be_paused_at_any_moment_and_leaves_a_real_die_alone() {
    for delay in (0..3000).step_by(100) {
        let mut table = table("x,x,x,1/-/x,x,x,1/- r 0", "h-n-", "12121212");
        table.set_options(ROLL_FOR_ME);
        table.wait(delay);
        table.set_covered(true);
        let entries = table.entries();
        assert_eq!((table.settle(), table.entries()), (Phase::Busy, entries));
    }
    let mut table = table_with_real_die("normal", "");
    table.set_options(ROLL_FOR_ME);
    assert_eq!((table.settle(), table.entries()), (Phase::Roll, 0));
}

#[test]
fn a_race_is_offered_only_when_no_piece_can_meet_another_and_then_needs_no_tap() {
    assert!(!table("40,45,52,56/-/x,45,52,56/- r 0", "h-h-", "").can_rush());
    let mut table = table("40,45,52,56/-/40,45,52,56/- r 0", "h-h-", "2");
    assert_eq!((table.roll(), table.can_rush()), (Phase::Pick, true));
    table.rush();
    assert_eq!(table.settle(), Phase::Over);
}

#[test]
fn a_rule_is_explained_the_first_time_that_it_bites_and_not_again() {
    for (pieces, dice, tip) in [
        ("x,x,x,1/-/x,x,29,29", "414", Tip::Blockade),
        ("x,x,x,5/-/x,x,34,47", "316", Tip::Star),
        ("54,56,56,56/-/x,x,x,x", "515", Tip::ExactFinish),
    ] {
        let mut table = table(&format!("{pieces}/- r 0"), "h-e-", dice);
        table.explain(Tip::ALL.to_vec());
        table.roll();
        assert_eq!((table.news(), &table.explained[..]), (vec![Line::Tip(tip)], &[tip][..]));
        table.roll();
        assert!(!table.news().contains(&Line::Tip(tip)) && table.explained == [tip]);
    }
}

#[test]
fn a_rule_that_has_not_bitten_is_not_explained() {
    let mut table = table("x,x,x,5/-/x,x,40,40/- r 0", "h-e-", "31");
    table.explain(Tip::ALL.to_vec());
    table.roll();
    assert_eq!(
        (table.places(Red).contains(&Progress::new(8).unwrap()), &table.explained[..]),
        (true, &[][..])
    );
}

#[test]
fn a_replay_walks_through_its_rolls_to_where_they_led() {
    let mut table = table("x,x,1,10/-/x,x,x,30/- r 0", "h-h-", "311");
    table.roll();
    table.pick("1");
    table.roll();
    table.pick("4");
    table.roll();
    let shots = replay(&crate::game::analysis::History::of(table.game()).plays);
    let motions =
        |shot: &Shot| Vec::from_iter(shot.scene.board.pieces().iter().map(|it| it.motion));
    assert!(shots.iter().any(|shot| motions(shot).contains(&Motion::Flying)));
    assert_eq!(shots.last().unwrap().scene.board.position.to_string(), table.position());
}
