use ludo::rules::Position;

use crate::{endings, outcomes, position, turn};

fn check_cases(cases: &str, expected_count: usize) {
    for line in cases.lines() {
        let (query, answer) = line.split_once(" => ").unwrap();
        let fields: Vec<_> = query.split(" | ").collect();
        let start = position(&format!("{} | {}", fields[0], fields.get(2).unwrap_or(&"")));
        let found = if start.rules().has_several_dice() {
            endings(&start, fields[1])
        } else {
            outcomes(&start, fields[1].parse().unwrap())
        };
        assert_eq!(found.join(" ; "), answer, "{query}");
    }
    assert_eq!(cases.lines().count(), expected_count);
}

#[test]
fn every_classic_case_holds() {
    check_cases(include_str!("../vectors/classic.txt"), 3000);
}

#[test]
fn every_house_rule_case_holds() {
    check_cases(include_str!("../vectors/house-rules.txt"), 3006);
}

#[test]
fn every_world_rule_case_holds() {
    check_cases(include_str!("../vectors/world-rules.txt"), 3000);
}

#[test]
fn every_family_case_holds() {
    check_cases(include_str!("../vectors/family.txt"), 1502);
}

fn leaves(position: &Position, depth: u8) -> u64 {
    if depth == 0 || position.is_won() {
        return 1;
    }
    let outcomes = (1..=6).flat_map(|pips| turn(position, pips).outcomes());
    outcomes.map(|(_, next)| leaves(&next, depth - 1)).sum()
}

#[test]
fn every_perft_count_holds() {
    let cases = include_str!("../vectors/perft.txt");
    for line in cases.lines() {
        let (query, count) = line.split_once(" => ").unwrap();
        let (start, depth) = query.split_once(" | ").unwrap();
        assert_eq!(leaves(&position(start), depth.parse().unwrap()).to_string(), count, "{query}");
    }
    assert_eq!(cases.lines().count(), 30);
}
