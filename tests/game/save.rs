use ludo::game::{Due, Game, SaveError};
use ludo::rules::Colour;
use proptest::prelude::*;

use crate::{key, play_for, seeded, setup};

/// Written by the web app.
const FORMAT_1: &str = include_str!("../saved/game-v1.json");

fn short_game() -> Game {
    let mut game = Game::new(setup("person normal - easy"), key(3)).unwrap();
    play_for(&mut game, 40, 3);
    game
}

#[test]
fn a_save_of_format_1_opens() {
    let game = Game::from_save(FORMAT_1.as_bytes()).unwrap();
    assert_eq!(game.position().to_string(), "x,x,13,45/x,0,0,5/3,3,8,13/- r 0");
    assert_eq!(game.due(), Due::Move("1".parse().unwrap()));
    assert_eq!(game.seat(Colour::Red).unwrap().name.as_str(), "น้ำผึ้ง \"Bee\"");
    assert_eq!(game.take_backs_used(), 1);
}

#[test]
fn a_save_cut_at_any_length_is_damaged() {
    let save = short_game().to_save();
    for length in 0..save.len() {
        assert!(matches!(Game::from_save(&save.as_bytes()[..length]), Err(SaveError::Damaged(_))));
    }
}

#[test]
fn a_save_with_any_bit_changed_is_refused() {
    let save = short_game().to_save().into_bytes();
    for bit in 0..8 * save.len() {
        let mut changed = save.clone();
        changed[bit / 8] ^= 1 << (bit % 8);
        assert!(Game::from_save(&changed).is_err(), "bit {bit}");
    }
}

#[test]
fn an_editors_layout_is_no_damage() {
    let laid_out = format!("\u{feff}{}\r\n", FORMAT_1.replace("},{", "},\r\n  {"));
    assert_eq!(Game::from_save(laid_out.as_bytes()), Game::from_save(FORMAT_1.as_bytes()));
}

#[test]
fn a_newer_save_is_told_from_a_damaged_one() {
    assert_eq!(Game::from_save(br#"{"version":2,"match":[]}"#), Err(SaveError::Newer(2)));
}

#[test]
fn a_save_over_a_megabyte_is_refused() {
    let padded = format!("{FORMAT_1}{}", " ".repeat(1_000_000));
    assert_eq!(Game::from_save(padded.as_bytes()), Err(SaveError::TooLarge));
}

proptest! {
    #![proptest_config(seeded::config(2000))]

    #[test]
    fn a_mangled_save_opens_as_it_was_or_not_at_all(edits in crate::share::edits()) {
        if let Ok(game) = Game::from_save(&crate::share::mangled(FORMAT_1, &edits)) {
            prop_assert_eq!(Ok(game), Game::from_save(FORMAT_1.as_bytes()));
        }
    }
}
