use ludo::bot::Level;
use ludo::game::{Action, ActionError, Due, Event, Game, Player, Seat, SetupError};
use ludo::rules::{Colour, Refusal, Roll};

use crate::{key, pick, play_out, practice, setup};

#[track_caller]
fn assert_refused(game: &mut Game, action: Action, error: ActionError) {
    let before = game.clone();
    assert_eq!(game.apply(action), Err(error));
    assert_eq!(*game, before);
}

fn places(game: &Game) -> Vec<(usize, Colour)> {
    game.standings().iter().map(|standing| (standing.place, standing.colour)).collect()
}

#[test]
fn the_first_seated_colour_begins_and_a_rematch_the_next() {
    let game = Game::new(setup("- person - easy"), key(1)).unwrap();
    assert_eq!(game.position().turn(), Colour::Green);
    assert_eq!(game.rematch().first, Colour::Blue);
}

#[test]
fn two_players_sit_opposite_and_one_cannot_play() {
    assert_eq!(Game::new(setup("person person - -"), key(1)), Err(SetupError::NotOpposite));
    assert!(Game::new(setup("person - - -"), key(1)).is_err());
    assert!(Game::new(setup("- - - -"), key(1)).is_err());
}

#[test]
fn an_action_that_is_not_due_changes_nothing() {
    let mut game = practice("position=x,x,1,54/-/x,x,x,x/-_r_0&seats=h-n-&dice=3");
    assert_refused(&mut game, pick("1"), ActionError::RollDue);
    assert_refused(&mut game, Action::BotRoll, ActionError::PersonsTurn);
    assert_refused(&mut game, Action::RealRoll(Roll::SIX), ActionError::WrongDie);
    assert_refused(&mut game, Action::PlayOn, ActionError::NoPlacesLeft);
    game.apply(Action::Roll).unwrap();
    assert_refused(&mut game, Action::Roll, ActionError::MoveDue);
    assert_refused(&mut game, pick("x"), Refusal::NeedsSix.into());
    assert_refused(&mut game, pick("2"), Refusal::NoSuchPiece.into());
    game.apply(pick("1")).unwrap();
    assert_refused(&mut game, Action::Roll, ActionError::BotsTurn);
}

#[test]
fn a_capture_is_told_after_its_move() {
    let mut game = practice("position=x,x,x,1/-/x,x,x,30/-_r_0&dice=3");
    game.apply(Action::Roll).unwrap();
    let events = game.apply(pick("1")).unwrap();
    let from = "30".parse().unwrap();
    assert!(matches!(events[0], Event::Moved { step, .. } if step.path().count() == 3));
    assert_eq!(events[1..], [Event::Captured { by: Colour::Red, victim: Colour::Yellow, from }]);
}

#[test]
fn a_last_piece_that_would_overshoot_passes_the_turn() {
    let mut game = practice("position=54,56,56,56/-/x,x,x,x/-_r_0&dice=5");
    let events = game.apply(Action::Roll).unwrap();
    assert_eq!(
        events[1],
        Event::Passed { colour: Colour::Red, reason: Refusal::TooHigh { needs: 2 } }
    );
    assert_eq!((game.due(), game.position().turn()), (Due::Roll, Colour::Yellow));
}

#[test]
fn a_win_ends_the_game_and_ranks_everyone() {
    let mut game = practice("position=55,56,56,56/x,x,x,56/30,31,32,33/x,x,x,56_r_0&dice=1");
    game.apply(Action::Roll).unwrap();
    assert!(matches!(game.apply(pick("55")).unwrap()[1], Event::Won { .. }));
    assert_refused(&mut game, Action::Roll, ActionError::GameOver);
    let expected = [(1, Colour::Red), (2, Colour::Yellow), (3, Colour::Green), (3, Colour::Blue)];
    assert_eq!(places(&game), expected);
}

#[test]
fn places_go_by_the_pieces_that_are_needed_to_win() {
    use Colour::{Blue, Green, Red, Yellow};
    let quick = "x,x,0,54/x,x,x,55/x,x,30,35/x,x,25,37_r_0&rules=finish:any,head-start:2,to-win:1";
    let game = crate::scripted(quick, "2:54");
    assert_eq!(places(&game), [(1, Red), (2, Green), (3, Blue), (4, Yellow)]);

    let level = practice("position=x,x,x,56/x,x,x,9/x,1,2,9/x,x,x,8_r_0&rules=to-win:1");
    assert_eq!(places(&level), [(1, Red), (2, Green), (2, Yellow), (4, Blue)]);
}

#[test]
fn a_closed_home_adds_one_lap_to_the_distance() {
    // Green has 6 + 6 + 52 squares to go.
    let places_with_yellow_at = |yellow: &str| {
        let position = format!("x,x,56,56/x,x,50,50/x,x,{yellow}/-_r_0_captured:ry");
        let game = practice(&format!("position={position}&rules=home:after-capture,to-win:2"));
        Vec::from_iter(places(&game).into_iter().skip(1))
    };
    use Colour::{Green, Yellow};
    assert_eq!(places_with_yellow_at("24,25"), [(2, Yellow), (3, Green)]);
    assert_eq!(places_with_yellow_at("24,24"), [(2, Green), (2, Yellow)]);
    assert_eq!(places_with_yellow_at("23,24"), [(2, Green), (3, Yellow)]);
}

#[test]
fn partners_share_their_place() {
    let game = practice("position=x,x,x,x/56,56,56,56/x,x,x,9/56,56,56,56_g_0&rules=teams:on");
    let expected = [(1, Colour::Green), (1, Colour::Blue), (2, Colour::Red), (2, Colour::Yellow)];
    assert_eq!(places(&game), expected);
}

#[test]
fn playing_on_gives_the_order_of_finishing() {
    let link = "position=x,x,x,x/56,56,56,56/54,56,56,56/55,56,56,56_g_0&dice=112";
    let mut game = practice(link);
    game.apply(Action::PlayOn).unwrap();
    for action in [Action::Roll, pick("54"), Action::Roll] {
        game.apply(action).unwrap();
    }
    assert_eq!(
        game.apply(pick("55")).unwrap()[1],
        Event::Placed { colour: Colour::Blue, place: 2 }
    );
    assert_eq!(game.position().to_string(), "x,x,x,x/-/55,56,56,56/- r 0");
    play_out(&mut game, 1);
    let expected = [(1, Colour::Green), (2, Colour::Blue), (3, Colour::Yellow), (4, Colour::Red)];
    assert_eq!((places(&game), game.can_play_on()), (expected.to_vec(), false));
}

#[test]
fn a_seat_handed_to_a_bot_keeps_its_roll() {
    let mut game = practice("position=x,x,1,2/-/x,x,x,x/-_r_0&dice=3");
    game.apply(Action::Roll).unwrap();
    let bot = Seat::from(Player::Bot(Level::Easy));
    assert_refused(
        &mut game,
        Action::ChangeSeat(Colour::Blue, bot.clone()),
        ActionError::EmptySeat,
    );
    game.apply(Action::ChangeSeat(Colour::Red, bot)).unwrap();
    assert_refused(&mut game, pick("1"), ActionError::BotsTurn);
    game.apply(Action::BotMove("1".parse().unwrap())).unwrap();
    assert_eq!(game.position().to_string(), "x,x,2,4/-/x,x,x,x/- y 0");
}
