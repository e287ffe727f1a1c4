//! A game with several dice: throwing, taking back, correcting, and coming back to it.

use ludo::game::{Action, ActionError, Dice, Due, Game};
use ludo::rules::Colour::Red;
use ludo::story::{DiceReport, History};
use proptest::prelude::*;

use crate::record::{any_setup, play_with_slips};
use crate::{key, pick_with, play_and_close, practice, seeded, setup};

pub fn real(pips: u8) -> Action {
    Action::RealRoll(pips.try_into().unwrap())
}

/// Two people with a real die.
pub fn at_the_table(rules: &str) -> Game {
    let mut table = setup("person - person -");
    (table.rules, table.real_die) = (rules.parse().unwrap(), true);
    Game::new(table, key(0)).unwrap()
}

pub fn after<const N: usize>(mut game: Game, actions: [Action; N]) -> Game {
    for action in actions {
        game.apply(action).unwrap();
    }
    game
}

/// Each play as its dice, and each move as the dice in hand, the piece and its die.
fn told(game: &Game) -> Vec<String> {
    let history = History::of(game);
    assert_eq!(history.end, *game.position());
    let plays = history.plays.iter().map(|play| {
        let parts = play.parts().map(|(_, hand, it)| format!(" {hand}:{}/{}", it.from, it.roll));
        format!("{}{}", play.hand, parts.collect::<String>())
    });
    plays.collect()
}

#[test]
fn a_take_back_returns_to_the_first_choice_of_its_throw() {
    let start = practice("position=x,x,1,9/-/x,x,x,x/-_r_0&dice=25&rules=dice:two");
    let game = after(start, [Action::Roll, pick_with("1/5"), pick_with("9/2")]);
    assert_eq!(told(&game), ["25 25:1/5 2:9/2"]);
    let game = after(game, [Action::TakeBack]);
    assert_eq!((told(&game), game.hand()), (vec!["25".into()], "25".parse().ok()));
    assert_eq!(told(&after(game, [pick_with("9/2")])), ["25 25:9/2"]);
}

#[test]
fn a_forced_first_move_stands_after_a_take_back() {
    let start = practice("position=x,x,x,x/-/x,x,x,x/-_r_0&dice=662&rules=dice:gathered");
    let moves = [Action::Roll, pick_with("x/6"), pick_with("x/6"), pick_with("0/2")];
    let game = after(after(start, moves), [Action::TakeBack]);
    assert_eq!(told(&game), ["662 662:x/6"]);
    assert_eq!(told(&after(game, [pick_with("0/2")])), ["662 662:x/6 62:0/2"]);
}

#[test]
fn a_real_throw_comes_die_by_die_and_is_corrected_as_a_whole() {
    let mut game = after(at_the_table("dice=gathered"), [real(3), real(6), real(6)]);
    assert_eq!((game.due(), told(&game)), (Due::Roll, vec!["3".into()]));
    assert_eq!(game.apply(pick_with("x/6")), Err(ActionError::RollDue));
    let game = after(game, [real(1)]);
    assert_eq!(told(&game), ["3", "661"]);
    let game = after(game, [Action::CorrectRoll, real(6), real(2), pick_with("x/6")]);
    assert_eq!(told(&game), ["3", "62 62:x/6"]);
}

#[test]
fn a_save_in_mid_throw_or_in_mid_hand_goes_on_as_the_game_would() {
    let mut game = at_the_table("dice=two head-start=1");
    for action in [real(6), real(2), pick_with("0/2"), pick_with("x/6"), Action::TakeBack] {
        let mut reloaded = Game::from_save(game.to_save().as_bytes()).unwrap();
        assert_eq!(reloaded.apply(action.clone()).unwrap(), game.apply(action).unwrap());
        assert_eq!(reloaded, game);
    }
}

#[test]
fn each_die_is_the_next_roll_of_its_colours_stream() {
    for rules in ["dice=two to-win=1", "dice=gathered to-win=1"] {
        let mut table = setup("person - normal -");
        table.rules = rules.parse().unwrap();
        let game = play_and_close(Game::new(table, key(5)).unwrap(), 5);
        let plays = History::of(&game).plays;
        let own = plays.iter().filter(|play| play.before.turn() == Red);
        let dice: Vec<_> = own.flat_map(|play| play.hand.left()).collect();
        let mut stream = Dice::new(key(5));
        assert_eq!(dice, dice.iter().map(|_| stream.roll(Red)).collect::<Vec<_>>());
        assert_eq!(DiceReport::of(&game, Red).keyed, dice);
    }
}

proptest! {
    #![proptest_config(seeded::config(48))]

    #[test]
    fn at_any_moment_the_save_opens_and_the_history_ends_where_the_game_stands(
        setup in any_setup(),
        seed: u64,
    ) {
        let mut actions = 0;
        play_with_slips(setup, seed, |game| {
            actions += 1;
            if actions < 150 {
                assert_eq!(Game::from_save(game.to_save().as_bytes()).as_ref(), Ok(game));
                let history = History::of(game);
                let end = history.plays.last().map_or(history.end, |play| play.after());
                let dismissed = end.without_winners().filter(|_| !game.position().is_won());
                assert_eq!(dismissed.unwrap_or(end), *game.position());
            }
        });
    }
}
