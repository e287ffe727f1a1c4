use ludo::game::{Action, Fault, Game, Player, Seat, ShareError};
use ludo::rules::Colour;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::record::{any_face, any_setup, play_with_slips};
use crate::{key, play_and_close, play_for, practice, seeded, setup};

/// One game, as the web app wrote it in each format.
pub const TEXT: &str = include_str!("../saved/shared-v1.txt");
pub const LINK: &str = include_str!("../saved/shared-v1.link");

pub fn read(text: &str) -> Result<Game, ShareError> {
    Game::from_text(text.as_bytes())
}

/// An older text or link, with the number of the format that is written today.
pub fn renumbered(shared: &str) -> String {
    shared.replacen(|c: char| c.is_ascii_digit(), "5", 1)
}

pub fn assert_survives(game: &Game) {
    assert_eq!(Game::from_save(game.to_save().as_bytes()).as_ref(), Ok(game));
    assert_eq!(read(&game.to_text().unwrap()).as_ref(), Ok(game));
    assert_eq!(Game::from_link(&game.to_link().unwrap()).as_ref(), Ok(game));
}

#[test]
fn a_text_and_a_link_of_format_1_open_the_same_game() {
    let game = read(TEXT).unwrap();
    assert_eq!(game.position().to_string(), "56,56,56,56/29,55,56,56/x,5,55,56/- r 0");
    assert_eq!(game.seat(Colour::Red).unwrap().name.as_str(), "น้ำผึ้ง \"Bee\"");
    assert_eq!(Game::from_link(LINK.trim()), Ok(game));
}

#[test]
fn a_text_reads_as_the_game_went() {
    let link = "position=x,20,54,56/-/x,x,x,1/-_r_0&dice=6112&rules=to-win:2,capture-roll:off";
    let mut game = practice(link);
    let moves = ["20", "x", "26", "54"].map(crate::pick);
    let [first, second, third, last] = moves;
    let roll = || Action::Roll;
    for action in [
        roll(),
        second,
        Action::TakeBack,
        first,
        roll(),
        third,
        roll(),
        roll(),
        last,
        Action::Close,
    ] {
        game.apply(action).unwrap();
    }
    let expected = format!(
        "Ludo game, format 5\nRed: person\nYellow: person\nFirst: red\n\
         Rules: capture-roll=off to-win=2\nOptions: take-backs hints\n\
         Position: x,20,54,56/-/x,x,x,1/- r 0\nDice: 6112\nKey: {}\n\n\
         Red 6: yard to 0\nTake back\nRed 6: 20 to 26\nRed 1: 26 to 27, captures yellow\n\
         Yellow 1: pass\nRed 2: 54 to goal\nEnd\n",
        key(0)
    );
    assert_eq!(game.to_text().unwrap(), expected);
    assert_survives(&game);
}

#[test]
fn a_usual_games_link_is_under_two_kilobytes() {
    for seed in 0..50 {
        let game = Game::new(setup("person normal normal normal"), key(seed)).unwrap();
        assert!(play_and_close(game, seed).to_link().unwrap().len() < 1900);
    }
}

#[test]
fn a_text_opens_the_same_after_a_chat_app_or_an_editor() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{TEXT}");
    let variants: [Vec<u8>; 11] = [
        TEXT.replace('\n', "\r\n").into(),
        TEXT.replace('\n', "\r").into(),
        TEXT.replace('\n', "  \n\n\t").into(),
        TEXT.replace(' ', "\u{a0} ").into(),
        TEXT.trim_end().into(),
        format!("Our Ludo game, from Sunday!\nRed 6 was lucky\n{TEXT}Sent from my phone").into(),
        format!("[18:02] Gran: {TEXT}").into(),
        format!("Look: https://example.org/ludo/#{}. Good one!", LINK.trim()).into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.into(),
    ];
    for (index, variant) in variants.iter().enumerate() {
        assert_eq!(Game::from_text(variant), Ok(read(TEXT).unwrap()), "variant {index}");
    }
    for recased in [TEXT.to_uppercase(), TEXT.to_lowercase()] {
        let again = read(&recased).unwrap().to_text().unwrap();
        assert_eq!(again.to_lowercase(), renumbered(TEXT).to_lowercase());
    }
}

