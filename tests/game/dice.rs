use ludo::game::{Dice, DiceKey, Game};
use ludo::rules::Colour;
use ludo::story::{DiceReport, Drought};
use rand::rngs::ChaCha20Rng;
use rand::{Rng, SeedableRng};

use crate::{key, play_for, practice, setup};

fn rolls(dice: &mut Dice, colour: Colour, count: usize) -> Vec<u8> {
    (0..count).map(|_| dice.roll(colour).pips()).collect()
}

fn key_one() -> DiceKey {
    format!("{:064}", 1).parse().unwrap()
}

#[test]
fn a_known_key_gives_the_known_rolls() {
    let mut dice = Dice::new(key_one());
    assert_eq!(rolls(&mut dice, Colour::Red, 8), [4, 5, 1, 1, 4, 2, 5, 1]);
    assert_eq!(rolls(&mut dice, Colour::Green, 8), [3, 1, 5, 1, 1, 4, 3, 4]);
}

#[test]
fn one_colours_rolls_do_not_depend_on_anothers() {
    let mut busy = Dice::new(key_one());
    rolls(&mut busy, Colour::Red, 100);
    let mut quiet = Dice::new(key_one());
    assert_eq!(rolls(&mut busy, Colour::Blue, 300), rolls(&mut quiet, Colour::Blue, 300));
}

#[test]
fn each_game_gets_a_key_of_its_own() {
    assert_ne!(DiceKey::random().unwrap(), DiceKey::random().unwrap());
}

#[test]
fn a_key_is_exactly_64_hex_digits() {
    for text in ["", "1", &"0".repeat(65), &"g".repeat(64), &"é".repeat(32)] {
        assert!(text.parse::<DiceKey>().is_err(), "{text}");
    }
    assert_eq!("Ab".repeat(32).parse(), Ok(DiceKey([0xab; 32])));
}

#[test]
fn the_fingerprint_is_the_sha_256_of_the_keys_bytes() {
    // From `sha256sum`.
    let expected = "ec4916dd28fc4c10d78e287ca5d9cc51ee1ae73cbfde08c6b37324cbfaac8bc5";
    assert_eq!(key_one().fingerprint(), expected);
}

#[test]
fn a_long_run_of_rolls_is_the_stream_read_byte_by_byte() {
    let mut stream = ChaCha20Rng::from_seed(key_one().0);
    stream.set_stream(3);
    let mut bytes = [0; 2000];
    stream.fill_bytes(&mut bytes);
    let expected: Vec<u8> = bytes.iter().filter(|&&it| it < 252).map(|it| it % 6 + 1).collect();
    assert_eq!(rolls(&mut Dice::new(key_one()), Colour::Blue, expected.len()), expected);
}

fn chi_square(outcomes: impl Iterator<Item = u8>, kinds: usize) -> f64 {
    let mut counts = vec![0.0; kinds];
    outcomes.for_each(|outcome| counts[usize::from(outcome)] += 1.0);
    let expected = counts.iter().sum::<f64>() / kinds as f64;
    counts.iter().map(|count| (count - expected).powi(2) / expected).sum()
}

/// Whether faces, and pairs of faces, lie between the 0.1% and 99.9% points of chi-square.
fn looks_fair(rolls: &[u8]) -> [bool; 2] {
    let faces = chi_square(rolls.iter().map(|pips| pips - 1), 6);
    let pairs = chi_square(rolls.chunks(2).map(|pair| 6 * pair[0] + pair[1] - 7), 36);
    [(0.21..20.52).contains(&faces), (14.69..66.62).contains(&pairs)]
}

#[test]
fn faces_and_pairs_of_faces_pass_chi_square_over_millions_of_rolls() {
    for colour in Colour::ALL {
        assert_eq!(looks_fair(&rolls(&mut Dice::new(key(7)), colour, 2_000_000)), [true, true]);
    }
}

#[test]
fn the_chi_square_test_catches_a_die_that_skips_no_byte() {
    let mut bytes = vec![0; 2_000_000];
    ChaCha20Rng::seed_from_u64(7).fill_bytes(&mut bytes);
    let careless: Vec<u8> = bytes.iter().map(|byte| byte % 6 + 1).collect();
    assert_eq!(looks_fair(&careless), [false, false]);
}

#[test]
fn twelve_rolls_without_a_six_happen_one_time_in_nine() {
    assert_eq!(Drought { length: 12, among: 12 }.one_time_in().round(), 9.0);
}

#[test]
fn the_chance_of_a_drought_somewhere_is_what_counting_every_case_gives() {
    for length in 0..=7 {
        let has_drought = |&case: &u32| {
            let faces: Vec<u32> = (0..7).map(|roll| case / 6_u32.pow(roll) % 6).collect();
            faces.split(|&face| face == 5).any(|run| run.len() >= length)
        };
        let counted = (0..6_u32.pow(7)).filter(has_drought).count() as f64 / 6_f64.powi(7);
        assert!((Drought { length, among: 7 }.chance_somewhere() - counted).abs() < 1e-12);
    }
}

#[test]
fn a_report_counts_faces_and_matches_only_its_own_key() {
    let mut game = Game::new(setup("person person person -"), key_one()).unwrap();
    play_for(&mut game, 15, 0);
    let report = DiceReport::of(&game, Colour::Red);
    assert_eq!(report.faces, [2, 0, 0, 1, 1, 0], "red rolls 4 5 1 1");
    assert_eq!(report.drought, Drought { length: 4, among: 4 });
    assert!(report.matches(key_one()) && !report.matches(key(1)));
}

#[test]
fn rolls_of_a_practice_link_or_a_real_die_are_not_covered_by_the_key() {
    let mut game = practice("position=x,x,x,x/-/x,x,x,x/-_r_0&dice=12");
    play_for(&mut game, 3, 0);
    let report = DiceReport::of(&game, Colour::Red);
    assert_eq!((report.from_practice_link, report.keyed.len()), (1, 1));
    assert!(report.matches(key(0)));

    let mut table = setup("person - normal -");
    table.real_die = true;
    let mut game = Game::new(table, key(0)).unwrap();
    play_for(&mut game, 40, 0);
    let [person, bot] = [Colour::Red, Colour::Yellow].map(|it| DiceReport::of(&game, it));
    assert_eq!((person.from_real_die, bot.keyed.len()), (person.rolls(), bot.rolls()));
}

#[test]
fn the_most_unusual_face_comes_with_a_chance_that_fair_dice_bear_out() {
    let report = |faces| ludo::story::DiceReport {
        faces,
        ..ludo::story::DiceReport::of(&crate::scripted("x,x,x,x/-/x,x,x,x/-_r_0", "1"), Colour::Red)
    };
    let odd = report([46, 12, 26, 27, 26, 27]).oddity().unwrap();
    assert!((odd.face.pips(), odd.count) == (1, 46) && odd.chance < 0.005, "{odd:?}");
    let mut dice = ludo::game::Dice::new(crate::key(1));
    let chances = (0..2000).map(|_| {
        let mut faces = [0; 6];
        (0..120).for_each(|_| faces[usize::from(dice.roll(Colour::Red).pips()) - 1] += 1);
        report(faces).oddity().unwrap().chance
    });
    let chances = Vec::from_iter(chances);
    for &said in &chances[..20] {
        let seen = chances.iter().filter(|&&other| other <= said).count() as f64 / 2000.0;
        assert!((seen - said).abs() < 0.1, "{said} against {seen}");
    }
}
