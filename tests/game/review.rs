use ludo::bot::expert::{Chances, Evaluator, Judge, Network};
use ludo::coach::Review;
use ludo::game::{Action, Game};
use ludo::rules::Colour::Red;
use ludo::rules::{Colour, Hand, Position, Rules};
use ludo::story::History;
use proptest::prelude::*;

use crate::record::{any_setup, play_with_slips};
use crate::{key, pick, play_and_close, practice, seeded, setup, thrown};

fn reviewed(game: &Game) -> Review {
    let mut review = Review::new(game);
    review.advance(&mut Evaluator::new(Network::built_in()), usize::MAX);
    review
}

pub fn played(players: &str, seed: u64) -> Game {
    play_and_close(Game::new(setup(players), key(seed)).unwrap(), seed)
}

#[test]
fn the_luck_of_all_six_rolls_sums_to_nothing() {
    let luck = |pips: u8| {
        let mut game = practice(&format!("position=53,56,56,56/-/53,56,56,56/-_r_0&dice={pips}"));
        game.apply(Action::Roll).unwrap();
        reviewed(&game).summary(Red).luck
    };
    assert!((1..=6).map(luck).sum::<f32>().abs() < 1e-5);
    assert!(luck(3) > 0.3 && luck(6) < 0.0);
}

#[test]
fn the_luck_of_all_throws_of_several_dice_weighs_nothing() {
    for rule in ["dice:two", "dice:gathered"] {
        let luck = |(hand, chance): (Hand, f32)| {
            let link = format!("40,53,56,56/-/20,53,56,56/-_r_0&rules={rule}");
            chance * reviewed(&thrown(&link, &hand.to_string())).summary(Red).luck
        };
        let each: Vec<f32> = rule.parse::<Rules>().unwrap().throws().map(luck).collect();
        assert!(
            each.iter().sum::<f32>().abs() < 1e-5 && each.iter().any(|&it| it > 1e-3),
            "{each:?}"
        );
    }
}

#[test]
fn what_was_taken_back_is_not_in_the_history() {
    let mut game =
        practice("position=3,54,56,56/-/x,x,x,x/-_r_0&seats=h-n-&dice=21&rules=to-win:3");
    for action in [Action::Roll, pick("3"), Action::BotRoll, Action::TakeBack, pick("54")] {
        game.apply(action).unwrap();
    }
    let history = History::of(&game);
    let moves: Vec<_> =
        history.plays.iter().map(|play| play.plan.first().unwrap().from.steps()).collect();
    assert_eq!((moves, history.end), (vec![Some(54)], *game.position()));
    assert!(History::of(&game).is_rough());
}

#[test]
fn a_game_that_was_played_on_is_counted_whole_and_charted_to_the_first_win() {
    let mut game = practice("position=54,56,56,56/x,x,3,20/x,x,x,9/-_r_0&dice=22");
    for action in [Action::Roll, pick("54")] {
        game.apply(action).unwrap();
    }
    let at_the_win = reviewed(&game);
    for action in [Action::PlayOn, Action::Roll, pick("20")] {
        game.apply(action).unwrap();
    }
    let review = reviewed(&game);
    let (history, green) = (review.history(), review.summary(Colour::Green));
    assert_eq!((history.plays.len(), history.first_win, history.end), (2, 1, *game.position()));
    assert_eq!(green.captures_made, 1);
    assert_eq!(green.luck, at_the_win.summary(Colour::Green).luck);
    assert_eq!((review.chances(), review.chances()[1][Red]), (at_the_win.chances(), 1.0));

    game.apply(Action::TakeBack).unwrap();
    assert_eq!(History::of(&game).plays[1].plan.first(), None);
}

pub struct Counting(pub Evaluator<'static>, pub usize);

impl Judge for Counting {
    fn chances(&mut self, position: &Position) -> Chances {
        self.1 += 1;
        self.0.chances(position)
    }
}

#[test]
fn the_work_comes_in_small_slices_the_chart_first_at_one_position_a_roll() {
    let game = played("normal easy person normal", 2);
    let mut review = Review::new(&game);
    let mut judge = Counting(Evaluator::new(Network::built_in()), 0);
    while !review.has_chart() {
        review.advance(&mut judge, 1);
    }
    assert_eq!(judge.1, review.history().plays.len() + 1);
    while !review.has_luck() {
        judge.1 = 0;
        review.advance(&mut judge, 50);
        assert!(judge.1 < 250);
    }
    let at_once = reviewed(&game);
    assert_eq!(Colour::ALL.map(|it| review.summary(it)), Colour::ALL.map(|it| at_once.summary(it)));
}

proptest! {
    #![proptest_config(seeded::config(24))]

    #[test]
    fn a_history_is_an_unbroken_line_through_the_whole_game(setup in any_setup(), seed: u64) {
        let game = play_with_slips(setup, seed, |_| {});
        let review = Review::new(&game);
        let history = review.history();
        for (moment, play) in history.plays.iter().enumerate() {
            let (after, next) = (play.after(), *history.position(moment + 1));
            let mut is_a_plan = false;
            play.turn().each_plan(|plan, end| is_a_plan |= (plan, *end) == (play.plan, after));
            prop_assert!(is_a_plan, "{play:?}");
            prop_assert_eq!(next, after.without_winners().unwrap_or(after));
        }
        prop_assert_eq!(history.end, *game.position());
        prop_assert_eq!(history.plays[history.first_win - 1].after(), history.at_first_win);
        prop_assert_eq!(history.at_first_win.winners(), game.winners());
        let summaries = Colour::ALL.map(|colour| review.summary(colour));
        let made: usize = summaries.iter().map(|it| it.captures_made).sum();
        prop_assert_eq!(made, summaries.iter().map(|it| it.captures_suffered).sum::<usize>());
    }
}