#[test]
fn a_fault_is_reported_with_its_line() {
    let head = format!(
        "Hello\r\nLudo game, format 1\r\nRed: person\nGreen: easy\nYellow: easy\nKey: {:064}\n\n",
        1
    );
    let [four, six] = ["4", "6"].map(|pips| pips.parse().unwrap());
    for (line, fault) in [
        ("Red 6: yard to 0", Fault::WrongRoll { said: six, actual: four }),
        ("Red 4: yard to 0", Fault::IllegalMove),
        ("Green 3: pass", Fault::OthersTurn(Colour::Red)),
        ("Take back", Fault::NotAllowed),
        ("Stop finishing", Fault::NotAllowed),
        ("Red 7: pass", Fault::Unreadable("Red 7: pass".into())),
        ("Red: persn", Fault::Unreadable("red: persn".into())),
        ("Gran: well played", Fault::Unreadable("Gran: well played".into())),
        ("Other die", Fault::NotAllowed),
    ] {
        assert_eq!(read(&format!("{head}{line}\nEnd")), Err(ShareError::InText(8, fault)));
    }
}

#[test]
fn a_move_is_refused_if_it_ends_elsewhere_or_claims_a_capture() {
    let line = 1 + TEXT.lines().position(|line| line.ends_with("yard to 0")).unwrap();
    for forged in ["yard to 1", "yard to 0, captures blue", "yard", "pass"] {
        let error = read(&TEXT.replacen("yard to 0", forged, 1));
        assert_eq!(error, Err(ShareError::InText(line, Fault::IllegalMove)));
    }
}

#[test]
fn a_rule_a_player_or_a_setting_that_is_not_known_is_from_a_newer_release() {
    for (old, new) in [
        ("enter=one-or-six", "enter=one-or-six jokers=on"),
        ("enter=one-or-six", "enter=doubles"),
        ("enter=one-or-six", "to-win=5"),
        ("expert", "master"),
        ("easy Gran", "master Gran"),
        ("hints", "hints timer"),
        ("Key:", "Faces: fox owl\nKey:"),
    ] {
        assert_eq!(read(&TEXT.replace(old, new)), Err(ShareError::Newer(1)), "{new}");
    }
    for (old, new) in [
        ("one-or-six", "doubles"),
        ("expert", "master"),
        ("&key", "&faces=fox&key"),
        ("6ctc", "6cwc"),
    ] {
        assert_eq!(Game::from_link(&LINK.replace(old, new)), Err(ShareError::Newer(1)), "{new}");
    }
}

#[test]
fn a_typo_or_a_stray_line_is_named_by_its_line() {
    let line_at_fault = |text: &str| match read(text) {
        Err(ShareError::InText(line, Fault::Unreadable(_))) => line,
        other => panic!("{:?}", other.err()),
    };
    for (old, new, line) in [
        ("expert", "exprt", 3),
        ("First", "Frist", 5),
        ("enter=", "entr=", 6),
        ("or-six", "or-sx", 6),
        ("hints", "hinds", 7),
    ] {
        assert_eq!(line_at_fault(&TEXT.replacen(old, new, 1)), line, "{new}");
    }
    for (index, stray) in (1..30).flat_map(|index| [(index, "blah blah"), (index, "???")]) {
        let mut lines: Vec<_> = TEXT.lines().collect();
        lines.insert(index, stray);
        assert_eq!(line_at_fault(&lines.join("\n")), index + 1);
    }
}

#[test]
fn what_is_too_large_too_new_or_no_game_is_refused_by_name() {
    let head = "Ludo game, format 1\n";
    assert_eq!(read(&format!("{TEXT}{}", " ".repeat(1_000_000))), Err(ShareError::TooLarge));
    assert_eq!(
        read(&format!("{head}{}", "Red 1: pass\n".repeat(20_001))),
        Err(ShareError::TooManyRolls)
    );
    assert_eq!(read("Ludo game, format 6\nanything"), Err(ShareError::Newer(6)));
    assert_eq!(read("Dear Gran,"), Err(ShareError::NotAGame));
    assert_eq!(read("L\0u\0d\0o\0"), Err(ShareError::NotText));
    assert_eq!(Game::from_text(b"Caf\xe9"), Err(ShareError::NotText));
    let link = |turns: usize| Game::from_link(&format!("game=1&turns={}z", "1".repeat(turns)));
    assert_eq!(link(20_001), Err(ShareError::TooManyRolls));
    assert_eq!(link(1_000_000), Err(ShareError::TooLarge));
    assert_eq!(Game::from_link("#game=6&anything"), Err(ShareError::Newer(6)));
}

