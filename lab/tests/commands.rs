//! `ludo-lab` as it is used: arguments and standard input in, text and a status out.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use ludo::rules::Rules;

fn start(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ludo-lab"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// The exit status, and what was printed to either stream.
fn lab(args: &[&str], input: impl AsRef<[u8]>) -> (i32, String) {
    let mut child = start(args);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

fn share_won(args: &[&str]) -> f64 {
    let (_, report) = lab(&[&["arena"], args].concat(), "");
    let share = report.split_once("games, ").unwrap().1.split_once('%').unwrap().0;
    share.parse().unwrap()
}

const OPENING: &str = "x,x,x,x/-/x,x,x,x/- r 0";

#[test]
fn step_prints_the_vectors() {
    let vectors = concat!(
        include_str!("../../tests/vectors/classic.txt"),
        include_str!("../../tests/vectors/house-rules.txt"),
        include_str!("../../tests/vectors/world-rules.txt")
    );
    let queries: Vec<_> = vectors.lines().map(|line| line.split(" => ").next().unwrap()).collect();
    assert_eq!(lab(&["step"], queries.join("\n")), (0, vectors.to_owned()));
}

#[test]
fn a_bad_line_gets_its_cause_and_the_rest_go_on() {
    let mut input = format!("{OPENING} | 7\n56,56,56,56/-/x,x,x,x/- r 0 | 1\nhello\n").into_bytes();
    input.extend(
        [b"\xff\n".as_slice(), &[b'x'; 9000], format!("\n{OPENING} | 6\n").as_bytes()].concat(),
    );
    let expected = "error: '7' is not a roll: a die shows 1 to 6\n\
        error: the game is already won\n\
        error: a line is POSITION | DIE, or POSITION | DIE | RULES\n\
        error: the line is not UTF-8 text\n\
        error: the line is longer than 4096 bytes\n\
        x\n";
    assert_eq!(lab(&["choose", "--bot", "easy"], input), (1, expected.to_owned()));
}

#[test]
fn an_impossible_throw_mark_or_progress_gets_its_cause() {
    for (line, cause) in [
        (format!("{OPENING} | 62"), "not a throw under dice=one"),
        (format!("{OPENING} | 6 | dice=two"), "not a throw under dice=two"),
        (format!("{OPENING} | 26 | dice=gathered"), "not a throw under dice=gathered"),
        (format!("{OPENING} | 6661 | dice=gathered"), "one to three dice"),
        (format!("{OPENING} tries:1 | 6"), "needs the rule tries=three"),
        (format!("{OPENING} captured:r | 6"), "needs the rule home=after-capture"),
        ("x,x,x,-1/-/x,x,x,x/- r 0 | 6".to_owned(), "-1 needs the rule home=after-capture"),
    ] {
        let (status, complaint) = lab(&["step"], &line);
        assert!(status == 1 && complaint.contains(cause), "{line}: {complaint}");
    }
}

#[test]
fn with_several_dice_choose_prints_where_the_whole_hand_leads() {
    let lines = format!("{OPENING} | 26\n{OPENING} | 21");
    let expected = "x,x,x,2/-/x,x,x,x/- y 0\nx,x,x,x/-/x,x,x,x/- y 0\n";
    for bot in ["easy", "normal", "expert"] {
        let answer = lab(&["choose", "--bot", bot, "--rules", "dice=two"], &lines);
        assert_eq!(answer, (0, expected.to_owned()));
    }
}

#[test]
fn with_several_dice_perft_counts_each_throw_and_each_distinct_ending() {
    // From the yard only a double six leaves a choice: two pieces out, or one out and on.
    assert_eq!(lab(&["perft", "1", OPENING, "--rules", "dice=two"], ""), (0, "37\n".to_owned()));
    let (status, complaint) = lab(&["perft", "1", OPENING, "--rules", "teams=on"], "");
    assert!(status == 2 && complaint.contains("teams need all four"), "{complaint}");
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

/// The share without luck, and the reach of its interval.
fn share_without_luck(args: &[&str]) -> (f64, f64) {
    let (_, report) = lab(&[&["arena", "--without-luck"], args].concat(), "");
    let figures = report.split_once("without luck: ").unwrap().1.trim().split_once("% ± ").unwrap();
    (figures.0.parse().unwrap(), figures.1.parse().unwrap())
}

#[test]
fn without_luck_a_few_games_give_the_share_of_many() {
    let duel = ["--bot", "normal", "--field", "cautious", "--players", "2", "--games"];
    let (share, reach) = share_without_luck(&[&duel[..], &["200"]].concat());
    let of_many = share_won(&[&duel[..], &["4000"]].concat());
    assert!(reach < 4.0 && (share - of_many).abs() < 4.0, "{share} ± {reach} against {of_many}");
}

#[test]
fn lines_saved_on_windows_read_the_same() {
    let text = format!("\u{feff}{OPENING} | 6\r\n\r\n{OPENING} | 1\r\n");
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [text.into_bytes(), utf16] {
        assert_eq!(lab(&["choose", "--bot", "normal"], input), (0, "x\npass\n".to_owned()));
    }
}

#[test]
fn an_answer_comes_before_the_input_ends() {
    let mut child = start(&["choose", "--bot", "normal", "--rules", "enter=one-or-six"]);
    writeln!(child.stdin.as_mut().unwrap(), "{OPENING} | 1").unwrap();
    let answer = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(answer, "x");
    assert!(child.wait().unwrap().success());
}

#[test]
fn perft_takes_a_position_that_begins_with_an_empty_seat() {
    assert_eq!(lab(&["perft", "4", "-/x,x,x,x/-/x,x,x,x g 0"], ""), (0, "1417\n".to_owned()));
}

#[test]
fn dice_prints_a_colours_rolls() {
    let key = format!("{:064}", 1);
    assert_eq!(lab(&["dice", &key, "green", "8"], ""), (0, "3 1 5 1 1 4 3 4\n".to_owned()));
    let (status, complaint) = lab(&["dice", "1", "green", "8"], "");
    assert!(status == 2 && complaint.contains("64 hex digits"), "{complaint}");
}

#[test]
fn normal_beats_random_players_and_easy_does_not() {
    assert!(share_won(&["--bot", "normal", "--games", "1000"]) >= 65.0);
    assert!(share_won(&["--bot", "easy", "--games", "1000"]) <= 25.0);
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
            let even = if rules == "teams=on" { 50.0 } else { 25.0 };
            let share = share_won(&["--rules", &rules, "--games", "400"]);
            assert!(share > even + 10.0, "{rules}: {share}%");
        }
    }
}

#[test]
fn expert_chooses_at_any_depth_and_under_house_rules() {
    let lines = format!(
        "x,x,2,19/-/48,56,56,56/- r 0 | 3\n{OPENING} | 1\n{OPENING} | 1 | enter=one-or-six"
    );
    for depth in [&[][..], &["--depth", "0"], &["--depth", "1"]] {
        let args = [&["choose", "--bot", "expert"], depth].concat();
        assert_eq!(lab(&args, &lines), (0, "19\npass\nx\n".to_owned()));
    }
}

#[test]
fn expert_beats_normal_under_each_preset() {
    for (rules, floor) in [(Rules::CLASSIC, 31.0), (Rules::QUICK, 27.0), (Rules::TEAMS, 56.0)] {
        let args = ["--bot", "expert", "--field", "normal", "--depth", "0", "--games", "2000"];
        let share = share_won(&[&args[..], &["--rules", &rules.to_string()]].concat());
        assert!(share > floor, "{rules}: {share}%");
    }
}

#[test]
fn training_gives_the_same_weights_on_any_number_of_cores_and_they_play() {
    let folder = tempfile::tempdir().unwrap();
    let [one, three] = ["1", "3"].map(|cores| {
        let path = folder.path().join(cores);
        let mut train = Command::new(env!("CARGO_BIN_EXE_ludo-lab"));
        train.args(["train", "--games", "1", "--points", "1", "--out"]).arg(&path);
        let curve = train.env("RAYON_NUM_THREADS", cores).output().unwrap().stdout;
        assert_eq!(String::from_utf8(curve).unwrap().lines().count(), 3);
        path
    });
    assert_eq!(std::fs::read(&one).unwrap(), std::fs::read(three).unwrap());
    let args = ["choose", "--bot", "expert", "--weights", one.to_str().unwrap()];
    assert_eq!(lab(&args, format!("{OPENING} | 6")), (0, "x\n".to_owned()));
}

#[test]
fn bench_prints_each_figure_beside_the_plain_one() {
    let (status, report) = lab(&["bench", "--millis", "1"], "");
    assert!(status == 0 && report.contains(" games/s"), "{report}");
    assert_eq!(report.lines().filter(|line| line.contains("(plain")).count(), 3);
}

#[test]
fn audit_finds_that_expert_gives_away_least_and_easy_most() {
    let (_, report) = lab(&["audit", "--games", "6", "--players", "2"], "");
    let given_away = ["expert", "normal", "easy"].map(|level| {
        let row = report.lines().find(|line| line.starts_with(level)).unwrap();
        row.split_whitespace().nth(4).unwrap().parse::<f64>().unwrap()
    });
    assert!(given_away.is_sorted_by(|a, b| a < b), "{report}");
}

#[test]
fn audit_gives_each_game_one_leading_highlight_and_one_story() {
    let (_, report) = lab(&["audit", "--highlights", "--games", "4", "--players", "2"], "");
    let first_share =
        |row: &str| row.split_whitespace().nth(1)?.strip_suffix('%')?.parse::<f64>().ok();
    let sums = report.split("\n\n").map(|table| table.lines().filter_map(first_share).sum());
    assert_eq!(sums.collect::<Vec<f64>>(), [100.0, 100.0], "{report}");
}

fn check(text: &str) -> (i32, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    lab(&["check", file.path().to_str().unwrap()], "")
}

#[test]
fn check_prints_the_result_and_the_review_or_the_line_at_fault() {
    let text = include_str!("../../tests/saved/shared-v1.txt");
    let (status, report) = check(text);
    assert_eq!(status, 0);
    for part in ["rolls match the key", "Won by red", "luck  gave away", "person น้ำผึ้ง"]
    {
        assert!(report.contains(part), "{report}");
    }
    let line = 1 + text.lines().position(|line| line.ends_with("6: yard to 0")).unwrap();
    let (status, complaint) = check(&text.replacen("6: yard to 0", "5: pass", 1));
    assert_eq!(status, 1);
    assert!(complaint.contains(&format!("line {line}: the roll is 6 by the dice key, not 5")));
}

#[test]
fn check_counts_the_whole_of_a_game_that_was_played_on() {
    let (_, report) = check(&format!(
        "Ludo game, format 1\nRed: person\nGreen: person\nYellow: person\n\
         Position: 54,56,56,56/20,56,56,56/x,x,x,9/- r 0\nDice: 22\nKey: {:064}\n\
         Red 2: 54 to goal\nPlay on\nGreen 2: 20 to 22, captures yellow\nEnd",
        1
    ));
    assert!(
        report.contains("Won by red after 1 rolls.\nPlayed on for places: 2 rolls"),
        "{report}"
    );
    let green = report.lines().find(|line| line.contains("green")).unwrap();
    assert!(green.split_whitespace().rev().take(3).eq(["person", "0", "1"]), "{green}");
}
