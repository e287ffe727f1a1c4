//! Several dice, tries, and the moves that other families' rules add.

use Colour::{Red, Yellow};
use DieLook::{Held, Lost, Spent, Tumbling, Waiting};

use super::*;
use crate::rules::Refusal;

fn under(rules: &str, pieces: &str, dice: &str) -> Sitting {
    table(&format!("{pieces} r 0"), "h-h-", &format!("{dice}&rules={rules}"))
}

impl Sitting {
    /// Each of the different things that `look` sees in the next ten seconds.
    fn sights<T: PartialEq>(&mut self, look: impl Fn(&Table) -> T) -> Vec<T> {
        let mut seen = Vec::from_iter((0..1000).map(|_| {
            self.wait(10);
            look(self)
        }));
        seen.dedup();
        seen
    }
}

#[test]
fn two_dice_fall_together_and_gathered_ones_one_after_another() {
    let [two, six] = [2, 6].map(pips);
    let mut table = under("dice:two", "x,x,3,20/-/x,x,x,x/-", "62");
    assert_eq!(table.scene().dice(), [Waiting; 2]);
    table.tap_die();
    let expected = [[Tumbling(six), Tumbling(two)], [Held(six), Held(two)]];
    assert_eq!(table.sights(|it| it.scene().dice()), expected);

    let mut table = under("dice:gathered", "x,x,3,20/-/x,x,x,x/-", "62");
    table.tap_die();
    let [a, b] = [vec![Held(six), Tumbling(two)], vec![Held(six), Held(two)]];
    assert_eq!(table.sights(|it| it.scene().dice()), [vec![Tumbling(six)], vec![Held(six)], a, b]);
}

#[test]
fn a_piece_takes_the_die_that_was_picked_up() {
    let mut table = under("dice:two", "x,x,3,20/-/x,x,x,x/-", "52");
    table.roll();
    table.handle(Input::PickUp(DiceChoice::Die(pips(2))));
    assert_eq!(table.pick("3"), Phase::Pick);
    assert_eq!(table.scene().dice(), [Held(pips(5)), Spent(pips(2))]);
    assert_eq!(table.position(), "x,x,5,20/-/x,x,x,x/- r 0");
    assert_eq!(table.scene().board.before_throw.unwrap().to_string(), "x,x,3,20/-/x,x,x,x/- r 0");
}

#[test]
fn a_piece_that_only_one_die_suits_takes_it_unasked() {
    let mut table = under("dice:two", "x,x,3,20/-/x,x,x,x/-", "26");
    table.roll();
    table.pick("x");
    assert_eq!(table.position(), "x,0,3,20/-/x,x,x,x/- r 0");
}

#[test]
fn the_whole_hand_goes_on_one_piece_in_the_order_that_captures() {
    for dice in ["52", "25"] {
        let mut table = under("dice:two,capture-roll:off", "x,x,3,20/-/x,x,x,31/-", dice);
        table.roll();
        table.handle(Input::PickUp(DiceChoice::Whole));
        table.tap(Red, "3");
        // A dialog in between does not make the table forget the second die.
        table.handle(Input::Covered(true));
        table.settle();
        table.handle(Input::Covered(false));
        table.settle();
        assert_eq!(table.position(), "x,x,10,20/-/x,x,x,x/- y 0");
    }
}

#[test]
fn only_what_can_be_played_can_be_picked_up() {
    let mut table = under("dice:two", "x,x,x,53/-/x,x,x,x/-", "46");
    table.handle(Input::Options(Options { plays_forced_moves: false, ..BRISK }));
    table.wait(0);
    table.roll();
    assert_eq!(table.chosen_dice(), Some(DiceChoice::Die(pips(6))));
    assert_eq!(table.other_dice_choices(), [DiceChoice::Whole]);
}

#[test]
fn a_take_back_returns_the_whole_hand_even_while_it_is_being_played() {
    for wait in [0, 10_000] {
        let mut table = under("dice:two", "x,x,3,20/-/x,x,x,x/-", "52");
        table.roll();
        table.handle(Input::PickUp(DiceChoice::Whole));
        table.tap(Red, "3");
        table.wait(wait);
        table.handle(Input::TakeBack);
        assert_eq!(table.settle(), Phase::Pick);
        assert_eq!(table.position(), "x,x,3,20/-/x,x,x,x/- r 0");
        assert_eq!(table.scene().dice(), [5, 2].map(|it| Held(pips(it))));
    }
}

#[test]
fn a_hand_whose_order_makes_no_difference_plays_itself() {
    let mut table = under("dice:two", "x,x,x,20/-/x,x,x,x/-", "52");
    assert_eq!((table.roll(), table.position()), (Phase::Roll, "x,x,x,27/-/x,x,x,x/- y 0".into()));
    assert!(!table.game().can_take_back());
}

#[test]
fn a_die_that_cannot_be_played_is_shown_as_lost_and_stays_in_the_news() {
    let mut table = under("dice:two", "x,x,x,53/-/x,x,x,x/-", "25");
    table.tap_die();
    assert!(table.sights(|it| it.scene().dice()).contains(&vec![Spent(pips(2)), Lost(pips(5))]));
    assert!(
        matches!(table.news().explanation, Some(Line::DiceLost(Red, hand)) if hand.to_string() == "5")
    );
}

