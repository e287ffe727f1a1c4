use super::*;
use crate::bot::Level;
use crate::coach::Reason;
use crate::rules::Colour::{Red, Yellow};
use crate::story::History;

#[test]
fn each_bot_makes_the_moves_of_its_level() {
    let mut table = table("x,0,9,30/x,0,9,30/x,0,9,30/x,0,9,30 r 0", "ecnx", "&rules=to-win:1");
    assert_eq!(table.settle(), Phase::Over);
    for play in History::of(table.game()).plays {
        let level = Level::ALL[play.before.turn() as usize];
        assert_eq!(play.plan.first(), level.choose(&play.turn()));
    }
}

#[test]
fn without_its_weights_expert_plays_as_normal_does() {
    let [expert, normal] = ["x-n-", "n-n-"].map(|seats| {
        let mut table = table("0,0,0,0/-/0,0,0,0/- r 0", seats, "");
        table.handle(Input::Weights(Weights::Missing));
        (table.settle(), table.position())
    });
    assert_eq!(expert, normal);
}

#[test]
fn expert_waits_for_weights_that_are_loading_and_no_longer_once_they_are_missing() {
    let game = table("x,x,3,14/-/x,x,3,14/- y 0", "h-x-", "2").game().clone();
    let mut table = Sitting {
        table: Table::new(game.clone(), Purpose::Match, BRISK, Vec::new()),
        ..Sitting::at(Game::clone(&game))
    };
    assert_eq!((table.settle(), table.entries()), (Phase::Busy, 1));
    table.handle(Input::Weights(Weights::Missing));
    assert_eq!((table.settle(), table.entries()), (Phase::Roll, 2));
}

#[test]
fn a_hint_marks_a_move_and_leaves_the_choice_and_is_tried_again_if_it_failed() {
    let mut table = table("x,x,3,16/-/x,x,x,45/- r 0", "h-h-", "3");
    table.handle(Input::Weights(Weights::Missing));
    table.roll();
    table.handle(Input::Hint);
    assert_eq!((table.settle(), table.remark()), (Phase::Pick, Some(Line::NoHint(Red))));
    table.handle(Input::Weights(Weights::Ready(Network::built_in())));
    table.handle(Input::Hint);
    assert_eq!(table.settle(), Phase::Pick);
    assert!(matches!(
        table.remark(),
        Some(Line::Hint(Red, Reason::Captures { victim: Yellow, .. }))
    ));
    assert_eq!(table.headline(), Line::Pick(Red));
    assert_eq!(table.scene().board.hint.unwrap().from.steps(), Some(16));
}

#[test]
fn a_hint_that_comes_after_the_move_is_dropped() {
    let mut table = table("x,x,3,16/-/x,x,x,x/- r 0", "h-h-", "3");
    table.roll();
    table.handle(Input::Hint);
    table.pick("3");
    assert_eq!((table.headline(), table.scene().board.hint), (Line::Roll(Yellow), None));
}
