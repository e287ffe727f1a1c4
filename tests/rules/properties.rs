use ludo::rules::{HouseRule, Position};
use proptest::prelude::*;
use proptest::sample::select;
use rand::rngs::ChaCha20Rng;
use rand::{RngExt, SeedableRng};

use crate::model::{self, Model};
use crate::{outcomes, position};

#[path = "../support/seeded.rs"]
mod seeded;

/// Plays a random game in the model, and compares every choice on the way with the engine's.
fn compare_a_game(seated: [bool; 4], rules: &model::Rules, seed: u64) {
    let rules_text: String = rules.iter().map(|(name, value)| format!("{name}={value} ")).collect();
    let mut rng = ChaCha20Rng::seed_from_u64(seed);
    let mut model = Model::opening(seated, rules);
    let mut engine = position(&format!("{model} | {rules_text}"));
    while !model.is_won() {
        let roll = rng.random_range(1..=6);
        let mut expected = model.outcomes(roll.into());
        let as_text = expected.iter().map(|(from, next)| {
            format!("{} > {next}", from.map_or("pass".to_owned(), model::place_name))
        });
        assert_eq!(outcomes(&engine, roll), as_text.collect::<Vec<_>>(), "{model} | {roll}");

        let choice = rng.random_range(0..expected.len());
        model = expected.swap_remove(choice).1;
        let before = engine;
        engine = crate::turn(&before, roll).outcomes().nth(choice).unwrap().1;
        assert_eq!(Position::parse(&model.to_string(), engine.rules()), Ok(engine));

        let (mut in_place, turn) = (before, crate::turn(&before, roll));
        let pick = |count| {
            assert_eq!(count, turn.moves().len());
            choice
        };
        assert_eq!(in_place.advance(turn.roll(), pick).map(|()| in_place), Ok(engine));
    }
    assert!(engine.is_won());
}

fn any_seats() -> impl Strategy<Value = [bool; 4]> {
    any::<[bool; 4]>().prop_filter("two play", |seats| seats.iter().filter(|&&s| s).count() >= 2)
}

fn any_rules() -> impl Strategy<Value = model::Rules> {
    let each = HouseRule::ALL.iter().map(|rule| (Just(rule.name()), select(rule.values())));
    each.collect::<Vec<_>>().prop_map(model::Rules::from_iter)
}

proptest! {
    #![proptest_config(seeded::config(100))]

    #[test]
    fn classic_games_match_the_model(seated in any_seats(), seed: u64) {
        compare_a_game(seated, &model::Rules::new(), seed);
    }

    #[test]
    fn games_under_any_house_rules_match_the_model(seated in any_seats(), rules in any_rules(), seed: u64) {
        compare_a_game(if rules["teams"] == "on" { [true; 4] } else { seated }, &rules, seed);
    }

    #[test]
    fn whatever_parses_prints_back_to_the_same_position(
        text in "(((x|[1-5]?[0-9]),){3}(x|[0-9])/|-/){3}(x,x,x,[1-5][0-9]|-) [rgyb] [0-2]"
    ) {
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
}
