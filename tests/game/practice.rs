use ludo::bot::Level;
use ludo::game::{Action, Dice, Player, PracticeLink};
use ludo::rules::Colour;

use crate::{key, practice};

const POSITION: &str = "position=x,x,x,x/-/x,x,x,x/-_r_0";

#[test]
fn a_link_sets_the_position_seats_and_rules() {
    let game = practice("#position=x,x,0,12/-/x,x,x,56/-_y_1&seats=h-n-&rules=finish:any");
    assert_eq!(game.position().to_string(), "x,x,0,12/-/x,x,x,56/- y 1");
    assert_eq!(game.player(), Player::Bot(Level::Normal));
    assert_eq!(game.position().rules().to_string(), "finish=any");
}

#[test]
fn a_link_takes_marks_and_gives_its_rolls_to_the_dice_of_a_throw() {
    let mut game = practice(
        "position=x,-1,0,12/-/x,x,x,x/-_y_0_tries:1_captured:r&dice=62\
         &rules=tries:three,home:after-capture,dice:two",
    );
    assert_eq!(game.position().to_string(), "x,-1,0,12/-/x,x,x,x/- y 0 tries:1 captured:r");
    game.apply(Action::Roll).unwrap();
    assert_eq!(game.hand(), "62".parse().ok());
}

#[test]
fn a_link_survives_being_percent_encoded() {
    assert_eq!(practice("position=x%2Cx%2Cx%2Cx%2F-%2Fx,x,x,x/-%20r%200"), practice(POSITION));
}

#[test]
fn a_links_rolls_come_first_and_use_up_no_stream() {
    let mut game = practice(&format!("{POSITION}&dice=12"));
    let mut rolls = Vec::new();
    for colour in [Colour::Red, Colour::Yellow, Colour::Red] {
        game.apply(Action::Roll).unwrap();
        rolls.push(game.last_roll(colour).unwrap().pips());
    }
    assert_eq!(rolls, [1, 2, Dice::new(key(0)).roll(Colour::Red).pips()]);
}

#[test]
fn a_bad_link_names_its_fault() {
    for (link, cause) in [
        ("seats=h-n-".to_owned(), "no position"),
        ("position=x".to_owned(), "three fields"),
        (format!("{POSITION}&dice=17"), "'17' is not a value of dice"),
        (format!("{POSITION}&seats=h-q-"), "'h-q-' is not a value of seats"),
        (format!("{POSITION}&seats=h-n"), "'h-n' is not a value of seats"),
        (format!("{POSITION}&seats=hnn-"), "whether green plays"),
        (format!("{POSITION}&rules=teams:on"), "teams need all four"),
        (format!("{POSITION}&rules=jokers:on"), "'jokers' is not a house rule"),
        (format!("{POSITION}_tries:1"), "needs the rule tries=three"),
        (format!("{POSITION}_captured:q&rules=home:after-capture"), "not a list of colours"),
        ("position=x,x,x,-1/-/x,x,x,x/-_r_0".to_owned(), "needs the rule home=after-capture"),
        (format!("{POSITION}&rules=dice:three"), "use one, gathered, two"),
        (format!("{POSITION}&speed=9"), "'speed' is not a part"),
        (format!("{POSITION}&{POSITION}"), "'position' is given twice"),
        (format!("{POSITION}&dice={}", "1".repeat(4096)), "longer than 4 kB"),
    ] {
        let error = link.parse::<PracticeLink>().unwrap_err().to_string();
        assert!(error.contains(cause), "{link}: {error}");
    }
}
