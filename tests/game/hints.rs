use ludo::game::analysis::{History, Reason};
use ludo::game::{Action, Player};
use ludo::rules::Colour::Yellow;
use ludo::rules::{Colour, Hand, Position, Progress, Roll};
use proptest::prelude::*;

use crate::record::{any_setup, play_with_slips};
use crate::{seeded, thrown};

fn reason(position: &str, pips: u8, from: &str) -> Reason {
    let position: Position = position.parse().unwrap();
    let turn = position.roll(Roll::try_from(pips).unwrap()).unwrap();
    Reason::of(&turn, turn.find(from.parse().unwrap()).unwrap())
}

#[test]
fn each_kind_of_move_has_its_reason() {
    for (position, pips, from, expected) in [
        ("54,56,56,56/-/x,x,x,x/-", 2, "54", Reason::Wins),
        ("x,x,1,27/-/x,x,x,4/-", 3, "27", Reason::Captures(Yellow)),
        ("x,x,1,54/-/x,x,x,x/-", 2, "54", Reason::ReachesGoal),
        ("x,x,1,40/-/x,x,x,10/-", 5, "40", Reason::Escapes(Yellow)),
        ("x,x,x,9/-/x,x,x,x/-", 6, "x", Reason::ComesOut),
        ("x,x,1,49/-/x,x,x,x/-", 3, "49", Reason::EntersHome),
        ("x,x,1,4/-/x,x,x,x/-", 3, "1", Reason::MakesBlockade),
        ("x,x,1,5/-/x,x,x,x/-", 3, "5", Reason::ReachesStar),
        ("x,x,1,20/-/x,x,x,4/-", 5, "20", Reason::Chases(Yellow)),
        ("x,x,1,34/-/x,x,x,7/-", 2, "1", Reason::Avoids(Yellow)),
        ("x,x,1,8/-/x,x,x,x/-", 2, "1", Reason::KeepsShelter),
        ("x,x,1,9/-/x,x,x,x/-", 2, "9", Reason::BestChance),
    ] {
        assert_eq!(reason(&format!("{position} r 0"), pips, from), expected, "{position}");
    }
}

#[test]
fn a_move_that_stays_within_reach_is_not_called_an_escape() {
    assert_eq!(reason("x,x,1,40/-/x,x,x,12/- r 0", 2, "40"), Reason::BestChance);
}

#[test]
fn a_piece_behind_a_blockade_has_nobody_to_escape_from() {
    // Yellow is a danger only to the other move, which opens the blockade.
    assert_eq!(reason("x,37,37,40/-/x,x,x,10/- r 0", 5, "40"), Reason::Avoids(Colour::Yellow));
}

#[test]
fn an_opponent_that_turns_into_its_home_column_first_is_no_danger() {
    assert_eq!(reason("x,x,1,27/-/x,x,x,49/- r 0", 5, "27"), Reason::BestChance);
}

#[test]
fn a_reason_follows_the_rules_in_force() {
    use Reason::*;
    for (position, rules, throw, from, expected) in [
        ("x,x,1,5/-/x,x,x,x/- r 0", "safe=starts", "3", "5", BestChance),
        ("x,x,1,5/-/x,x,x,x/- r 0", "safe=all", "3", "5", BestChance),
        ("x,x,x,9/-/x,x,x,x/- r 0", "safe=starts", "4", "9", ReachesStar),
        ("x,x,x,26/-/x,x,x,x/- r 0", "safe=none", "1", "26", Escapes(Yellow)),
        ("x,x,x,53/-/x,x,x,x/- r 0", "finish=bounce", "5", "53", BestChance),
        ("x,x,x,49/-/x,x,x,x/- r 0", "home=after-capture", "4", "49", BestChance),
        ("x,x,x,27/-/x,x,x,4/- r 0", "home=after-capture", "3", "27", OpensHome(Yellow)),
        ("x,x,x,27/-/x,x,x,4/- r 0 captured:r", "home=after-capture", "3", "27", Captures(Yellow)),
        // Yellow is a danger only while it must go round again.
        ("x,x,x,27/-/x,x,x,49/- r 0", "home=after-capture", "5", "27", Escapes(Yellow)),
        ("x,x,x,27/-/x,x,x,49/- r 0 captured:y", "home=after-capture", "5", "27", BestChance),
        ("x,x,x,40/-/10,56,56,56/- r 0", "capturer=goal", "5", "40", Escapes(Yellow)),
        // Two dice reach twelve squares.
        ("x,x,x,40/-/10,56,56,56/- r 0", "dice=two", "51", "40", BestChance),
        ("x,x,x,40/-/5,56,56,56/- r 0", "dice=two", "51", "40", Escapes(Yellow)),
        ("x,x,x,27/-/x,x,x,4/- r 0", "dice=two", "12", "27", Chases(Yellow)),
    ] {
        let position = Position::parse(position, rules.parse().unwrap()).unwrap();
        let turn = position.throw(throw.parse().unwrap()).unwrap();
        let step = turn.find(from.parse().unwrap()).unwrap();
        assert_eq!(Reason::of(&turn, step), expected, "{position} | {rules}");
    }
}

