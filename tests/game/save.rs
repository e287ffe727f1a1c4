use ludo::game::{Due, Game, SaveError};
use ludo::rules::Colour;
use proptest::prelude::*;
use sha2::{Digest, Sha256};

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
fn a_save_with_any_bit_changed_is_refused_or_means_the_same() {
    let (game, save) = (short_game(), short_game().to_save().into_bytes());
    for bit in 0..8 * save.len() {
        let mut changed = save.clone();
        changed[bit / 8] ^= 1 << (bit % 8);
        // A hex digit of the key may have changed its case.
        assert!(Game::from_save(&changed).ok().is_none_or(|it| it == game), "bit {bit}");
    }
}

#[test]
fn an_editors_layout_is_no_damage() {
    let laid_out = format!("\u{feff}{}\r\n", FORMAT_1.replace("},{", "},\r\n  {"));
    assert_eq!(Game::from_save(laid_out.as_bytes()), Game::from_save(FORMAT_1.as_bytes()));
}

#[test]
fn a_newer_save_is_told_from_a_damaged_one() {
    assert_eq!(Game::from_save(br#"{"version":6,"match":[]}"#), Err(SaveError::Newer(6)));
}

/// The sample with one change to its game, and a checksum that holds.
fn rewritten(old: &str, new: &str) -> Result<Game, SaveError> {
    let game = FORMAT_1.trim().split_once(r#""game":"#).unwrap().1.strip_suffix('}').unwrap();
    assert!(game.contains(old));
    let game = game.replacen(old, new, 1);
    let checksum = Sha256::digest(&game);
    Game::from_save(
        format!(r#"{{"version":1,"checksum":"{checksum:x}","game":{game}}}"#).as_bytes(),
    )
}

#[test]
fn a_sound_save_with_anything_unknown_in_it_is_newer() {
    for (old, new) in [
        ("enter=one-or-six", "jokers=on"),
        ("enter=one-or-six", "enter=doubles"),
        (r#""expert""#, r#""master""#),
        (r#"{"roll":3}"#, r#""resign""#),
        (r#""name":"""#, r#""name":"","face":"fox""#),
        (r#""hints":true"#, r#""hints":true,"timer":30"#),
        (r#""entries""#, r#""venue":null,"entries""#),
    ] {
        assert_eq!(rewritten(old, new), Err(SaveError::Newer(1)), "{new}");
    }
    assert!(matches!(rewritten(r#"{"roll":3}"#, r#"{"roll":4}"#), Err(SaveError::Damaged(_))));
}

#[test]
fn fields_beside_the_game_may_be_added_and_reordered() {
    let (head, game) = FORMAT_1.trim()[1..].split_once(r#","game":"#).unwrap();
    let save = format!(r#"{{"game":{},"ended":[1],{head}}}"#, &game[..game.len() - 1]);
    assert_eq!(Game::from_save(save.as_bytes()).unwrap(), rewritten("", "").unwrap());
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

#[test]
fn a_save_opens_after_a_tool_has_sorted_its_keys_and_escaped_its_letters() {
    let mut setup = crate::setup("person - easy -");
    setup.seats.0[0].as_mut().unwrap().name = "Zoë".parse().unwrap();
    let game = crate::play_and_close(Game::new(setup, crate::key(1)).unwrap(), 1);
    let sorted = serde_json::from_str::<serde_json::Value>(&game.to_save()).unwrap().to_string();
    assert_ne!(sorted, game.to_save());
    assert_eq!(Game::from_save(sorted.replace('ë', "\\u00eb").as_bytes()), Ok(game));
}
