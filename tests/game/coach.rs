//! Weighed choices, moments, grades and puzzles.

use ludo::bot::expert::{Evaluator, Network};
use ludo::coach::{ChoiceAnalysis, Coaching, Mistake, Reason};
use ludo::game::Participant;
use ludo::game::{Action, Game};
use ludo::rules::Colour::{Red, Yellow};
use ludo::rules::{Help, Rules};
use ludo::story::History;

use crate::review::{Counting, played};
use crate::{key, pick, play_for, play_out, practice, setup, thrown};

fn judge() -> Evaluator<'static> {
    Evaluator::new(Network::built_in())
}

const RED: Participant = Participant { colour: Red, number: 0 };

fn done(mut analysis: ChoiceAnalysis) -> ChoiceAnalysis {
    analysis.advance(&mut judge(), usize::MAX);
    analysis
}

fn reds_choices(game: &Game) -> ChoiceAnalysis {
    done(ChoiceAnalysis::of_own(&History::of(game), RED))
}

#[test]
fn expert_has_no_moments_but_a_best_find_and_five_stars_and_random_play_has_few() {
    let analysis = done(ChoiceAnalysis::of_all(&History::of(&played("expert - person -", 1))));
    let [expert, random] = [Red, Yellow].map(|it| Coaching::of(&analysis, it));
    assert_eq!((expert.moments, expert.grade.unwrap().stars()), (vec![], 5));
    assert!(expert.best_find.is_some_and(|it| it.cost(&it.play) == 0.0 && it.margin() > 0.02));
    assert!(random.grade.unwrap().stars() <= 2 && random.moments.len() == 3, "{:?}", random.grade);
}

#[test]
fn moments_are_clearly_worse_the_worst_first_and_each_teaches_something_else() {
    for (seed, (name, rules)) in (0..).zip(Rules::PRESETS) {
        let mut setup = setup("person normal normal normal");
        setup.rules = rules;
        setup.seats[Red] = setup.seats[Red]
            .take()
            .map(|it| if seed % 2 == 0 { it.with_help(Help::Little) } else { it });
        let mut game = Game::new(setup, key(seed)).unwrap();
        play_out(&mut game, seed);
        let moments = Coaching::of(&reds_choices(&game), Red).moments;
        let costs = Vec::from_iter(moments.iter().map(|it| it.cost(&it.play)));
        assert!(
            costs.len() <= 3
                && costs.is_sorted_by(|a, b| a >= b)
                && costs.iter().all(|&it| it >= 0.015),
            "{name}"
        );
        assert!(!moments.is_empty() || rules == Rules::FIRST_GAME, "{name}");
        for (index, moment) in moments.iter().enumerate() {
            assert!(
                moments[..index].iter().all(|it| !it.reason().teaches_the_same_as(moment.reason())),
                "{name}"
            );
        }
    }
}

#[test]
fn a_missed_capture_comes_back_and_one_choice_earns_no_grade() {
    let mut game = practice("position=2,19,56,56/-/48,56,56,56/-_r_0&dice=3");
    for action in [Action::Roll, pick("2")] {
        game.apply(action).unwrap();
    }
    let Coaching { moments, best_find, grade } = Coaching::of(&reds_choices(&game), Red);
    assert_eq!(
        moments[0].reason(),
        Reason::Captures { victim: Yellow, squares: 49, opens_home: false }
    );
    assert_eq!((best_find, grade), (None, None));
}

#[test]
fn a_hand_is_one_choice_and_is_judged_by_where_it_ends() {
    let costs = |script| {
        let analysis =
            reds_choices(&thrown("2,19,56,56/-/48,56,56,56/-_r_0&rules=dice:two", script));
        Vec::from_iter(analysis.decisions_of(Red).map(|(_, it)| it.cost(&it.play) > 0.0))
    };
    assert_eq!(
        ["12:19/1,2/2", "12:19/1,20/2", "12:19/2,21/1"].map(costs),
        [[true], [false], [false]]
    );
}

#[test]
fn neither_a_half_played_hand_nor_a_move_made_for_a_person_is_judged() {
    let mut game = practice("position=2,19,56,56/-/48,56,56,56/-_r_0&dice=12&rules=dice:two");
    for action in [Action::Roll, pick("2")] {
        game.apply(action).unwrap();
    }
    assert_eq!(reds_choices(&game).decisions_of(Red).count(), 0);

    game = Game::new(setup("person - normal -"), key(3)).unwrap();
    play_for(&mut game, 150, 3);
    let own = reds_choices(&game).decisions_of(Red).count();
    game.apply(Action::FinishForUs).unwrap();
    play_out(&mut game, 3);
    let all = done(ChoiceAnalysis::of_all(&History::of(&game))).decisions_of(Red).count();
    assert!(own > 0 && own < all && reds_choices(&game).decisions_of(Red).count() == own);
}

#[test]
fn choices_are_weighed_in_small_slices() {
    let game = played("person easy normal normal", 2);
    let (mut analysis, mut judge) =
        (ChoiceAnalysis::of_own(&History::of(&game), RED), Counting(judge(), 0));
    while !analysis.is_done() {
        judge.1 = 0;
        analysis.advance(&mut judge, 50);
        assert!(judge.1 < 500);
    }
    assert_eq!(Coaching::of(&analysis, Red), Coaching::of(&reds_choices(&game), Red));
}

#[test]
fn a_grade_counts_the_best_moves_and_names_the_costliest_mistake() {
    let analysis = done(ChoiceAnalysis::of_all(&History::of(&played("expert - easy -", 1))));
    let [expert, easy] = [Red, Yellow].map(|colour| Coaching::of(&analysis, colour).grade.unwrap());
    assert_eq!((expert.found, expert.costliest), (expert.choices, None));
    // Easy sees no danger.
    assert_eq!((easy.found < easy.choices, easy.costliest), (true, Some(Mistake::Danger)));
}
