use ludo::game::{Action, ActionError, Due, Game};

use crate::{key, pick, practice};

fn won_by_choice() -> Game {
    let mut game = practice("position=3,54,56,56/x,x,x,9/x,x,x,9/-_r_0&rules=to-win:3&dice=2");
    game.apply(Action::Roll).unwrap();
    game.apply(pick("54")).unwrap();
    game
}

#[test]
fn the_key_stays_secret_while_anyone_can_play_on_or_take_back() {
    let game = won_by_choice();
    assert!(game.can_play_on() && game.can_take_back());
    assert_eq!((game.key(), game.to_text(), game.to_link()), (None, None, None));
    assert_eq!(game.fingerprint(), key(0).fingerprint());
}

#[test]
fn a_closed_game_shows_its_key_and_takes_no_more_actions() {
    let mut game = won_by_choice();
    game.apply(Action::Close).unwrap();
    assert_eq!(game.key(), Some(key(0)));
    for action in [Action::PlayOn, Action::TakeBack, Action::Roll, Action::Close] {
        assert_eq!(game.apply(action), Err(ActionError::GameOver));
    }
}

#[test]
fn a_game_closes_by_itself_when_nothing_is_left_to_do() {
    let mut game = practice("position=54,56,56,56/-/x,x,x,9/-_r_0&dice=2");
    assert_eq!(game.apply(Action::Close), Err(ActionError::NoWinner));
    game.apply(Action::Roll).unwrap();
    game.apply(pick("54")).unwrap();
    assert!(game.is_closed());
}

#[test]
fn playing_on_for_places_can_be_given_up_in_mid_turn() {
    let mut game = won_by_choice();
    for action in [Action::PlayOn, Action::Roll, Action::Close] {
        game.apply(action).unwrap();
    }
    assert!(game.due() == Due::Nothing && game.turn().is_none() && game.is_closed());
    assert_eq!(Game::from_text(game.to_text().unwrap().as_bytes()), Ok(game));
}
