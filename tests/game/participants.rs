//! Who made each throw, as a colour changes hands.

use ludo::bot::Level;
use ludo::bot::expert::Network;
use ludo::coach::{ChoiceAnalysis, Review};
use ludo::game::{Action, Actor, Game, Name, Participant, Player, Seat};
use ludo::rules::Colour::{Green, Red, Yellow};
use ludo::story::{Highlight, History, Kind, Story};

use crate::share::assert_survives;
use crate::{key, pick, pick_with, play_and_close, play_for, play_out, practice, setup};

fn person(name: &str) -> Seat {
    Seat::new(Player::Person, Name::clipped(name))
}

fn bot() -> Seat {
    Player::Bot(Level::Normal).into()
}

fn red(number: u32) -> Participant {
    Participant { colour: Red, number }
}

fn game(seed: u64) -> Game {
    Game::new(setup("person - normal -"), key(seed)).unwrap()
}

#[test]
fn a_change_of_seat_is_a_rename_a_return_or_someone_new() {
    let mut game = game(1);
    for (seat, actor) in [
        (person("Mia"), Actor::Person(red(0))),
        (bot(), Actor::BotFor(red(0))),
        (person("Mia"), Actor::Person(red(0))),
        (bot(), Actor::BotFor(red(0))),
        (person("Tom"), Actor::Person(red(1))),
    ] {
        game.apply(Action::ChangeSeat(Red, seat)).unwrap();
        assert_eq!(game.actors()[Red], Some(actor));
    }
    assert_eq!([0, 1].map(|number| game.seat_of(red(number)).name.as_str()), ["Mia", "Tom"]);
}

#[test]
fn someone_who_takes_over_is_new_even_without_a_name_and_has_their_own_choices() {
    let mut game = game(2);
    play_for(&mut game, 120, 2);
    let choices = |game: &Game, who| {
        let mut analysis = ChoiceAnalysis::of_own(&History::of(game), who);
        analysis.advance(&mut Network::built_in(), usize::MAX);
        Vec::from_iter(analysis.decisions_of(Red).map(|(moment, _)| moment))
    };
    let firsts = choices(&game, red(0));
    game.apply(Action::ChangeSeat(Red, bot())).unwrap();
    game.apply(Action::TakeOver(Red, person(""))).unwrap();
    play_for(&mut game, 120, 2);
    assert!(!firsts.is_empty() && choices(&game, red(0)) == firsts);
    assert!(choices(&game, red(1)).first() > firsts.last());
}

#[test]
fn a_hand_whose_moves_were_shared_is_to_no_persons_credit() {
    let mut game = practice("position=x,x,3,9/-/x,x,x,x/-_r_0&dice=21&rules=dice:two");
    let (step_out, take_over) =
        (Action::ChangeSeat(Red, bot()), Action::TakeOver(Red, person("Tom")));
    for action in [Action::Roll, pick_with("3/2"), step_out, take_over, pick_with("9/1")] {
        game.apply(action).unwrap();
    }
    assert_eq!(History::of(&game).plays[0].actor(), Some(Actor::BotFor(red(0))));
}

#[test]
fn a_game_that_was_finished_for_its_people_tells_no_comeback() {
    for seed in 0..12 {
        let mut game = game(seed);
        play_for(&mut game, 30, seed);
        game.apply(Action::FinishForUs).unwrap();
        play_out(&mut game, seed);
        let mut review = Review::new(&game);
        review.advance(&mut Network::built_in(), review.history().first_win + 1);
        let story = Story::of(review.history(), review.chances());
        assert!(matches!(story, Some(Story::Lasted { .. })), "{story:?}");
        let highlights = Highlight::candidates(review.history());
        assert!(!highlights.iter().any(|it| matches!(it.kind, Kind::Comeback { .. })));
    }
}

#[test]
fn a_latecomer_whom_the_winning_move_kept_waiting_is_in_the_rematch() {
    let mut game = practice("position=x,x,3,55/-/x,x,x,x/-_r_0&dice=1&rules=to-win:1");
    for action in [Action::Roll, Action::Join(Green, person("Gran")), pick("55")] {
        game.apply(action).unwrap();
    }
    assert_eq!((game.seat(Green), &game.rematch().seats[Green]), (None, &Some(person("Gran"))));
}

#[test]
fn a_save_a_text_and_a_link_carry_a_take_over_its_undoing_and_a_latecomer_in_mid_throw() {
    let mut game = game(3);
    while game.hand().is_none() {
        play_for(&mut game, 1, 3);
    }
    for action in [
        Action::Join(Green, person("Gran")),
        Action::TakeOver(Yellow, person("Tom")),
        Action::GiveBack(Yellow),
        Action::TakeOver(Red, person("")),
    ] {
        game.apply(action).unwrap();
        play_for(&mut game, 9, 3);
    }
    let game = play_and_close(game, 3);
    assert_survives(&game);
    let text = game.to_text().unwrap();
    assert!(
        text.contains("\nTake over\nYellow: person Tom\n")
            && text.contains("\nGive back\nYellow: normal\n")
    );
    assert!(Game::from_text(text.replacen("Yellow: person Tom\n", "", 1).as_bytes()).is_err());
}
