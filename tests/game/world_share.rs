//! Format 3: games with several dice and the other rules that came with it.

use ludo::bot::Level;
use ludo::game::{Action, Fault, Game, Player, ShareError};
use ludo::rules::Colour::Red;
use proptest::prelude::*;

use crate::hands::{after, at_the_table, real};
use crate::share::{assert_survives, edits, mangled, read};
use crate::{pick_with, play_and_close, seeded, thrown};

/// It has marks, a piece that goes round, a move that must name its die, and a capturer's flight.
pub fn short_game() -> Game {
    let position = "x,x,x,49/-/x,x,x,30/-_y_0_tries:1_captured:y\
                    &rules=enter:any,to-win:1,tries:three,capturer:goal,home:after-capture,dice:two";
    after(thrown(position, "12:x/2,0/1 23:49/2,-1/3 12:1/1,2/2 11:2/1,3/1"), [Action::Close])
}

fn turns(game: &Game) -> String {
    game.to_text().unwrap().split_once("\n\n").unwrap().1.to_owned()
}

#[test]
fn a_hand_reads_as_one_line() {
    assert_eq!(
        turns(&short_game()),
        "Yellow 1+2: yard to 0 with 2, then 0 to 1\n\
         Red 2+3: 49 to -1, then -1 to 2\n\
         Yellow 1+2: 1 to 2, then 2 to 4\n\
         Red 1+1: 2 to 3, then 3 to 4, captures yellow, goes to goal\nEnd\n"
    );
    assert_survives(&short_game());
}

#[test]
fn a_throw_that_was_interrupted_goes_on_in_a_new_line() {
    let seat = |player: Player| Action::ChangeSeat(Red, player.into());
    let game = after(
        at_the_table("dice=two head-start=2 to-win=1"),
        [
            real(5),
            Action::CorrectRoll,
            real(4),
            seat(Player::Person),
            real(2),
            pick_with("0/4"),
            Action::TakeBack,
            pick_with("0/2"),
            seat(Player::Bot(Level::Easy)),
        ],
    );
    let game = play_and_close(game, 0);
    let expected = "Red 5\nCorrect roll\nRed 4\nRed: person\nRed 2: 0 to 4\nTake back\n\
                    Red 4+2: 0 to 2\nRed: easy\nRed 4: ";
    assert!(turns(&game).starts_with(expected), "{}", turns(&game));
    assert_survives(&game);
}

#[test]
fn what_follows_from_a_move_may_be_left_out_and_a_minus_may_be_a_dash() {
    let text = short_game().to_text().unwrap();
    for (old, new) in [
        (", goes to goal", ""),
        (", captures yellow, goes to goal", "."),
        ("-1", "–1"),
        ("1+2", "1 + 2"),
        (", then", " THEN"),
    ] {
        assert_eq!(read(&text.replace(old, new)), Ok(short_game()), "{old}");
    }
}

#[test]
fn a_fault_in_a_hand_is_named_with_its_line() {
    let text = short_game().to_text().unwrap();
    let [two, three] = ["2", "3"].map(|pips| pips.parse().unwrap());
    for (old, new, fault) in [
        ("Red 2+3", "Red 2", Fault::NotAThrow),
        ("Red 2+3", "Red 2+3+1", Fault::NotAThrow),
        ("Red 2+3", "Red 2+2", Fault::WrongRoll { said: two, actual: three }),
        ("-1 to 2", "-1 to 1", Fault::IllegalMove),
        ("-1 to 2", "-1 to 2, then 2 to 4", Fault::IllegalMove),
        ("-1 to 2", "-1 to 2, goes to goal", Fault::IllegalMove),
        ("with 2", "with 6", Fault::IllegalMove),
    ] {
        let line = 1 + text.lines().position(|line| line.contains(old)).unwrap();
        assert_eq!(
            read(&text.replacen(old, new, 1)),
            Err(ShareError::InText(line, fault)),
            "{new}"
        );
    }
}

proptest! {
    #![proptest_config(seeded::config(2000))]

    #[test]
    fn whatever_a_mangled_hand_opens_is_a_sound_game(edits in edits()) {
        let game = short_game();
        for shared in [game.to_text().unwrap(), game.to_link().unwrap()] {
            Game::from_text(&mangled(&shared, &edits)).iter().for_each(assert_survives);
        }
    }
}
