//! A save holds a move as its place among the legal ones, so their order is a part of the format:
//! from the hindmost piece, and for each piece in the order of the dice. See `docs/sharing.md`.

use ludo::game::{Action, Due, Game};
use ludo::rules::{Rules, Turn};

use crate::{key, play_for, practice, setup};

fn moves(turn: Turn<'_>) -> String {
    Vec::from_iter(turn.moves().map(|step| format!("{}/{}", step.from, step.roll))).join(" ")
}

#[test]
fn the_moves_of_every_kind_of_hand_are_in_the_order_of_the_format() {
    for (red, rules, dice, expected) in [
        ("x,3,9,52", "dice:one", "6", "x/6 3/6 9/6"),
        ("x,3,3,52", "dice:one", "2", "3/2 52/2"),
        ("x,3,9,52", "dice:two", "62", "x/6 3/6 3/2 9/6 9/2 52/2"),
        ("x,3,9,52", "dice:two", "26", "x/6 3/2 3/6 9/2 9/6 52/2"),
        ("x,3,9,52", "dice:two", "44", "3/4 9/4 52/4"),
        ("x,3,9,52", "dice:two,enter:any", "12", "x/1 x/2 3/1 3/2 9/1 9/2 52/1 52/2"),
        ("x,3,9,52", "dice:gathered", "61", "x/6 3/6 3/1 9/6 9/1 52/1"),
        ("x,3,9,52", "dice:gathered", "661", "x/6 3/6 3/1 9/6 9/1 52/1"),
        ("x,3,9,52", "dice:gathered,third-six:counts", "666", "x/6 3/6 9/6"),
        ("x,-1,9,50", "home:after-capture", "6", "x/6 -1/6 9/6 50/6"),
    ] {
        let mut game =
            practice(&format!("position={red}/-/x,x,x,x/-_r_0&dice={dice}&rules={rules}"));
        game.apply(Action::Roll).unwrap();
        assert_eq!(moves(game.turn().unwrap()), expected, "{rules} {dice}");
    }
}

#[test]
fn so_are_those_of_whole_games_under_every_preset_also_in_mid_hand() {
    for (seed, (name, rules)) in (0..).zip(Rules::PRESETS) {
        let mut setup = setup("person person person person");
        setup.rules = rules;
        let mut game = Game::new(setup, key(seed)).unwrap();
        for action in 0..1500 {
            if let Some(turn) = game.turn() {
                let die = |roll| turn.hand().left().position(|held| held == roll);
                let order = Vec::from_iter(turn.moves().map(|step| (step.from, die(step.roll))));
                assert!(order.is_sorted_by(|one, next| one < next), "{name}: {}", moves(turn));
            } else if game.due() == Due::Nothing {
                break;
            }
            play_for(&mut game, 1, action);
        }
    }
}
