//! Which highlights are chosen.

use std::collections::HashMap;
use std::mem::discriminant;

use ludo::game::{Game, Player};
use ludo::rules::ByColour;
use ludo::rules::Colour::{Green, Red, Yellow};
use ludo::story::{Highlight, History, Kind};
use proptest::prelude::*;

use crate::record::{any_setup, play_with_slips};
use crate::{key, play_and_close, scripted, seeded, setup};

fn chosen(game: &Game) -> Vec<Highlight> {
    Highlight::of(&History::of(game), None)
}

/// Unless all that could cheer them is told of someone else.
fn assert_every_person_is_cheered(game: &Game) {
    let (chosen, history) = (chosen(game), History::of(game));
    for own in Highlight::candidates(&history)
        .iter()
        .filter(|it| it.kind.is_cheering() && history.people.contains(&it.who))
    {
        let is_told = |it: &Highlight| {
            (it.who == own.who && it.kind.is_cheering())
                || discriminant(&it.kind) == discriminant(&own.kind)
        };
        assert!(chosen.iter().any(is_told) || history.people.len() > 4, "{chosen:?}");
    }
}

fn assert_no_kind_comes_twice(game: &Game) {
    let kinds: Vec<_> = chosen(game).iter().map(|it| discriminant(&it.kind)).collect();
    assert!((0..kinds.len()).all(|at| !kinds[..at].contains(&kinds[at])), "{:?}", chosen(game));
}

#[test]
fn someone_who_did_nothing_worth_retelling_has_no_highlight() {
    let game = scripted("54,56,56,56/x,x,x,x/x,x,x,x/x,x,x,x_g_0", "1 1 1 2");
    assert_eq!(Vec::from_iter(chosen(&game).iter().map(|it| it.who.colour)), [Red]);
}

#[test]
fn the_most_unusual_comes_first_but_people_come_before_bots() {
    let game = scripted("x,x,x,14/-/x,x,x,50/-_r_0", "6:14 4");
    let order =
        |game: &Game| chosen(game).iter().map(|it| (it.who.colour, it.kind)).collect::<Vec<_>>();
    let capture = (Red, Kind::LateCapture { victim: Yellow, squares: 1 });
    assert_eq!(order(&game), [capture]);
    for seed in 0..20 {
        let game =
            play_and_close(Game::new(setup("normal person normal easy"), key(seed)).unwrap(), seed);
        assert!(chosen(&game).is_sorted_by_key(|it| it.who.colour != Green));
    }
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
        prop_assert!(chosen(&game).len() <= History::of(&game).people.len().clamp(3, 4));
        let history = History::of(&game);
        for Highlight { moment, rolls, .. } in Highlight::candidates(&history) {
            prop_assert!((1..=6).contains(&rolls) && moment + rolls <= history.plays.len());
        }
    }
}
