//! Which highlights are chosen.

use std::collections::HashMap;
use std::mem::discriminant;

use ludo::game::{Action, Game, Player};
use ludo::rules::ByColour;
use ludo::rules::Colour::{Red, Yellow};
use ludo::story::{Highlight, History, Kind};
use proptest::prelude::*;

use crate::record::{any_setup, play_with_slips};
use crate::{key, play_and_close, scripted, seeded, setup};

fn chosen(game: &Game) -> Vec<Highlight> {
    Highlight::of(&History::of(game), None)
}

fn assert_every_person_is_cheered(game: &Game) {
    let chosen = chosen(game);
    for colour in game.setup().seated().iter() {
        let is_cheered = chosen.iter().any(|it| it.who.colour == colour && it.kind.is_cheering());
        assert!(is_cheered || game.seat(colour).unwrap().player != Player::Person, "{chosen:?}");
    }
}

fn assert_no_kind_comes_twice(game: &Game) {
    let kinds: Vec<_> = chosen(game).iter().map(|it| discriminant(&it.kind)).collect();
    assert!((0..kinds.len()).all(|at| !kinds[..at].contains(&kinds[at])), "{:?}", chosen(game));
}

#[test]
fn four_people_are_cheered_in_four_ways_though_three_never_left_the_yard() {
    let game = scripted("54,56,56,56/x,x,x,x/x,x,x,x/x,x,x,x_g_0", "1 1 1 2");
    assert_every_person_is_cheered(&game);
    assert_no_kind_comes_twice(&game);
}

#[test]
fn people_who_never_rolled_took_part() {
    assert_every_person_is_cheered(&scripted("54,56,56,56/x,x,x,x/x,x,x,x/x,x,x,x_r_0", "2"));
}

#[test]
fn the_most_unusual_comes_first_but_people_come_before_bots() {
    let game = scripted("x,x,x,14/-/x,x,x,50/-_r_0", "6:14 4");
    let order =
        |game: &Game| chosen(game).iter().map(|it| (it.who.colour, it.kind)).collect::<Vec<_>>();
    let capture = (Red, Kind::LateCapture { victim: Yellow, squares: 1 });
    assert_eq!(order(&game), [capture, (Yellow, Kind::TookPart)]);
    let mut game = crate::practice("position=x,x,x,14/-/x,x,x,50/-_r_0&seats=e-h-&dice=64");
    for from in ["14", "20"] {
        game.apply(Action::BotRoll).unwrap();
        game.apply(Action::BotMove(from.parse().unwrap())).unwrap();
    }
    assert_eq!(order(&game), [(Yellow, Kind::TookPart), capture]);
}

#[test]
fn the_chances_give_a_comeback_its_percentage_and_change_nothing_else() {
    let game = scripted("30,56,56,56/-/55,56,56,56/-_r_0", "6 6 5 2 6 3");
    let chances = [ByColour([0.08, 0.0, 0.92, 0.0]); 7];
    let mut expected = chosen(&game);
    let comeback = expected.iter_mut().find(|it| matches!(it.kind, Kind::Comeback { .. }));
    comeback.unwrap().kind = Kind::Comeback { squares: 25, percent: Some(8) };
    assert_eq!(Highlight::of(&History::of(&game), Some(&chances)), expected);
}

#[test]
fn no_kind_leads_two_games_in_five() {
    let mut leads = HashMap::<_, usize>::new();
    for seed in 0..100 {
        let game = Game::new(setup("normal easy normal easy"), key(seed)).unwrap();
        *leads.entry(discriminant(&chosen(&play_and_close(game, seed))[0].kind)).or_default() += 1;
    }
    assert!(leads.len() >= 10 && leads.values().all(|&games| games < 40), "{leads:?}");
}

proptest! {
    #![proptest_config(seeded::config(48))]

    #[test]
    fn any_game_cheers_every_person_and_has_its_replays(
        mut setup in any_setup(),
        only_people: bool,
        seed: u64,
    ) {
        for seat in setup.seats.0.iter_mut().flatten().filter(|_| only_people) {
            seat.player = Player::Person;
        }
        let game = play_with_slips(setup, seed, |_| {});
        assert_every_person_is_cheered(&game);
        assert_no_kind_comes_twice(&game);
        prop_assert!(chosen(&game).len() <= 4);
        let history = History::of(&game);
        for Highlight { moment, rolls, .. } in Highlight::candidates(&history) {
            prop_assert!((1..=6).contains(&rolls) && moment + rolls <= history.plays.len());
        }
    }
}
