use ludo::coach::Odds;
use ludo::coach::Reason::{self, *};
use ludo::rules::Colour::Yellow;
use ludo::rules::{ByColour, Colour, Position, Progress};
use ludo::story::{History, Play};
use proptest::prelude::*;

use crate::record::{any_setup, play_with_slips};
use crate::{seeded, thrown};

/// `better` and `other` are moves as [`thrown`] reads them.
fn reason(pieces: &str, rules: &str, dice: &str, better: &str, other: &str) -> Reason {
    let link = format!("{pieces}/-_r_0&rules={rules}");
    let [better, other] =
        [better, other].map(|it| History::of(&thrown(&link, &format!("{dice}:{it}"))).plays[0]);
    Reason::instead_of(&better, &other)
}

fn with(faces: &[u8]) -> Odds {
    let percent = (faces.len() as f32 * 100.0 / 6.0).round() as u8;
    Odds { percent, faces: [1, 2, 3, 4, 5, 6].map(|face| faces.contains(&face)) }
}

#[test]
fn a_move_that_captures_is_not_said_to_let_its_victim_out_of_reach() {
    let reason = reason("7,36,54,56/-/4,12,16,24", "", "6", "7/6", "36/6");
    assert!(!matches!(reason, Chases { .. } | Follows { .. }), "{reason:?}");
}

#[test]
fn each_difference_between_two_moves_has_its_reason() {
    let hunter = Yellow;
    for (pieces, die, better, other, expected) in [
        (
            "x,x,1,27/-/x,x,x,4",
            "3",
            "27",
            "1",
            Captures { victim: Yellow, squares: 5, opens_home: false },
        ),
        ("x,x,1,40/-/x,x,x,10", "5", "40", "1", Escapes { hunter, odds: with(&[4]) }),
        ("x,x,8,34/-/x,x,x,7", "2", "8", "34", Avoids { hunter, odds: with(&[3]) }),
        ("x,x,8,34/-/x,x,5,7", "2", "8", "34", Avoids { hunter, odds: with(&[3, 5]) }),
        (
            "x,x,1,20/-/x,x,x,4",
            "5",
            "20",
            "1",
            Chases { prey: Yellow, odds: [with(&[5]), with(&[])] },
        ),
        ("x,x,x,9/-/x,x,x,x", "6", "x", "9", ComesOut),
        ("x,x,1,49/-/52,56,56,56", "3", "49", "1", EntersHome),
        ("x,9,12,40/-/x,x,x,28", "3", "9", "40", Blocks { other: Yellow, gap: 10 }),
        ("x,x,1,51/-/x,x,x,x", "1", "1", "51", Hurries),
        ("x,x,1,8/-/x,x,x,x", "2", "1", "8", Shelters { pursuers: 4 }),
        ("x,x,1,9/-/x,x,x,x", "2", "9", "1", BestChance),
    ] {
        let [better, other] = [better, other].map(|from| format!("{from}/{die}"));
        assert_eq!(reason(pieces, "", die, &better, &other), expected, "{pieces}");
    }
}

#[test]
fn a_reason_follows_the_rules_in_force() {
    let opens = Captures { victim: Yellow, squares: 5, opens_home: true };
    for (pieces, rules, dice, better, other, expected) in [
        ("x,x,1,54/-/x,x,x,x", "to-win:1", "2", "54/2", "1/2", Wins),
        ("x,x,1,27/-/x,x,x,4", "home:after-capture", "3", "27/3", "1/3", opens),
        // Yellow is a danger only while it must go round again.
        (
            "x,x,9,27/-/49,56,56,56",
            "home:after-capture",
            "5",
            "27/5",
            "9/5",
            Escapes { hunter: Yellow, odds: with(&[4]) },
        ),
        ("x,x,9,27/-/49,56,56,56", "", "5", "27/5", "9/5", BestChance),
        // Two dice reach a piece eight ahead in five ways of 36.
        (
            "1,40,56,56/-/6,56,56,56",
            "dice:two,enter:any",
            "51",
            "40/5,45/1",
            "1/5,6/1",
            Escapes { hunter: Yellow, odds: Odds { percent: 14, ..with(&[]) } },
        ),
        ("51,55,56,56/-/x,x,x,x", "finish:any", "5", "51/5", "55/5", WastesLess { squares: 4 }),
    ] {
        assert_eq!(reason(pieces, rules, dice, better, other), expected, "{pieces} {rules}");
    }
}

