use ludo::rules::Rules;

use crate::lab;

fn share_won(args: &[&str]) -> f64 {
    let (_, report) = lab(&[&["arena"], args].concat(), "");
    let share = report.split_once("games, ").unwrap().1.split_once('%').unwrap().0;
    share.parse().unwrap()
}

/// The share without luck, and the reach of its interval.
fn share_without_luck(args: &[&str]) -> (f64, f64) {
    let (_, report) = lab(&[&["arena", "--without-luck"], args].concat(), "");
    let figures = report.split_once("without luck: ").unwrap().1.trim().split_once("% ± ").unwrap();
    (figures.0.parse().unwrap(), figures.1.parse().unwrap())
}

#[test]
fn normal_beats_random_players_and_easy_does_not() {
    assert!(share_won(&["--bot", "normal", "--games", "400"]) >= 65.0);
    assert!(share_won(&["--bot", "easy", "--games", "400"]) <= 25.0);
}

#[test]
fn a_bot_against_itself_wins_exactly_its_share_since_every_seat_gets_the_same_dice() {
    assert_eq!(share_won(&["--bot", "normal", "--field", "normal", "--games", "40"]), 25.0);
}

#[test]
fn normal_beats_random_players_under_each_house_rule() {
    for rule in ludo::rules::HouseRule::ALL {
        for value in &rule.values()[1..] {
            let rules = format!("{}={value}", rule.name());
            // With one piece to play there is nothing to choose.
            if rules == "arrived=3" {
                continue;
            }
            let even = if rules == "teams=on" { 50.0 } else { 25.0 };
            let share = share_won(&["--rules", &rules, "--games", "200"]);
            assert!(share > even + 5.0, "{rules}: {share}%");
        }
    }
}

#[test]
fn a_program_in_the_arena_plays_as_the_same_bot_does_inside_it() {
    let program = ["program", "--", env!("CARGO_BIN_EXE_ludo-lab"), "choose", "--bot", "easy"];
    for rules in [Rules::CLASSIC, Rules::SOUTH_ASIAN].map(|rules| rules.to_string()) {
        let arena = ["arena", "--bot", "cautious", "--games", "8", "--rules", &rules, "--field"];
        let [inside, outside] = [&["easy"], &program[..]].map(|it| lab(&[&arena, it].concat(), ""));
        assert_eq!(outside, (0, inside.1.replace("easy", "program")));
    }
}

#[test]
fn a_program_that_fails_stops_the_arena_with_the_cause() {
    let this = env!("CARGO_BIN_EXE_ludo-lab");
    for (command, cause) in [
        (&[][..], "a seat for a program and its command go together"),
        (&["./no-such-program"], "cannot start ./no-such-program"),
        (&[this, "step"], "is not legal"),
        (&[this, "dice"], "did not answer"),
    ] {
        let arena = ["arena", "--games", "1", "--field", "program", "--"];
        let (status, complaint) = lab(&[&arena, command].concat(), "");
        assert!(status == 1 && complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn without_luck_a_few_games_give_the_share_of_many() {
    let duel = ["--bot", "normal", "--field", "cautious", "--players", "2", "--games"];
    let (share, reach) = share_without_luck(&[&duel[..], &["100"]].concat());
    let of_many = share_won(&[&duel[..], &["2000"]].concat());
    assert!(reach < 5.0 && (share - of_many).abs() < 5.0, "{share} ± {reach} against {of_many}");
}

#[test]
fn under_each_preset_normal_beats_random_players_and_expert_beats_normal() {
    // A First game is nearly all luck, as it should be.
    for (name, rules) in Rules::PRESETS.into_iter().filter(|it| it.1 != Rules::FIRST_GAME) {
        let (even, rules) = (if rules.has_teams() { 50.0 } else { 25.0 }, rules.to_string());
        let normal = share_won(&["--games", "100", "--rules", &rules]);
        let contest = ["--bot", "expert", "--field", "normal", "--depth", "0", "--games", "40"];
        let (expert, _) = share_without_luck(&[&contest[..], &["--rules", &rules]].concat());
        assert!(normal > even + 10.0 && expert > even, "{name}: {normal}%, {expert}%");
    }
}

#[test]
fn more_help_wins_a_random_child_more_games() {
    let share = |help: &[&str]| {
        share_won(&[&["--bot", "random", "--field", "normal", "--games", "200"], help].concat())
    };
    let [none, little, lot] =
        [&[][..], &["--helping-hand", "little"], &["--helping-hand", "lot"]].map(share);
    assert!(none + 5.0 < little && little + 10.0 < lot, "{none} {little} {lot}");
}
