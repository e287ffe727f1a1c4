use ludo::bot::Level;
use ludo::bot::expert::{BadWeights, Chances, Evaluator, Judge, Network, Search, WEIGHTS};
use ludo::rules::{Position, Roll};
use proptest::prelude::*;
use rand::rngs::ChaCha20Rng;
use rand::{RngExt, SeedableRng};

use crate::record::{any_setup, play_with_slips};
use crate::seeded;

fn choice(position: &str, pips: u8) -> String {
    let position: Position = position.parse().unwrap();
    let turn = position.roll(Roll::try_from(pips).unwrap()).unwrap();
    Level::Expert.choose(&turn).unwrap().from.to_string()
}

fn wild_weights(seed: u64) -> Vec<i16> {
    let mut rng = ChaCha20Rng::seed_from_u64(seed);
    (0..WEIGHTS).map(|_| rng.random_range(-Network::MAX_WEIGHT..=Network::MAX_WEIGHT)).collect()
}

#[test]
fn expert_captures_a_piece_that_is_nearly_in_its_home_column() {
    assert_eq!(choice("x,x,2,19/-/48,56,56,56/- r 0", 3), "19");
}

#[test]
fn expert_takes_its_foremost_piece_out_of_reach() {
    assert_eq!(choice("x,x,8,47/-/x,x,x,x/- r 0", 6), "x");
    assert_eq!(choice("x,x,1,49/-/x,x,19,20/- r 0", 4), "49");
}

#[test]
fn a_colour_far_ahead_is_given_the_better_chance_among_two_three_or_four() {
    for others in ["-/x,x,3,9/-", "x,x,1,7/x,x,3,9/-", "x,x,1,7/x,x,3,9/x,x,x,4"] {
        let position: Position = format!("47,56,56,56/{others} y 0").parse().unwrap();
        let chances = Network::built_in().chances(&position).0;
        assert!(
            chances[0] > 0.9 && (chances.iter().sum::<f32>() - 1.0).abs() < 1e-5,
            "{chances:?}"
        );
    }
}

#[test]
fn weights_survive_their_file_and_a_file_of_another_shape_is_refused() {
    let (weights, position) = (wild_weights(1), "x,x,3,9/-/x,1,30,52/- r 0".parse().unwrap());
    let file = Network::to_file(&weights);
    let (made, read) = (Network::new(&weights).unwrap(), Network::from_file(&file).unwrap());
    assert_eq!(Network::to_file(&[5, -128, 300]), b"\x80Ludo\x02\x05\x80\x80\xff\x80\x2c\x01");
    assert_eq!((&made).chances(&position), (&read).chances(&position));
    for bytes in [&file[..file.len() - 1], &[&file[..], &[0]].concat(), b"<html>", b""] {
        assert_eq!(Network::from_file(bytes).err(), Some(BadWeights));
    }
}

fn bits(chances: Chances) -> String {
    chances.0.map(|chance| format!("{:08x}", chance.to_bits())).join(" ")
}

#[test]
fn a_hand_is_weighed_by_where_it_ends() {
    let position = Position::parse("x,x,2,17/-/48,56,56,56/- r 0", "dice=two".parse().unwrap());
    let position = position.unwrap();
    let turn = position.throw("32".parse().unwrap()).unwrap();
    let mut search = Search::new(&turn);
    search.finish(&mut Evaluator::new(Network::built_in()));
    assert_eq!(search.best_plan().1.to_string(), "x,x,2,22/-/x,56,56,56/- r 0");
    for (_, end) in turn.endings() {
        let ranking = search.ranking();
        let loss = ranking[0].chance - ranking.iter().find(|it| it.end == end).unwrap().chance;
        assert_eq!(loss > 0.05, end != search.best_plan().1, "{end}");
    }
}

/// An answer is where the hand leads, and the bits of each colour's chance. No device may differ.
#[test]
fn expert_answers_as_it_did_under_each_house_rule_and_preset() {
    let pinned = include_str!("../saved/expert-v2.txt");
    let answer = |line: &str| {
        let question = line.split(" => ").next().unwrap();
        let fields: Vec<_> = question.split(" | ").collect();
        let position = Position::parse(fields[0], fields[2].parse().unwrap()).unwrap();
        let end = Level::Expert.plan(&position.throw(fields[1].parse().unwrap()).unwrap()).1;
        format!("{question} => {end} | {}\n", bits(Network::built_in().chances(&position)))
    };
    let answers: String = pinned.lines().map(answer).collect();
    assert!(answers.lines().eq(pinned.lines()), "the answers are now:\n{answers}");
}

proptest! {
    #![proptest_config(seeded::config(8))]

    #[test]
    fn the_fast_evaluation_is_bit_identical_to_the_plain_one(setup in any_setup(), seed: u64) {
        // The largest weights make the first layer's sums wrap round, which must not matter.
        let wild = Network::new(&wild_weights(seed)).unwrap();
        for mut network in [Network::built_in(), &wild] {
            let mut evaluator = Evaluator::new(network);
            play_with_slips(setup.clone(), seed, |game| {
                let [fast, plain] = [evaluator.chances(game.position()), network.chances(game.position())];
                assert_eq!(fast.0.map(f32::to_bits), plain.0.map(f32::to_bits));
            });
        }
    }

    #[test]
    fn a_search_in_slices_is_bounded_and_ends_as_one_in_a_piece(setup in any_setup(), seed: u64) {
        let mut evaluator = Evaluator::new(Network::built_in());
        play_with_slips(setup, seed, |game| {
            let Some(turn) = game.turn().filter(|turn| turn.roll().pips() > 4) else { return };
            let (mut search, mut positions) = (Search::new(&turn), 0);
            while !search.is_done() {
                let slice = search.advance(&mut evaluator, 10);
                assert!(slice < 400, "{slice}");
                positions += slice;
            }
            assert!(positions * turn.position().seated().len() < 20_000, "{positions}");
            assert_eq!(search.best(), Level::Expert.choose(&turn));
        });
    }
}