#[test]
fn what_both_plays_do_is_no_reason() {
    let reason = reason("1,6,20,56/-/30,56,56,56", "dice:two", "32", "1/3,6/2", "1/3,20/2");
    assert!(!matches!(reason, Captures { .. }), "{reason:?}");
}

/// By trying every throw: the chance in percent that `hunter` can send a piece of `prey` back.
fn chance_to_capture(position: &Position, hunter: Colour, prey: &[Colour]) -> Option<u8> {
    let text = position.to_string();
    let fields = Vec::from_iter(text.split(' ').filter(|it| !it.starts_with("tries")));
    let fresh = [&[fields[0], hunter.letter(), "0"], &fields[3..]].concat().join(" ");
    let position = Position::parse(&fresh, position.rules()).ok()?;
    let mut chance = 0.0;
    for (hand, weight) in position.rules().throws() {
        let mut can = false;
        position.throw(hand).ok()?.each_plan(|plan, _| {
            can |= plan.moves().any(|it| prey.iter().any(|&prey| it.captures.contains(prey)))
        });
        chance += if can { weight } else { 0.0 };
    }
    Some(((100.0 * chance).round() as u8).max((chance > 0.0).into()))
}

fn assert_is_true_of_one_and_not_the_other(plays: [Play; 2]) {
    let (ends, me, roller) =
        (plays.map(|it| it.after()), plays[0].before.mover(), plays[0].before.turn());
    let side = Vec::from_iter(
        Colour::ALL.into_iter().filter(|&it| !ends[0].rules().are_opponents(me, it)),
    );
    let risks = |hunter| ends.map(|end| chance_to_capture(&end, hunter, &side).unwrap_or(0));
    let counts =
        ends.map(|end| ByColour::from_fn(|it| end.pieces(it).unwrap_or([Progress::YARD; 4])));
    let has_more = |is: &dyn Fn(&Progress) -> bool| {
        counts[0][me].into_iter().filter(is).count() > counts[1][me].into_iter().filter(is).count()
    };
    let reason = Reason::instead_of(&plays[0], &plays[1]);
    let is_true = match reason {
        Wins => ends[0].is_won() && !ends[1].is_won(),
        Captures { victim, squares, .. } => {
            let there = |end: usize| {
                counts[end][victim]
                    .iter()
                    .filter(|it| 57 - it.to_go() == squares && **it != Progress::YARD)
                    .count()
            };
            there(0) < there(1)
        }
        Escapes { hunter, odds } | Avoids { hunter, odds } => risks(hunter) == [0, odds.percent],
        LessensRisk { hunter, odds } => {
            risks(hunter) == odds.map(|it| it.percent) && odds[0].percent < odds[1].percent
        }
        RisksLess { hunter, squares } => {
            risks(hunter).iter().all(|&it| it > 0) && squares[0] < squares[1]
        }
        Chases { prey, odds } => {
            plays[1].captures_of(prey) == 0
                && ends.map(|end| chance_to_capture(&end, roller, &[prey]).unwrap_or(0))
                    == odds.map(|it| it.percent)
        }
        ComesOut => has_more(&|&it| it != Progress::YARD),
        EntersHome => has_more(&|&it| it > Progress::LAST_ON_TRACK),
        ReachesGoal => has_more(&|&it| it == Progress::GOAL),
        Blocks { .. } => counts[0][me]
            .iter()
            .filter_map(|it| it.square(me))
            .any(|it| ends[0].has_blockade(me, it) && !ends[1].has_blockade(me, it)),
        Hurries => plays[1].plan.moves().all(|it| it.from > Progress::LAST_ON_TRACK),
        KeepsMoving { percents } => percents[0] > percents[1],
        KeepsDistance { .. } | Follows { .. } | Shelters { .. } => {
            ends[0].rules().value(ludo::rules::HouseRule::Safe) != "all"
        }
        WastesLess { .. } | BestChance => return,
    };
    assert!(is_true, "{reason:?} in {} | {} | {}", plays[0].before, plays[0].hand, ends[0].rules());
}

proptest! {
    #![proptest_config(seeded::config(12))]

    #[test]
    fn a_reason_is_true_of_the_one_play_and_not_of_the_other(setup in any_setup(), seed: u64) {
        for play in History::of(&play_with_slips(setup, seed, |_| {})).plays.into_iter().take(600).step_by(3) {
            if let [(one, _), .., (other, _)] = play.turn().endings()[..] {
                assert_is_true_of_one_and_not_the_other([one, other].map(|plan| Play { plan, ..play }));
                assert_is_true_of_one_and_not_the_other([other, one].map(|plan| Play { plan, ..play }));
            }
        }
    }
}
