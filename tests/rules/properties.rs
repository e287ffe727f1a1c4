use ludo::rules::{ByColour, Colour, Colours, Hand, Help, HouseRule, Position, Roll, Rules};
use proptest::prelude::*;
use proptest::sample::select;
use rand::rngs::ChaCha20Rng;
use rand::{RngExt, SeedableRng};

use crate::model::{self, Model};
use crate::{outcomes, position};

#[path = "../support/seeded.rs"]
mod seeded;

/// Random play with many captures can go on for very long, and shows nothing new by then.
const MOST_THROWS: usize = 1500;

/// Plays a random game in the model, and compares every way to play each throw with the engine's.
fn compare_a_game(seated: [bool; 4], rules: &model::Rules, seed: u64) {
    compare_a_helped_game(seated, [0; 4], rules, seed);
}

/// With any `help`, the empty colours join as the game goes on.
fn compare_a_helped_game(seated: [bool; 4], help: [usize; 4], rules: &model::Rules, seed: u64) {
    let rules_text: String = rules.iter().map(|(name, value)| format!("{name}={value} ")).collect();
    let mut rng = ChaCha20Rng::seed_from_u64(seed);
    let mut model = Model::opening(seated, help, rules);
    let level = |colour: Colour| [None, Some(Help::Little), Some(Help::Lot)][help[colour as usize]];
    let colours = Colours::such_that(|it| seated[it as usize]);
    let levels = ByColour::from_fn(|it| level(it).filter(|_| colours.contains(it)));
    let first = colours.next_after(Colour::Blue);
    let mut engine =
        Position::opening_with_help(colours, levels, first, rules_text.parse().unwrap()).unwrap();
    assert_eq!(engine, position(&format!("{model} | {rules_text}")));
    for throw in 0..MOST_THROWS {
        let late = Colour::Red.clockwise(throw / 15);
        if let Some(joined) =
            engine.joined_by(late, level(late)).filter(|_| throw > 9 && help != [0; 4])
        {
            model.seat(late as usize, help[late as usize], 0);
            engine = joined;
        }
        // Sixes are where the rules are intricate, so they come more often than is fair.
        let hand = engine.rules().throw(|| Roll::ALL[rng.random_range(0..7).min(5)]);
        let dice: Vec<i32> = hand.thrown().iter().map(|roll| roll.pips().into()).collect();
        let (mut expected, found) = (model.endings(&dice), plans(&engine, hand));
        let as_text = expected.iter().map(|(moves, end)| {
            let moves =
                moves.iter().map(|&(from, die)| format!("{}+{die} ", model::place_name(from)));
            format!("{}> {end}", moves.collect::<String>())
        });
        assert!(as_text.eq(found.iter().map(|it| it.0.clone())), "{model} | {hand}: {found:#?}");

        let choice = rng.random_range(0..expected.len());
        if let [roll] = *hand.thrown() {
            compare_a_single_die(engine, roll, &model, choice);
        }
        (model, engine) = (expected.swap_remove(choice).1, found[choice].1);
        assert_eq!(Position::parse(&model.to_string(), engine.rules()), Ok(engine));
        assert_eq!(engine.is_won(), model.is_won());
        if model.is_won() {
            break;
        }
    }
}

/// Every way to play `hand` as text, with its result.
fn plans(position: &Position, hand: Hand) -> Vec<(String, Position)> {
    let mut plans = Vec::new();
    position.throw(hand).unwrap().each_plan(|plan, end| {
        let moves: String = plan.moves().map(|it| format!("{}+{} ", it.from, it.roll)).collect();
        plans.push((format!("{moves}> {end}"), *end));
    });
    plans
}

/// The engine has two more ways to play a single die.
fn compare_a_single_die(mut engine: Position, roll: Roll, model: &Model<'_>, choice: usize) {
    let expected = model.outcomes(roll.pips().into());
    let as_text = expected.iter().map(|(from, next)| {
        format!("{} > {next}", from.map_or("pass".to_owned(), model::place_name))
    });
    assert_eq!(outcomes(&engine, roll.pips()), as_text.collect::<Vec<_>>(), "{model} | {roll}");
    let pick = |count| {
        assert_eq!(count, expected.len());
        choice
    };
    engine.advance(roll, pick).unwrap();
    assert_eq!(engine.to_string(), expected[choice].1.to_string());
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
    fn games_with_helping_hands_and_latecomers_match_the_model(
        seated in any_seats(), help in [0..3_usize, 0..3, 0..3, 0..3], rules in any_rules(), seed: u64
    ) {
        compare_a_helped_game(if rules["teams"] == "on" { [true; 4] } else { seated }, help, &rules, seed);
    }

    #[test]
    fn games_of_each_preset_match_the_model((_, preset) in select(&Rules::PRESETS[..]), seed: u64) {
        let rules = preset.changes().map(|rule| (rule.name(), preset.value(rule)));
        compare_a_game([true; 4], &rules.collect(), seed);
    }

    #[test]
    fn pieces_are_read_in_any_order_and_printed_in_rising_order(pieces in pieces_that_never_meet()) {
        let text = |sorted: bool| {
            let groups = pieces.map(|mut places| {
                places[..if sorted { 4 } else { 0 }].sort();
                places.map(|at| at.map_or("x".to_owned(), |at| at.to_string())).join(",")
            });
            groups.join("/") + " g 1"
        };
        prop_assert_eq!(text(false).parse::<Position>().map(|it| it.to_string()), Ok(text(true)));
    }
}

/// Each colour keeps to its yard, its own quarter of the track and its home column.
fn pieces_that_never_meet() -> impl Strategy<Value = [[Option<u8>; 4]; 4]> {
    let place = proptest::option::of(prop_oneof![0..13_u8, 51..56_u8]);
    proptest::array::uniform4(proptest::array::uniform4(place))
}
