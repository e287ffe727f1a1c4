use super::*;
use crate::rules::Colour::{Blue, Green, Red, Yellow};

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

/// Green is about to roll, and red is the only person.
fn bots_round(pieces: &str, dice: &str, pace: Pace) -> Sitting {
    let link = format!("position={pieces}_g_0&seats=hnnn&dice={dice}");
    let game = link.parse::<PracticeLink>().unwrap().start(DiceKey([7; 32]));
    let table =
        Table::new(game.clone().into(), Purpose::Match, Options { pace, ..BRISK }, Vec::new());
    Sitting { table, ..Sitting::at(game) }
}

const QUIET: &str = "x,x,x,1/x,x,x,1/x,x,x,1/x,x,x,1";

#[test]
fn three_quiet_turns_take_under_a_second_and_a_half_and_every_move_still_walks() {
    let (time, places) = bots_round(QUIET, "333", Pace::Brisk).watch();
    assert_eq!(Vec::from_iter(places.iter().map(Progress::to_string)), ["1", "2", "3", "4"]);
    assert!(time < 1500, "{time}");
}

#[test]
fn the_next_bots_die_tumbles_while_a_piece_walks_but_not_at_the_calm_pace() {
    let overlaps = |pace| {
        let mut table = bots_round(QUIET, "333", pace);
        let mut rolling = Vec::new();
        for _ in 0..1000 {
            table.wait(10);
            let pieces = table.scene().board.pieces().iter();
            let walker = pieces.filter(|it| matches!(it.motion, Motion::Hopping { .. }));
            rolling.extend(walker.map(|it| it.id.colour).next().zip(table.scene().rolling));
        }
        rolling.dedup();
        rolling
    };
    assert_eq!(
        [Pace::Brisk, Pace::Calm].map(overlaps),
        [vec![(Green, Yellow), (Yellow, Blue)], vec![]]
    );
}

#[test]
fn a_pass_costs_a_glance_and_a_capture_an_arrival_or_a_near_miss_keeps_its_moment() {
    let time = |red: &str, green: &str| {
        let pieces = format!("x,x,x,{red}/x,x,x,{green}/x,x,x,x/x,x,x,x");
        bots_round(&pieces, "3111", Pace::Brisk).watch().0
    };
    let [passes, walk] = [time("1", "x"), time("1", "1")];
    assert!(passes < 1200 && walk - passes < 200, "{passes} {walk}");
    // Green's piece goes from square 14 to 17.
    for (red, green) in [("17", "1"), ("1", "53"), ("16", "1"), ("18", "1")] {
        assert!(time(red, green) > walk + 700, "{red} {green}");
    }
    assert_eq!(time("19", "1"), walk);
}

#[test]
fn each_opponents_last_turn_stays_as_a_trail_until_the_person_moves_also_after_a_resume() {
    let mut table = bots_round("x,x,1,2/x,x,x,1/x,x,x,x/56,56,56,1", "31622", Pace::Brisk);
    let trails = |table: &Table| {
        Vec::from_iter(table.scene().board.trails.iter().map(|it| (it.colour, it.from.to_string())))
    };
    let expected =
        [(Green, "1"), (Blue, "1"), (Blue, "7")].map(|(colour, from)| (colour, from.to_owned()));
    table.settle();
    assert_eq!((table.roll(), trails(&table)), (Phase::Pick, expected.to_vec()));
    assert_eq!(trails(&Sitting::at(table.saved.clone())), expected);
    table.tap(Red, "1");
    assert_eq!(trails(&table), []);
}

#[test]
fn roll_for_me_stops_only_at_a_real_choice_and_hands_the_device_over_for_it() {
    let mut table = table("x,x,x,x/-/x,x,x,1/- r 0", "h-h-", "3246");
    table.handle(Input::Options(Options { plays_forced_moves: false, ..ROLL_FOR_ME }));
    assert_eq!((table.settle(), table.headline()), (Phase::Pick, Line::Pick(Yellow)));
    assert_eq!(table.position(), "x,x,x,x/-/x,x,x,3/- y 0");
    assert_eq!(table.cues.iter().filter(|&&cue| cue == Cue::YourTurn).count(), 1);
}

#[test]
fn roll_for_me_can_be_paused_at_any_moment_and_leaves_a_real_die_alone() {
    for delay in (0..3000).step_by(100) {
        let mut table = table("x,x,x,1/-/x,x,x,1/- r 0", "h-n-", "12121212");
        table.handle(Input::Options(ROLL_FOR_ME));
        table.wait(delay);
        table.handle(Input::Covered(true));
        let entries = table.entries();
        assert_eq!((table.settle(), table.entries()), (Phase::Busy, entries));
    }
    let mut table = table_with_real_die("normal", "");
    table.handle(Input::Options(ROLL_FOR_ME));
    assert_eq!((table.settle(), table.entries()), (Phase::Roll, 0));
}

#[test]
fn a_rule_is_explained_the_first_time_that_it_applies_and_not_again() {
    for (pieces, dice, tip) in [
        ("x,x,x,1/-/x,x,29,29", "414", Tip::Blockade),
        ("x,x,x,5/-/x,x,34,47", "316", Tip::Star),
        ("54,56,56,56/-/x,x,x,x", "515", Tip::ExactFinish),
    ] {
        let mut table = table(&format!("{pieces}/- r 0"), "h-e-", dice);
        table.unexplained = Tip::ALL.to_vec();
        table.roll();
        assert_eq!(
            (table.news().explanation, &table.explained[..]),
            (Some(Line::Tip(Red, tip)), &[tip][..])
        );
        table.roll();
        assert!(table.news().explanation != Some(Line::Tip(Red, tip)) && table.explained == [tip]);
    }
}

#[test]
fn a_rule_that_has_not_bitten_is_not_explained() {
    let mut table = table("x,x,x,5/-/x,x,40,40/- r 0", "h-e-", "31");
    table.unexplained = Tip::ALL.to_vec();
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
    let timed_scenes = replay(&crate::story::History::of(table.game()).plays);
    let motions =
        |timed: &TimedScene| Vec::from_iter(timed.scene.board.pieces().iter().map(|it| it.motion));
    assert!(timed_scenes.iter().any(|timed| motions(timed).contains(&Motion::Flying)));
    assert_eq!(timed_scenes.last().unwrap().scene.board.position.to_string(), table.position());
}
