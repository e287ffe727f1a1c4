//! Games of each format, as the release that brought the format wrote them.

use ludo::game::{Action, Game, SaveError};
use ludo::rules::Colour::{Red, Yellow};
use ludo::story::{DiceReport, History};

use crate::share::{LINK, TEXT, assert_survives, read, renumbered};
use crate::{pick, play_and_close};

/// A save, a text and a link of one game. It has late take-backs and repeated rolls: a real one by
/// a bot, and the app's by a person.
const FORMAT_1: [&str; 3] = [
    include_str!("../saved/take-backs-v1.json"),
    include_str!("../saved/take-backs-v1.txt"),
    include_str!("../saved/take-backs-v1.link"),
];
/// The same game just after its second take-back.
const UNFINISHED_1: &str = include_str!("../saved/take-backs-v1-unfinished.json");
/// It has faces, a withdrawn real roll, and a correction after a take-back.
const FORMAT_2: [&str; 3] = [
    include_str!("../saved/take-backs-v2.json"),
    include_str!("../saved/take-backs-v2.txt"),
    include_str!("../saved/take-backs-v2.link"),
];

/// Two dice, a take-back and capturers that go to the goal.
const FORMAT_3: [&str; 3] = [
    include_str!("../saved/two-dice-v3.json"),
    include_str!("../saved/two-dice-v3.txt"),
    include_str!("../saved/two-dice-v3.link"),
];
/// Gathered dice and closed homes, after the six of a six and a two.
const MID_HAND_3: &str = include_str!("../saved/mid-hand-v3.json");

/// The game of [`FORMAT_1`], saved again.
const FORMAT_4: &str = include_str!("../saved/take-backs-v4.json");

/// Mia is renamed, steps out and returns. Later Tom has her seat, and Papa has had the bot's.
const SEATS_4: [&str; 2] =
    [include_str!("../saved/seats-v4.txt"), include_str!("../saved/seats-v4.link")];

fn assert_is_shared_as(game: &Game, text: &str, link: &str) {
    assert_eq!(
        [game.to_text().unwrap(), game.to_link().unwrap()],
        [text, link.trim()].map(renumbered)
    );
}

fn open(save: &str) -> Result<Game, SaveError> {
    Game::from_save(save.as_bytes())
}

/// Red's and yellow's rolls: how many from the key, and how many from the real die.
fn origins(game: &Game) -> [(usize, usize); 2] {
    [Red, Yellow].map(|it| DiceReport::of(game, it)).map(|it| (it.keyed.len(), it.from_real_die))
}

#[test]
fn each_format_replays_as_it_was_played_and_is_shared_in_the_same_words() {
    for ([save, text, link], position, rolls) in [
        (FORMAT_1, "x,x,6,41/-/x,x,0,56/- y 0", [(10, 5), (4, 12)]),
        (FORMAT_2, "x,x,0,46/-/x,x,0,56/- y 0", [(0, 14), (16, 0)]),
    ] {
        let game = open(save).unwrap();
        assert_eq!(game.position().to_string(), position);
        assert_eq!((origins(&game), game.take_backs_used()), (rolls, 2));
        assert_eq!([read(text), Game::from_link(link)], [Ok(game.clone()), Ok(game.clone())]);
        assert_survives(&game);
    }
    assert_is_shared_as(&open(FORMAT_2[0]).unwrap(), FORMAT_2[1], FORMAT_2[2]);
    assert_is_shared_as(&read(TEXT).unwrap(), TEXT, LINK);
}

#[test]
fn a_save_a_text_and_a_link_of_format_3_are_one_game() {
    let [save, text, link] = FORMAT_3;
    let game = open(save).unwrap();
    assert_eq!(game.position().to_string(), "x,27,37,56/-/56,56,56,56/- y 0");
    assert_eq!(game.take_backs_used(), 1);
    let shared = read(text).unwrap();
    assert_eq!((shared.position(), Game::from_link(link).as_ref()), (game.position(), Ok(&shared)));
    assert_is_shared_as(&game, text, link);
}

#[test]
fn a_save_of_format_4_is_written_again_with_only_its_number_changed() {
    let game = open(FORMAT_1[0]).unwrap();
    assert_eq!((game.to_save(), open(FORMAT_4)), (renumbered(FORMAT_4), Ok(game)));
}

#[test]
fn the_changes_of_seat_in_format_4_say_who_played() {
    let [text, link] = SEATS_4;
    let game = read(text).unwrap();
    assert_eq!(Game::from_link(link).as_ref(), Ok(&game));
    assert_is_shared_as(&game, text, link);
    let History { plays, participants, .. } = History::of(&game);
    let throws = |who| plays.iter().filter(|play| play.is_by(who)).count();
    let credit = participants.into_iter().map(|who| (game.seat_of(who).name.as_str(), throws(who)));
    assert_eq!(Vec::from_iter(credit), [("Maria", 3), ("Tom", 1), ("", 1), ("Papa", 3)]);
}

#[test]
fn a_save_of_format_3_goes_on_in_mid_hand() {
    let game = open(MID_HAND_3).unwrap();
    let hand = game.hand().unwrap();
    assert_eq!((hand.thrown().len(), hand.to_string()), (2, "2".into()));
    assert_survives(&play_and_close(game, 0));
}

#[test]
fn a_game_of_format_1_goes_on_under_the_present_rules() {
    let mut game = open(UNFINISHED_1).unwrap();
    assert_eq!(game.position().to_string(), "x,x,5,6/-/x,x,0,9/- r 0");
    assert_eq!(origins(&game), [(0, 4), (2, 0)]);
    game.apply(Action::CorrectRoll).unwrap();
    game.apply(Action::RealRoll("1".parse().unwrap())).unwrap();
    game.apply(pick("6")).unwrap();
    let game = play_and_close(game, 0);
    assert_survives(&game);
}

#[test]
fn format_2_marks_the_rolls_that_format_1_repeated_for_a_new_player() {
    let marked = (FORMAT_1[2].replace("game=1", "game=2")).replace("turns=6c4b5", "turns=o6co4bo5");
    assert_eq!(Game::from_link(&marked).unwrap(), open(FORMAT_1[0]).unwrap());

    // Yellow's last roll, corrected after a take-back, is more than format 1 can say.
    let game = Game::from_link(&marked.replace("3bz", "3btr3bz")).unwrap();
    assert_eq!(game.to_text().unwrap().matches("Other die").count(), 3);
    assert_survives(&game);
}

#[test]
fn a_game_that_format_1_closed_on_a_repeated_roll_stays_closed() {
    let record = format!(
        r#"{{"setup":{{"seats":[{{"player":"person","name":""}},null,{{"player":"easy","name":""}},null],
        "first":"red","rules":"","real_die":true,"take_backs":true,"hints":true}},"key":"{:064}",
        "practice":{{"position":"x,x,49,56/-/55,56,56,56/- r 0","rolls":[1]}},
        "entries":[{{"real-roll":6}},{{"move":"x"}},{{"real-roll":5}},"take-back",{{"move":"49"}},
        {{"seat":["red",{{"player":"easy","name":""}}]}},{{"seat":["red",{{"player":"person","name":""}}]}},
        {{"roll":5}},{{"roll":1}},{{"move":"55"}}]}}"#,
        1
    );
    assert!(serde_json::from_str::<Game>(&record).unwrap().is_closed());
}
