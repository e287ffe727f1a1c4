//! Helping hands, latecomers and games that are finished for their people.

use ludo::bot::Level;
use ludo::bot::expert::Network;
use ludo::coach::Review;
use ludo::game::{Action, ActionError, Due, Face, Game, Name, Player, Seat};
use ludo::rules::Colour::{Green, Red, Yellow};
use ludo::rules::{Help, Rules};
use ludo::story::{Highlight, History, Kind, Story};

use crate::share::assert_survives;
use crate::{key, pick, play_and_close, play_for, play_out, practice, scripted, setup};

fn mia() -> Seat {
    Seat::new(Player::Person, Name::clipped("Mia")).with_face(Face::Cat).with_help(Help::Lot)
}

fn helped_game(rules: Rules, seed: u64) -> Game {
    let mut setup = setup("person - normal -");
    (setup.seats[Red], setup.rules, setup.real_die) = (Some(mia()), rules, seed.is_multiple_of(2));
    Game::new(setup, key(seed)).unwrap()
}

#[test]
fn a_save_a_text_and_a_link_carry_help_a_latecomer_a_covered_seat_and_a_finish() {
    for (seed, (_, rules)) in (0..).zip(Rules::PRESETS).filter(|it| !it.1.1.has_teams()) {
        let mut game = helped_game(rules, seed);
        let little = Seat::from(Player::Person).with_help(Help::Little);
        while game.hand().is_some() || game.latest_roll().is_none() {
            play_for(&mut game, 1, seed);
        }
        for action in [
            Action::Join(Green, little),
            Action::ChangeSeat(Red, Player::Bot(Level::Easy).into()),
            Action::ChangeSeat(Red, mia()),
            Action::FinishForUs,
            Action::StopFinishing,
            Action::FinishForUs,
        ] {
            game.apply(action).unwrap();
            play_for(&mut game, 3, seed);
        }
        let game = play_and_close(game, seed);
        assert_survives(&game);
        assert_eq!((game.standings().len(), game.position().helped().len()), (3, 2));
        let text = game.to_text().unwrap();
        assert!(
            text.contains("Red: person-cat/lot Mia") && text.contains("\nFinish for us\n"),
            "{text}"
        );
    }
}

#[test]
fn a_practice_links_helping_hand_is_shared_with_it() {
    assert_survives(&play_and_close(practice("position=x,50,56,56/-/x,x,56,56/-_r_0_helped:r"), 1));
}

#[test]
fn whoever_takes_over_a_seat_brings_no_help_and_takes_none_away() {
    let mut game = helped_game(Rules::CLASSIC, 1);
    game.apply(Action::ChangeSeat(Red, Player::Bot(Level::Normal).into())).unwrap();
    game.apply(Action::ChangeSeat(Yellow, mia())).unwrap();
    assert_eq!(game.position().to_string(), "x,x,56,56/-/x,x,x,x/- r 0 helped:r");
}

#[test]
fn a_latecomer_joins_only_an_empty_colour_and_before_a_win() {
    let mut game = practice("position=x,x,3,55/-/x,x,x,x/-_r_0&dice=111&rules=to-win:1");
    let join = |game: &Game, colour| game.clone().apply(Action::Join(colour, mia())).err();
    assert_eq!([join(&game, Green), join(&game, Yellow)], [None, Some(ActionError::SeatTaken)]);
    game.apply(Action::Roll).unwrap();

    game.apply(pick("55")).unwrap();
    assert_eq!(join(&game, Green), Some(ActionError::TooLateToJoin));
    game.apply(Action::TakeBack).unwrap();
    game.apply(pick("3")).unwrap();
    game.apply(Action::Join(Green, mia())).unwrap();
    assert!(!game.can_take_back());
    assert_eq!(game.rematch().seated().len(), 3);
}

#[test]
fn no_highlight_or_story_credits_pieces_that_began_at_the_goal() {
    for seed in 0..20 {
        let game = play_and_close(helped_game(Rules::CLASSIC, seed), seed);
        let mut review = Review::new(&game);
        review.advance(&mut Network::built_in(), review.history().first_win + 1);
        let history = review.history();
        for Highlight { kind, who, .. } in Highlight::candidates(history) {
            assert!(!matches!(kind, Kind::Comeback { .. }));
            assert!(!matches!(
                (kind, who.colour),
                (Kind::ReachedGoal { pieces: 3.. } | Kind::LongWait { .. }, Red)
            ));
        }
        assert!(
            matches!(Story::of(history, review.chances()), Some(Story::Lasted { .. }))
                && history.is_rough()
        );
    }
}

#[test]
fn the_first_to_walk_to_the_goal_is_first_whatever_began_there() {
    let history = History::of(&scripted("x,55,56,56/-/x,x,56,56/-_r_0&rules=arrived:2", "1"));
    assert!(Highlight::candidates(&history).iter().any(|it| it.kind == Kind::FirstToGoal));
}

#[test]
fn moves_that_were_made_for_a_person_earn_no_highlight() {
    for seed in 0..5 {
        let mut game = Game::new(setup("person - person -"), key(seed)).unwrap();
        game.apply(Action::FinishForUs).unwrap();
        play_out(&mut game, seed);
        assert_eq!(Highlight::candidates(&History::of(&game)), []);
        assert_eq!((game.due(), game.is_finishing()), (Due::Nothing, false));
    }
}

#[test]
fn easy_captures_while_its_home_is_closed_and_not_after() {
    for (mark, from) in [("", "10"), ("_captured:r", "2")] {
        let mut game = practice(&format!(
            "position=x,x,2,10/-/x,x,x,40/-_r_0{mark}&dice=4&rules=home:after-capture"
        ));
        game.apply(Action::Roll).unwrap();
        assert_eq!(Level::Easy.choose(&game.turn().unwrap()).unwrap().from.to_string(), from);
    }
}
