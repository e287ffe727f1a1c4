use ludo::game::{Dice, DiceKey};
use ludo::rules::Colour;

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