#[test]
fn a_game_is_written_up_to_the_length_that_is_read_and_no_further() {
    let passes = |rolls: usize| {
        let settings =
            "red=person&yellow=person&options=real-die&position=55,56,56,56/-/x,x,x,x/-+r+0";
        let short = Game::from_link(&format!("game=4&{settings}&key={:064}&turns=1az", 0)).unwrap();
        let record = serde_json::to_string(&short).unwrap();
        let passes = r#"{"real-roll":2},"#.repeat(rolls - 1);
        serde_json::from_str::<Game>(
            &record.replace(r#""entries":["#, &format!(r#""entries":[{passes}"#)),
        )
        .unwrap()
    };
    assert_survives(&passes(19_999));
    let too_long = passes(20_001);
    assert!(too_long.is_closed());
    assert_eq!((too_long.to_text(), too_long.to_link()), (None, None));
    assert_eq!(Game::from_save(too_long.to_save().as_bytes()), Ok(too_long));
}

fn any_name() -> impl Strategy<Value = String> {
    let awkward = &[
        "End",
        "6",
        "1: pass",
        "a&turns=z",
        "%41+b",
        "<b>{x}</b>",
        "#game=1",
        "Ludo game format 2",
        "\u{feff}",
        "א\u{202e}",
    ][..];
    prop_oneof![select(awkward).prop_map(str::to_owned), any::<String>()]
}

/// Places, each with how many bytes to cut there and what to put in.
pub fn edits() -> impl Strategy<Value = Vec<(Index, usize, Vec<u8>)>> {
    let byte = prop_oneof![any::<u8>(), select(&b"0123456abcdtrpz:=&%,\n \"{}"[..])];
    proptest::collection::vec(
        (any::<Index>(), 0..20_usize, proptest::collection::vec(byte, 0..4)),
        1..4,
    )
}

pub fn mangled(text: &str, edits: &[(Index, usize, Vec<u8>)]) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for (place, cut, added) in edits {
        let start = place.index(bytes.len());
        bytes.splice(start..bytes.len().min(start + cut), added.iter().copied());
    }
    bytes
}

proptest! {
    #![proptest_config(seeded::config(48))]

    #[test]
    fn every_game_survives_both_formats(setup in any_setup(), seed: u64) {
        let mut game = play_with_slips(setup, seed, |_| {});
        game.apply(Action::Close).ok();
        assert_survives(&game);
    }

    #[test]
    fn any_name_stays_text_from_the_start_or_in_mid_turn(
        name in any_name(),
        face in any_face(),
        seed in 0..200_usize,
    ) {
        let mut seat = Seat::new(Player::Person, ludo::game::Name::clipped(&name));
        seat.face = face;
        let mut table = setup("person - normal -");
        (table.seats[Colour::Red], table.rules) = (Some(seat.clone()), ludo::rules::Rules::QUICK);
        let mut game = Game::new(table, key(seed as u64)).unwrap();
        play_for(&mut game, seed % 20, 0);
        game.apply(Action::ChangeSeat(Colour::Yellow, seat)).unwrap();
        assert_survives(&play_and_close(game, 0));
    }
}

proptest! {
    #![proptest_config(seeded::config(2000))]

    #[test]
    fn whatever_a_mangled_text_or_link_opens_is_a_sound_game(edits in edits()) {
        let link = Game::from_link(&String::from_utf8_lossy(&mangled(LINK, &edits)));
        for game in [link, Game::from_text(&mangled(TEXT, &edits))].iter().flatten() {
            assert_survives(game);
        }
    }
}
