use ludo::game::{Action, ActionError, Due, Game, Player};
use ludo::rules::{Colour, Roll};
use ludo::story::DiceReport;

use crate::{key, pick, play_for, practice, setup};

fn apply_all<const N: usize>(game: &mut Game, actions: [Action; N]) {
    for action in actions {
        game.apply(action).unwrap();
    }
}

fn let_bots_play(game: &mut Game) {
    while game.player() != Player::Person {
        play_for(game, 1, 0);
    }
}

fn real(pips: u8) -> Action {
    Action::RealRoll(Roll::try_from(pips).unwrap())
}

fn with_real_die(players: &str) -> Game {
    let mut setup = setup(players);
    setup.real_die = true;
    setup.rules = "head-start=1".parse().unwrap();
    Game::new(setup, key(3)).unwrap()
}

#[test]
fn a_take_back_undoes_the_bots_replies_and_every_roll_comes_again() {
    let mut game = practice("position=x,x,1,2/x,x,1,2/x,x,1,2/x,x,1,2_r_0&seats=hnnn&dice=3");
    game.apply(Action::Roll).unwrap();
    let before = *game.position();
    let play_a_round = |game: &mut Game, from| {
        game.apply(pick(from)).unwrap();
        let_bots_play(game);
        let mut ahead = game.clone();
        ahead.apply(Action::Roll).unwrap();
        Colour::ALL.map(|colour| ahead.last_roll(colour))
    };
    let first_time = play_a_round(&mut game, "1");
    game.apply(Action::TakeBack).unwrap();
    assert_eq!((*game.position(), game.due()), (before, Due::Move(Roll::ALL[2])));
    assert_eq!(play_a_round(&mut game, "2"), first_time);
    assert_eq!(game.take_backs_used(), 1);
}

#[test]
fn a_choice_stands_once_the_same_person_rolls_in_a_later_turn() {
    let mut game = practice("position=x,x,x,2/-/30,56,56,56/-_r_0&seats=h-n-&dice=6323");
    apply_all(&mut game, [Action::Roll, pick("2"), Action::Roll, pick("8")]);
    let_bots_play(&mut game);
    assert!(game.can_take_back(), "the roll that a six earns is in the same turn");
    game.apply(Action::Roll).unwrap();
    assert!(!game.can_take_back());
    assert_eq!(game.apply(Action::TakeBack), Err(ActionError::NothingToUndo));
}

#[test]
fn a_choice_stands_once_another_person_has_rolled() {
    let mut game = practice("position=x,x,1,2/-/x,x,x,x/-_r_0&dice=33");
    apply_all(&mut game, [Action::Roll, pick("1")]);
    assert!(game.can_take_back());
    game.apply(Action::Roll).unwrap();
    assert_eq!(game.apply(Action::TakeBack), Err(ActionError::NothingToUndo));
}

#[test]
fn a_forced_move_is_no_choice_to_take_back() {
    let mut game = practice("position=x,x,1,1/-/x,x,x,x/-_r_0&dice=3");
    apply_all(&mut game, [Action::Roll, pick("1")]);
    assert!(!game.can_take_back());
}

#[test]
fn take_backs_can_be_switched_off() {
    for allowed in [true, false] {
        let mut setup = with_real_die("person - person -").setup().clone();
        setup.take_backs = allowed;
        let mut game = Game::new(setup, key(3)).unwrap();
        apply_all(&mut game, [real(6), pick("x")]);
        assert_eq!(game.can_take_back(), allowed);
    }
}

#[test]
fn a_real_roll_can_be_corrected_until_its_move_is_made() {
    let mut game = with_real_die("person - easy -");
    assert_eq!(game.apply(Action::Roll), Err(ActionError::WrongDie));
    apply_all(&mut game, [real(2), Action::CorrectRoll, real(5), pick("0")]);
    assert_eq!(game.position().to_string(), "x,x,x,5/-/x,x,x,0/- y 0");
    assert_eq!(game.apply(Action::CorrectRoll), Err(ActionError::NothingToUndo));
    assert_eq!(game.apply(real(6)), Err(ActionError::BotsTurn));
}

#[test]
fn a_real_roll_that_passed_the_turn_can_still_be_corrected() {
    let mut setup = setup("person - easy -");
    setup.real_die = true;
    let mut game = Game::new(setup, key(3)).unwrap();
    game.apply(real(5)).unwrap();
    let_bots_play(&mut game);
    apply_all(&mut game, [Action::CorrectRoll, real(6), pick("x")]);
    assert_eq!(game.position().to_string(), "x,x,x,0/-/x,x,x,x/- r 1");
}

#[test]
fn a_take_back_withdraws_the_real_rolls_typed_since() {
    let mut game = with_real_die("person - easy -");
    apply_all(&mut game, [real(6), pick("x"), real(2), Action::TakeBack, pick("0")]);
    assert_eq!(game.apply(Action::Roll), Err(ActionError::WrongDie));
    game.apply(real(5)).unwrap();
    assert_eq!(DiceReport::of(&game, Colour::Red).faces, [0, 0, 0, 0, 1, 1]);
}

#[test]
fn the_roll_that_a_take_back_restores_can_be_corrected() {
    let mut game = with_real_die("person - easy -");
    apply_all(&mut game, [real(6), pick("x"), Action::TakeBack, Action::CorrectRoll, real(4)]);
    game.apply(pick("0")).unwrap();
    assert_eq!(game.position().to_string(), "x,x,x,4/-/x,x,x,0/- y 0");
}

#[test]
fn a_person_who_takes_over_a_bots_withdrawn_roll_uses_the_real_die() {
    let mut game = with_real_die("person - easy -");
    apply_all(&mut game, [real(6), pick("x"), real(2), pick("0"), Action::BotRoll]);
    let handover = Action::ChangeSeat(Colour::Yellow, Player::Person.into());
    apply_all(&mut game, [Action::TakeBack, handover, pick("0"), real(2), pick("6"), real(1)]);
    let report = DiceReport::of(&game, Colour::Yellow);
    assert_eq!((report.from_real_die, report.keyed.len()), (1, 0));
}

#[test]
fn a_slip_can_be_corrected_after_a_bot_has_won_on_it() {
    let mut setup = setup("person - easy -");
    (setup.real_die, setup.rules) = (true, "to-win=1".parse().unwrap());
    let mut game = Game::new(setup, key(3)).unwrap();
    while game.due() != Due::Nothing {
        match game.player() {
            Player::Person => apply_all(&mut game, [real(5)]),
            Player::Bot(_) => play_for(&mut game, 1, 0),
        }
    }
    assert!(game.winners().contains(Colour::Yellow) && !game.is_closed());
    apply_all(&mut game, [Action::CorrectRoll, real(6)]);
    assert_eq!((game.winners().len(), game.due()), (0, Due::Move(Roll::SIX)));
}
