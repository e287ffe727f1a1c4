//! `ludo-lab` as it is used: arguments and standard input in, text and a status out.

mod arena;
mod train;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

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

const OPENING: &str = "x,x,x,x/-/x,x,x,x/- r 0";

#[test]
fn step_prints_the_vectors() {
    let vectors = concat!(
        include_str!("../../../tests/vectors/classic.txt"),
        include_str!("../../../tests/vectors/house-rules.txt"),
        include_str!("../../../tests/vectors/world-rules.txt")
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
fn bench_prints_each_figure_beside_the_plain_one() {
    let (status, report) = lab(&["bench", "--millis", "1"], "");
    assert!(status == 0 && report.contains(" games/s"), "{report}");
    assert_eq!(report.lines().filter(|line| line.contains("(plain")).count(), 3);
}

#[test]
fn audit_finds_that_expert_gives_away_least_and_easy_most() {
    let (_, report) = lab(&["audit", "--games", "6", "--players", "2", "--playouts", "1"], "");
    let given_away = ["expert", "normal", "easy"].map(|level| {
        let row = report.lines().find(|line| line.starts_with(level)).unwrap();
        row.split_whitespace().nth(4).unwrap().parse::<f64>().unwrap()
    });
    assert!(given_away.is_sorted_by(|a, b| a < b), "{report}");
}

#[test]
fn audit_finds_the_chances_true_under_several_dice() {
    let rules = ludo::rules::Rules::WEST_AFRICAN.to_string();
    let args = ["audit", "--chances", "--games", "8", "--players", "2", "--rules", &rules];
    let (_, report) = lab(&args, "");
    assert_eq!(report.lines().count(), 12, "{report}");
    for row in report.lines().skip(2) {
        let figure =
            |at| row.split_whitespace().nth(at).unwrap().trim_end_matches('%').parse::<f64>();
        assert!((figure(1).unwrap() - figure(4).unwrap()).abs() < 15.0, "{report}");
    }
}

#[test]
fn audit_grades_expert_five_stars_and_plays_puzzles_out() {
    let (_, report) = lab(&["audit", "--coach", "--games", "4", "--players", "2"], "");
    let expert = report.lines().find(|line| line.starts_with("expert")).unwrap();
    assert!(expert.ends_with("100%") && report.contains("A specific reason: "), "{report}");
    let (_, report) = lab(&["audit", "--puzzles", "--games", "2", "--playouts", "60"], "");
    assert!(report.contains("The answer was best in 2 of 2."), "{report}");
}

#[test]
fn puzzles_prints_the_first_day_of_the_apps_book() {
    let (_, day) = lab(&["puzzles", "--days", "1"], "");
    assert!(day.lines().count() == 5 && ludo::coach::Book::BUILT_IN.starts_with(&day), "{day}");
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
    let text = include_str!("../../../tests/saved/shared-v1.txt");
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
