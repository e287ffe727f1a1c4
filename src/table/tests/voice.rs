use super::Speech::*;
use super::*;
use crate::rules::Colour::{Red, Yellow};
use crate::rules::{Hand, Refusal};

fn speaking(pace: Pace, position: &str, seats: &str, dice: &str) -> Sitting {
    let mut table = table(position, seats, dice);
    table.handle(Input::Options(Options { pace, speaks: true, ..BRISK }));
    table.wait(0);
    table
}

fn hand(roll: u8) -> Hand {
    pips(roll).into()
}

impl Sitting {
    /// Waits with an engine that takes so long for a sentence, and drops one when the next begins.
    fn listen(&mut self, milliseconds: u64, sentence: u128) {
        let mut answered = 0;
        for _ in 0..milliseconds / 10 {
            while let Some(&(began, number, _)) = self.said.get(answered)
                && (answered + 1 < self.said.len() || self.now.as_millis() >= began + sentence)
            {
                self.handle(Input::Spoken(number));
                answered += 1;
            }
            self.wait(10);
        }
    }

    fn speeches(&self) -> Vec<Speech> {
        self.said.iter().map(|it| it.2).collect()
    }

    fn gaps_between_steps(&self) -> Vec<u128> {
        let steps = Vec::from_iter(self.said.iter().filter(|it| matches!(it.2, Step(_))));
        steps.windows(2).map(|pair| pair[1].0 - pair[0].0).collect()
    }
}

#[test]
fn it_is_silent_until_it_is_switched_on() {
    let mut table = table("x,x,x,1/-/x,x,x,30/- r 0", "h-n-", "32");
    table.roll();
    assert_eq!(table.said, []);
}

#[test]
fn it_tells_the_turn_the_roll_a_capture_a_lost_turn_and_the_winner() {
    let mut table = speaking(Pace::Brisk, "x,x,x,50/-/x,x,x,20/- y 0", "n-h-", "");
    assert_eq!(table.speeches(), [YourTurn(Yellow)]);

    table = speaking(Pace::Brisk, "1,56,56,56/-/30,56,56,56/- r 0", "h-h-", "3124");
    for _ in 0..3 {
        table.tap_die();
        table.listen(6000, 400);
    }
    let captured = Captured(Red, Colours::such_that(|it| it == Yellow));
    let expected = [
        YourTurn(Red),
        Rolled(None, hand(3)),
        captured,
        RollAgain(Red),
        Rolled(None, hand(1)),
        YourTurn(Yellow),
        LostTurn(hand(2), Refusal::NeedsSix),
        YourTurn(Red),
    ];
    assert_eq!(table.speeches(), expected);

    table = speaking(Pace::Brisk, "55,56,56,56/-/x,x,x,x/- r 0", "n-h-", "1");
    table.listen(6000, 400);
    assert_eq!(
        table.speeches(),
        [Rolled(Some(Red), hand(1)), ReachedGoal(Red), Won(table.game().winners())]
    );
}

#[test]
fn at_the_calm_pace_each_step_waits_for_its_number_but_no_longer_than_800_ms() {
    for (sentence, gap) in [(100, 250), (500, 500), (3000, 800)] {
        let mut table = speaking(Pace::Calm, "x,x,x,1/-/x,x,x,x/- r 0", "h-h-", "3");
        table.tap_die();
        table.listen(9000, sentence);
        assert_eq!(table.speeches()[2..5], [Step(1), Step(2), Step(3)]);
        assert_eq!(table.gaps_between_steps(), [gap; 2], "{sentence}");
    }
}

#[test]
fn an_engine_that_never_answers_holds_nothing_up() {
    let mut table = speaking(Pace::Calm, "x,x,x,1/-/x,x,x,x/- r 0", "h-h-", "3");
    assert_eq!((table.roll(), table.gaps_between_steps()), (Phase::Roll, vec![250; 2]));
    assert_eq!(table.speeches().last(), Some(&YourTurn(Yellow)));
}

#[test]
fn what_waited_behind_a_capture_is_not_said_once_play_has_gone_on() {
    let mut table = speaking(Pace::Brisk, "1,56,56,56/-/30,56,56,56/- r 0", "h-h-", "31");
    table.tap_die();
    table.listen(2500, 9000);
    assert!(table.phase() == Phase::Roll && matches!(table.speeches()[..], [.., Captured(..)]));
    table.tap_die();
    table.listen(6000, 9000);
    assert!(!table.speeches().contains(&RollAgain(Red)));
}

#[test]
fn it_asks_for_a_piece_after_the_roll_has_been_heard() {
    for (dice, expected) in
        [("3", vec![Pick(Red, Some(hand(3)))]), ("6", vec![Rolled(None, hand(6)), Pick(Red, None)])]
    {
        let mut table = speaking(Pace::Brisk, "x,x,1,20/-/x,x,x,x/- r 0", "h-h-", dice);
        table.tap_die();
        table.listen(3000, 600);
        assert_eq!(table.speeches()[1..], expected);
    }
}

#[test]
fn at_the_brisk_pace_a_bots_number_is_not_cut_off() {
    let mut table = speaking(Pace::Brisk, "x,x,x,1/-/x,x,x,x/- r 0", "n-h-", "1");
    table.listen(3000, 600);
    assert_eq!(table.speeches(), [Rolled(Some(Red), hand(1)), YourTurn(Yellow)]);
    assert!(table.said[1].0 - table.said[0].0 >= 600);
}