#[test]
fn a_better_hand_is_praised_for_what_it_does_otherwise_and_where_its_pieces_end() {
    for (position, better, played, expected) in [
        ("1,10,56,56/-/30,56,56,56/-", "12:1/1,2/2", "12:10/1,11/2", Reason::Captures(Yellow)),
        // Both capture, so that is not the difference.
        ("1,6,20,56/-/30,56,56,56/-", "32:1/3,6/2", "32:1/3,20/2", Reason::Escapes(Yellow)),
        // The star is only on the way.
        ("5,15,56,56/-/55,56,56,56/-", "32:5/3,8/2", "32:15/3,18/2", Reason::BestChance),
        ("8,15,56,56/-/55,56,56,56/-", "32:15/3,18/2", "32:8/3,11/2", Reason::KeepsShelter),
        ("8,15,56,56/-/55,56,56,56/-", "32:15/3,8/2", "32:8/3,11/2", Reason::BestChance),
    ] {
        let link = format!("{position}_r_0&rules=dice:two");
        let [better, played] = [better, played].map(|it| History::of(&thrown(&link, it)).plays[0]);
        assert_eq!(Reason::instead_of(&better, &played), expected, "{position}");
    }
}

/// By counting squares: whether `hunter` has a piece within a throw behind `colour`'s at `place`.
fn is_close_behind(position: &Position, hunter: Colour, colour: Colour, place: Progress) -> bool {
    let pips = |hand: Hand| hand.left().map(Roll::pips).sum::<u8>();
    let reach = position.rules().throws().map(|it| pips(it.0)).max().unwrap();
    let behind_start = Progress::BEHIND_START.square(hunter);
    let pieces = position.pieces(hunter).unwrap().into_iter();
    let squares =
        pieces.filter_map(|it| if it == Progress::YARD { behind_start } else { it.square(hunter) });
    let prey = place.square(colour);
    let mut gaps = squares.filter_map(|it| Some((52 + prey?.number() - it.number()) % 52));
    gaps.any(|gap| (1..=reach).contains(&gap))
}

proptest! {
    #![proptest_config(seeded::config(12))]

    #[test]
    fn a_reason_is_true_of_its_move(setup in any_setup(), seed: u64) {
        let mut choices = 0;
        play_with_slips(setup, seed, |game| {
            choices += 1;
            let Some(turn) = game.turn().filter(|_| choices % 3 == 0 && choices < 1500) else { return };
            for step in turn.moves() {
                let mut next = game.clone();
                let action = if game.player() == Player::Person { Action::MoveWith } else { Action::BotMoveWith };
                next.apply(action(step.from, step.roll)).unwrap();
                let (before, after) = (turn.position(), *next.position());
                let is_safe = |at: Progress| at.square(step.colour).is_some_and(|it| before.rules().is_safe(it));
                let count = |position: &Position, colour, place| {
                    position.pieces(colour).unwrap().iter().filter(|&&it| it == place).count()
                };
                let is_true = match Reason::of(&turn, step) {
                    Reason::Wins => after.is_won() || after.seated() != before.seated(),
                    Reason::OpensHome(_) => before.is_home_closed(step.colour) && !after.is_home_closed(step.colour),
                    Reason::Captures(it) => count(&after, it, Progress::YARD) > count(before, it, Progress::YARD),
                    Reason::ReachesGoal => step.to == Progress::GOAL,
                    Reason::Escapes(it) => is_close_behind(before, it, step.colour, step.from),
                    Reason::ComesOut => step.to == Progress::START,
                    Reason::EntersHome => step.from.steps() <= Some(50) && step.to.steps() > Some(50),
                    Reason::MakesBlockade => count(&after, step.colour, step.to) == 2,
                    Reason::ReachesStar => is_safe(step.to),
                    Reason::Chases(it) => after.pieces(it).unwrap().iter().any(|&prey| is_close_behind(&after, step.colour, it, prey)),
                    Reason::Avoids(it) => turn.moves().any(|other| is_close_behind(before, it, step.colour, other.to)),
                    Reason::KeepsShelter => turn.moves().any(|it| is_safe(it.from) || count(before, it.colour, it.from) > 1),
                    Reason::BestChance => true,
                };
                assert!(is_true, "{before} {step:?}");
            }
        });
    }
}
