use ludo::game::{Action, Due, Face, Game, Setup};
use ludo::rules::{HouseRule, Rules};
use proptest::prelude::*;
use proptest::sample::select;
use rand::rngs::ChaCha20Rng;
use rand::{RngExt, SeedableRng};

use crate::{key, next_action, play_for, seeded, setup};

pub fn any_face() -> impl Strategy<Value = Option<Face>> {
    proptest::option::weighted(0.3, select(Face::ALL))
}

pub fn any_setup() -> impl Strategy<Value = Setup> {
    let tables = &["person - normal -", "easy person person -", "person easy normal person"][..];
    let values: Vec<_> = HouseRule::ALL.iter().map(|rule| select(rule.values())).collect();
    let faces = proptest::array::uniform4(any_face());
    (select(tables), values, any::<bool>(), faces).prop_map(
        move |(table, values, real_die, faces)| {
            let rules = (HouseRule::ALL.iter().zip(values))
                .fold(Rules::CLASSIC, |rules, (&rule, value)| rules.with(rule, value).unwrap());
            let mut setup = setup(if rules.has_teams() { tables[2] } else { table });
            (setup.rules, setup.real_die) = (rules, real_die);
            setup.seats.0.iter_mut().flatten().zip(faces).for_each(|(seat, face)| seat.face = face);
            setup
        },
    )
}

/// Plays to the last place with slips and take-backs, and shows `watch` the game after each action.
pub fn play_with_slips(setup: Setup, seed: u64, mut watch: impl FnMut(&Game)) -> Game {
    let mut game = Game::new(setup, key(seed)).unwrap();
    let mut rng = ChaCha20Rng::seed_from_u64(seed);
    for _ in 0..20_000 {
        let action = match rng.random_range(0..30) {
            0 if game.can_take_back() => Some(Action::TakeBack),
            1 if game.can_correct_roll() => Some(Action::CorrectRoll),
            _ if game.can_play_on() => Some(Action::PlayOn),
            _ => next_action(&game, &mut rng),
        };
        let Some(action) = action else { break };
        game.apply(action).unwrap();
        watch(&game);
    }
    game
}

fn stored_and_read(game: &Game) -> Game {
    serde_json::from_str(&serde_json::to_string(game).unwrap()).unwrap()
}

proptest! {
    #![proptest_config(seeded::config(48))]

    #[test]
    fn any_game_ends_loses_no_piece_and_survives_being_stored(setup in any_setup(), seed: u64) {
        let (seated, mut actions) = (setup.seated(), 0);
        let game = play_with_slips(setup, seed, |game| {
            for standing in game.standings() {
                let has_finished = standing.place <= seated.len() - game.position().seated().len();
                assert_eq!(game.position().pieces(standing.colour).is_none(), has_finished);
            }
            actions += 1;
            if actions % 97 == 0 {
                assert_eq!(stored_and_read(game), *game);
            }
        });
        prop_assert_eq!(game.due(), Due::Nothing);
        prop_assert_eq!(game.standings().len(), seated.len());
        prop_assert_eq!(stored_and_read(&game), game);
    }
}

#[test]
fn a_record_is_refused_when_it_does_not_replay() {
    let key_one = format!("{:064}", 1).parse().unwrap();
    let mut game = Game::new(setup("person person person -"), key_one).unwrap();
    play_for(&mut game, 2, 0);
    let json = serde_json::to_string(&game).unwrap();
    for (forged, cause) in [
        (r#"{"roll":6}"#, "entry 2 is not the roll that the dice key gives"),
        (r#"{"move":"x"}"#, "entry 2 is not legal: a roll is due"),
        (r#"{"roll":7}"#, "'7' is not a roll"),
    ] {
        let error = serde_json::from_str::<Game>(&json.replace(r#"{"roll":3}"#, forged));
        assert!(error.unwrap_err().to_string().contains(cause), "{forged}");
    }
}
