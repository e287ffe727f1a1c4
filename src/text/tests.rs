use super::*;
use crate::game::{DiceKey, Game, Name, Player, Seat, Setup};
use crate::rules::{ByColour, Colour};
use crate::table::Line;

fn game_of(name: &str) -> Game {
    let seat = Some(Seat::new(Player::Person, Name::clipped(name)));
    let setup = Setup::new(ByColour([seat.clone(), None, seat, None]));
    Game::new(setup, DiceKey([0; 32])).unwrap()
}

fn turn_of(name: &str) -> String {
    Language::ENGLISH.line(game_of(name).lineup(), Line::Turn(Colour::Red))
}

#[test]
fn english_counts_in_the_singular_and_the_plural() {
    let lengths = [1, 2].map(|count| say!(Language::ENGLISH, StoryLasted, count = count));
    assert_eq!(lengths, ["A game of 1 roll.", "A game of 2 rolls."]);
}

#[test]
fn a_message_takes_its_own_variables_and_no_others() {
    let takes = |names: &[&str]| Msg::LineRolled.takes(names);
    assert!(takes(&["name", "roll"]) && takes(&["roll", "name"]));
    let wrong: [&[&str]; 4] =
        [&["name"], &["name", "rolls"], &["name", "name"], &["name", "roll", "why"]];
    assert!(!wrong.into_iter().any(takes));
}

#[test]
fn a_day_is_named_by_how_long_ago_it_was() {
    let day =
        |date: &str| Language::ENGLISH.day(date.parse().unwrap(), "2027-03-10".parse().unwrap());
    assert_eq!(
        ["2027-03-10", "2027-03-09", "2027-03-04", "2027-03-03", "2026-12-31", "2027-03-11"]
            .map(day),
        ["Today", "Yesterday", "Thursday", "3 Mar", "31 Dec 2026", "11 Mar"]
    );
}

#[test]
fn a_name_cannot_end_its_isolation_or_spoil_the_picture() {
    assert_eq!(turn_of("A\u{2069}\u{202e}l"), "\u{2068}A\u{202e}l\u{2069}’s turn");
    assert_eq!(turn_of("\u{2067}Al\u{ffff}"), "Al’s turn");
}

#[test]
fn in_a_small_room_a_long_name_loses_its_end_and_the_sentence_nothing() {
    let short = |name| with_short_names(game_of(name).lineup(), turn_of(name));
    assert_eq!(short("Grandma Margaret"), "Grandma Margaret’s turn");
    assert_eq!(short("Wolfeschlegelsteinhausen"), "Wolfeschleg…’s turn");
    assert_eq!(short("عبد الله Johnston-Smith"), "\u{2068}عبد الله…\u{2069}’s turn");
}

#[test]
fn a_name_is_split_where_its_direction_turns() {
    assert_eq!(split_by_direction("عبد الله Johnson"), ("عبد الله ", "Johnson"));
    assert_eq!(split_by_direction("Mia مريم"), ("Mia ", "مريم"));
    assert_eq!(split_by_direction("علي 2024"), ("علي ", "2024"));
    assert_eq!(split_by_direction("Anne-Marie 2"), ("Anne-Marie 2", ""));
}

#[test]
fn places_take_the_ordinals_of_english() {
    let places = [1, 2, 3, 4].map(|place| say!(Language::ENGLISH, ReviewPlace, place = place));
    assert_eq!(places, ["1st place", "2nd place", "3rd place", "4th place"]);
}

#[test]
fn the_first_known_language_of_a_device_is_chosen() {
    let best = |tags: &str| Language::best_of(tags.split(' ').map(str::to_owned));
    let chosen = ["xx th-TH en", "en-US th", "xx C"].map(|tags| best(tags).code());
    assert_eq!(chosen, ["th", "en", "en"]);
}

#[test]
fn a_name_is_put_into_a_sentence_as_it_is() {
    assert_eq!(turn_of("{ $name } <b>"), "{ $name } <b>’s turn");
}

#[test]
fn a_name_that_runs_backwards_cannot_turn_the_sentence_round() {
    assert_eq!(turn_of("نور"), "\u{2068}نور\u{2069}’s turn");
}

#[test]
fn a_name_is_whole_in_a_sentence() {
    for name in ["Christopher", "Trần Văn Minh", "Alexandra the Great 2"] {
        assert_eq!(turn_of(name), format!("{name}’s turn"));
    }
}

#[test]
fn a_sum_of_dice_keeps_its_order_in_arabic() {
    let dice = ["5", "2"].map(|it| it.parse().unwrap());
    let sum = |tag| Language::from_tag(tag).unwrap().dice(dice.into_iter());
    assert_eq!([sum("en"), sum("ar")], ["5+2", "\u{2066}5+2\u{2069}"]);
}

#[test]
fn a_person_without_a_name_is_called_by_the_colour_and_a_bot_by_its_robot() {
    let name = |player: Player| Language::ENGLISH.seat_name(Colour::Blue, &player.into());
    assert_eq!([Player::Person, "easy".parse().unwrap()].map(name), ["Blue", "Bolt"]);
}

#[test]
fn a_voice_is_of_the_language_on_screen_and_of_its_country_if_possible() {
    let voice = |language, voices: &'static str| {
        let voices = voices.split(' ').map(|voice| voice.split_once('=').unwrap_or((voice, voice)));
        Language::from_tag(language).unwrap().voice_among(voices, &["en-GB".into()])
    };
    assert_eq!(voice("en", "en-GB-x-rp en-US en_GB"), Some("en_GB"));
    assert_eq!(voice("pt", "en-US pt-PT pt_BR"), Some("pt_BR"));
    assert_eq!([voice("th", "en-US th_TH"), voice("ur", "en-US hi-IN urk")], [Some("th_TH"), None]);
    // As Samsung's engine and Firefox on Android give them.
    assert_eq!(
        voice("en", "en-US-SMTf00=eng-x-lvariant-f00 en-GB-SMTf00=eng-x-lvariant-f00"),
        Some("en-GB-SMTf00")
    );
    assert_eq!(
        [voice("th", "eng-USA-f00 tha-THA-f00"), voice("de", "deu-default")],
        [Some("tha-THA-f00"), Some("deu-default")]
    );
}
