//! The book, and what is said after a try.

use std::collections::HashSet;

use ludo::bot::expert::{Evaluator, Network};
use ludo::coach::{
    Book, BookError, Comment, Decision, Exercise, Label, Outcome, Reason, ThrowToTry,
};
use ludo::rules::Colour::{Green, Yellow};
use ludo::story::Play;

fn solved(throw_to_try: ThrowToTry) -> Decision {
    throw_to_try.solve(&mut Evaluator::new(Network::built_in()))
}

fn linked(link: &str) -> Decision {
    solved(ThrowToTry::of_link(&format!("puzzle={link}").parse().unwrap()).unwrap())
}

fn moving(decision: &Decision, from: &str) -> Play {
    let mut plans = decision.ranking.iter().map(|rated| rated.plan);
    Play {
        plan: plans.find(|plan| plan.first().unwrap().from.to_string() == from).unwrap(),
        ..decision.play
    }
}

fn book() -> Book {
    Book::BUILT_IN.parse().unwrap()
}

#[test]
fn every_day_of_the_book_has_five_clear_answers_that_teach_different_things() {
    let book = book();
    for day in 0..book.days() {
        let mut taught: Vec<Reason> = Vec::new();
        for puzzle in (0..5).map(|number| solved(book.puzzle(day, number))) {
            let reason = puzzle.reason();
            assert!(puzzle.margin() >= 0.03 && reason != Reason::BestChance, "day {day}");
            assert!(!taught.iter().any(|&other| reason.teaches_the_same_as(other)), "day {day}");
            taught.push(reason);
        }
    }
}

#[test]
fn each_pass_through_the_book_has_other_colours_and_the_same_answers() {
    let book = book();
    for number in 0..5 {
        let passes = [0, 1, 2, 3].map(|pass| solved(book.puzzle(7 + pass * book.days(), number)));
        assert_eq!(HashSet::<_>::from_iter(passes.iter().map(Decision::colour)).len(), 4);
        assert!(
            passes.iter().all(|it| it.play.plan.first().unwrap().from
                == passes[0].play.plan.first().unwrap().from)
        );
    }
}

#[test]
fn more_puzzles_come_from_the_furthest_days() {
    let book = book();
    let far = book.days() / 2;
    assert_eq!(
        [5, 11, 17].map(|number| book.puzzle(0, number)),
        [book.puzzle(far, 0), book.puzzle(far + 1, 1), book.puzzle(far - 1, 2)]
    );
}

#[test]
fn a_book_reads_as_editors_save_it_and_is_refused_if_it_is_cut() {
    assert_eq!(
        format!("\u{feff}{}\r\n", Book::BUILT_IN.replace('\n', " \r\n")).parse(),
        Ok(book())
    );
    let lines = Vec::from_iter(Book::BUILT_IN.lines());
    assert_eq!(lines[..4].join("\n").parse::<Book>(), Err(BookError::CutShort));
    assert_eq!(format!("{}\n<html>", lines[0]).parse::<Book>(), Err(BookError::BadLine(2)));
}

#[test]
fn a_position_with_two_winning_moves_has_no_clear_answer_and_both_win() {
    let decision = linked("52,53,56,56/-/x,x,3,33/-_r_0&rules=to-win:3,finish:any&dice=6");
    for from in ["52", "53"] {
        let verdict = Exercise::puzzle(decision.clone()).judge(moving(&decision, from));
        assert_eq!(verdict.outcome, Outcome::NoClearBest);
        assert_eq!(
            Vec::from_iter(verdict.rows.iter().map(|row| row.comment)),
            [Comment::For(Reason::Wins); 2]
        );
    }
}

#[test]
fn a_wrong_try_keeps_the_answer_back_while_more_than_one_other_move_is_left() {
    let decision = linked("2,9,19,56/-/48,56,56,56/-_r_0&dice=3");
    let mut puzzle = Exercise::puzzle(decision.clone());
    let said = ["2", "2", "9"].map(|from| puzzle.judge(moving(&decision, from)).rows[0]);
    assert_eq!([said[0].comment, said[1].comment], [Comment::ThereIsBetter; 2]);
    assert!(matches!(said[2].comment, Comment::Against(Reason::Captures { victim: Yellow, .. })));
    assert!(said.iter().all(|row| row.chance.is_none()));

    // Of a moment, the move from the game is known to be wrong already.
    let mut moment =
        Exercise::moment(Decision { play: moving(&decision, "2"), ..decision.clone() });
    assert_eq!(moment.judge(moving(&decision, "2")).outcome, Outcome::Wrong);
    let verdict = moment.judge(moving(&decision, "9"));
    assert_eq!(
        Vec::from_iter(verdict.rows.iter().map(|row| row.label)),
        [Label::Best, Label::Played, Label::Tried]
    );
}

#[test]
fn a_row_is_followed_by_the_capture_that_it_risks() {
    let decision = linked("x,x,3,48/x,x,30,32/-/-_r_0&dice=3");
    let rows = Exercise::puzzle(decision.clone()).judge(moving(&decision, "48")).rows;
    let movers = |row: usize| {
        Vec::from_iter(
            rows[row].sequel().iter().skip(1).map(|play| (play.before.turn(), play.captures())),
        )
    };
    assert_eq!([movers(0), movers(1)], [vec![], vec![(Green, 1)]]);
}
