//! `ludo-lab` as it is used: arguments and standard input in, text and a status out.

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
        include_str!("../../tests/vectors/house-rules.txt")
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