#[test]
fn a_real_throw_is_entered_die_by_die_and_corrected_as_a_whole() {
    let mut table = table_with_real_die("person", "dice=two");
    assert_eq!((table.type_roll(6), table.headline()), (Phase::Roll, Line::RollNext(Red)));
    assert_eq!(table.scene().dice(), [Held(pips(6)), Waiting]);
    assert_eq!(table.type_roll(1), Phase::Pick);
    table.handle(Input::CorrectRoll);
    assert_eq!((table.settle(), table.scene().dice()), (Phase::Roll, vec![Waiting; 2]));
}

#[test]
fn a_hint_picks_up_the_die_that_it_means() {
    let mut table = under("dice:two,to-win:1", "x,x,3,54/-/x,x,x,x/-", "42");
    table.roll();
    table.handle(Input::Hint);
    table.settle();
    let board = &table.scene().board;
    assert_eq!(table.chosen_dice(), board.hint.map(|step| DiceChoice::Die(step.roll)));
    assert!(board.choices.iter().any(|choice| Some(choice.step) == board.hint));
}

#[test]
fn the_prompt_counts_the_tries_down() {
    let mut table = under("tries:three", "x,x,x,x/-/x,x,x,x/-", "123");
    let prompts = [(); 3].map(|()| (table.roll(), table.headline()).1);
    assert_eq!(prompts, [Line::TryAgain(Red, 2), Line::TryAgain(Red, 1), Line::Roll(Yellow)]);
}

#[test]
fn a_bounce_walks_in_and_back_and_a_closed_home_sends_a_piece_round() {
    let foremost = |table: &Table| {
        let red = table.scene().board.pieces().iter().filter(|it| it.id.colour == Red);
        red.map(|it| it.at).max().unwrap().to_string()
    };
    let mut table = under("finish:bounce", "x,x,x,54/-/x,x,x,x/-", "5");
    table.tap_die();
    assert_eq!(table.sights(foremost), ["54", "55", "56", "55", "54", "53"]);

    let mut table = under("home:after-capture", "x,x,x,49/-/x,x,x,x/-", "3");
    table.tap_die();
    assert_eq!(table.sights(foremost), ["49", "50", "-1", "0"]);
    assert!(
        matches!(table.news().explanation, Some(Line::Moved(Red, it)) if it.effect == Effect::Round)
    );
}

#[test]
fn a_first_capture_opens_the_gate_and_says_so() {
    let mut table = under("home:after-capture", "x,x,x,3/-/x,x,x,31/-", "2");
    let gates = |table: &Table| Vec::from_iter(table.scene().board.gates());
    assert_eq!(gates(&table), [(Red, true), (Yellow, true)]);
    table.tap_die();
    let opened = (Line::GateOpened(Red), vec![(Red, false), (Yellow, true)]);
    assert!(table.sights(|it| (it.scene().headline, gates(it))).contains(&opened));
    assert_eq!(gates(&table), opened.1);
}

#[test]
fn a_compulsory_capture_says_why_the_others_cannot_move() {
    let mut table = under("capture:compulsory", "x,x,3,20/-/x,x,x,31/-", "2");
    table.handle(Input::Options(Options { plays_forced_moves: false, ..BRISK }));
    table.wait(0);
    table.roll();
    assert_eq!(table.headline(), Line::MustCapture(Red));
    table.tap(Red, "20");
    assert_eq!(table.remark(), Some(Line::Refused(Red, Refusal::MustCapture)));
}

#[test]
fn every_preset_plays_to_its_end_with_the_scene_in_step() {
    for (name, rules) in crate::rules::Rules::PRESETS {
        let seats = ["person", "easy", "normal", "person"];
        let mut setup =
            Setup::new(ByColour(seats.map(|it| it.parse::<Player>().ok().map(Seat::from))));
        setup.rules = rules;
        let mut table = Sitting::at(Game::new(setup, DiceKey([7; 32])).unwrap());
        while table.settle() != Phase::Over {
            assert_eq!(table.position(), table.game().position().to_string(), "{name}");
            if let Some(&dice_choice) = table.other_dice_choices().last() {
                table.handle(Input::PickUp(dice_choice));
            }
            match table.scene().board.choices.last() {
                Some(&choice) => table.tap_move(choice.step),
                None => table.tap_die(),
            }
        }
        assert!(table.game().position().is_won(), "{name}");
    }
}

#[test]
fn a_hint_shows_the_whole_hand_and_picks_it_up_if_it_is_for_one_piece() {
    for (pieces, dice, pieces_moved, is_whole) in
        [("x,x,2,30/-/x,x,x,33", "32", 1, true), ("2,20,56,56/-/31,48,56,56", "32", 2, false)]
    {
        let mut table =
            table(&format!("{pieces}/- r 0"), "h-h-", &format!("{dice}&rules=dice:two"));
        table.roll();
        table.handle(Input::Hint);
        table.settle();
        let hand = &table.scene().board.hinted_hand;
        assert_eq!((hand.len(), hand.iter().flat_map(|it| it.moves()).count()), (pieces_moved, 2));
        assert_eq!(table.chosen_dice() == Some(DiceChoice::Whole), is_whole);
    }
}
