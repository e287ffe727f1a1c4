use super::*;
use crate::rules::Colour::{Red, Yellow};

impl Sitting {
    fn move_cards(&self) -> Vec<MoveCard> {
        let TrayContent::Cards { cards, .. } = self.tray().content else { panic!("no choice") };
        cards
    }

    /// The place of each card's piece, in the order of the cards.
    fn numbers(&self) -> String {
        let board = &self.scene().board;
        let told = |card: MoveCard| {
            let here = board.pieces().iter().filter(|it| board.choice_of(it) == Some(card.choice));
            assert!(here.map(|piece| piece.number).all(|number| number == Some(card.number)));
            format!("{}:{}", card.number, card.choice.step.from)
        };
        Vec::from_iter(self.move_cards().into_iter().map(told)).join(" ")
    }
}

fn summaries(pieces: &str, dice: &str) -> Vec<(MoveSummary, Option<Colour>)> {
    let mut table = table(&format!("{pieces}/- r 0"), "h-h-", dice);
    table.roll();
    table.handle(Input::Hint);
    table.settle();
    let mut cards = table.move_cards();
    cards.sort_by_key(|card| card.choice.step.from);
    cards.iter().map(|card| (card.summary, card.danger)).collect()
}

#[test]
fn a_card_says_what_its_move_does_and_two_captures_both_say_so() {
    let capture = MoveSummary::Does(Effect::Capture);
    assert_eq!(summaries("1,14,56,56/-/31,44,56,56", "4"), [(capture, None), (capture, None)]);
    // Yellow stands on square 14: six behind the piece at 20, and four behind the first landing.
    assert_eq!(
        summaries("4,13,20,40/-/40,56,56,56", "4"),
        [
            (MoveSummary::Does(Effect::Safe), None),
            (MoveSummary::Nears(Yellow), Some(Yellow)),
            (MoveSummary::Escapes(Yellow), None),
            (MoveSummary::Does(Effect::Walk), None),
        ]
    );
}

#[test]
fn a_capture_within_anothers_throw_is_a_capture_with_a_warning() {
    assert_eq!(
        summaries("1,40,56,56/-/28,31,56,56", "4")[0],
        (MoveSummary::Does(Effect::Capture), Some(Yellow))
    );
}

#[test]
fn no_card_warns_until_the_light_bulb_is_tapped() {
    let mut table = table("13,40,56,56/-/40,56,56,56/- r 0", "h-h-", "4");
    table.roll();
    assert!(
        table
            .move_cards()
            .iter()
            .all(|it| (it.summary, it.danger) == (MoveSummary::Does(Effect::Walk), None))
    );
}

#[test]
fn pieces_are_numbered_from_left_to_right_as_the_player_sees_them() {
    let mut near = table("x,x,9,30/-/x,x,x,x/- r 0", "h-h-", "6");
    near.roll();
    assert_eq!(near.numbers(), "1:9 2:x 3:30");
    let mut far = table("x,x,x,x/-/x,x,9,30/- y 0", "h-h-", "6");
    far.handle(Input::Options(Options { is_tabletop: true, ..BRISK }));
    far.settle();
    far.roll();
    assert_eq!(far.numbers(), "1:9 2:x 3:30");
}

#[test]
fn a_piece_keeps_its_number_through_a_hand_unless_pieces_part_or_meet() {
    for (pieces, dice, first, before, after) in [
        ("x,3,14,30", "62", "14", "1:14 2:x 3:3 4:30", "1:20 3:3 4:30"),
        ("x,x,x,9", "62", "x", "1:9 2:x", "1:9 2:0"),
        ("3,3,9,56", "21", "3", "1:9 2:3", "1:9 2:5 3:3"),
        ("x,3,9,30", "62", "3", "1:9 2:x 3:3 4:30", "1:9 4:30"),
    ] {
        let mut table =
            table(&format!("{pieces}/-/x,x,x,x/- r 0"), "h-h-", &format!("{dice}&rules=dice:two"));
        table.roll();
        assert_eq!(table.numbers(), before);
        table.pick(first);
        assert_eq!(table.numbers(), after);
    }
}

#[test]
fn whichever_piece_of_the_yard_is_tapped_comes_out() {
    for slot in 1..4 {
        let mut table = table("x,x,x,9/-/x,x,x,x/- r 0", "h-h-", "6");
        table.roll();
        let id = PieceId { colour: Red, slot };
        table.handle(Input::Tap(Target::Piece(id)));
        table.settle();
        assert_eq!(table.scene().board.piece(id).unwrap().at, Progress::START);
    }
}

#[test]
fn a_tap_means_ones_own_piece_first_and_a_victim_means_its_capture() {
    for (pieces, dice, (colour, at), after) in [
        ("x,x,x,0/-/x,x,x,3", "6", (Red, "0"), "x,x,x,6/-/x,x,x,3/- r 1"),
        ("x,x,1,20/-/x,x,x,31", "4", (Yellow, "31"), "x,x,5,20/-/x,x,x,x/- r 0"),
        ("x,x,4,8/-/x,x,x,34", "4", (Yellow, "34"), "x,x,4,12/-/x,x,x,34/- y 0"),
        ("x,x,4,20/-/x,x,x,34", "4", (Yellow, "34"), "x,x,4,20/-/x,x,x,34/- r 0"),
    ] {
        let mut table = table(&format!("{pieces}/- r 0"), "h-h-", dice);
        table.roll();
        table.tap(colour, at);
        table.settle();
        assert_eq!(table.position(), after);
    }
}

#[test]
fn a_landing_that_two_moves_share_plays_neither_and_their_cards_pulse() {
    let mut table = table("x,20,53,54/-/x,x,x,x/- r 0", "h-h-", "4&rules=finish:any");
    table.roll();
    table.handle(Input::Tap(Target::Landing(Progress::GOAL)));
    let pulsing = table.move_cards().into_iter().filter(|card| card.pulses == 1);
    assert_eq!(Vec::from_iter(pulsing.map(|card| card.choice.step.from.to_string())), ["54", "53"]);
    table.handle(Input::Tap(Target::Landing("24".parse().unwrap())));
    table.settle();
    assert_eq!(table.position(), "x,24,53,54/-/x,x,x,x/- y 0");
}

#[test]
fn the_tray_takes_a_persons_colour_only_once_it_takes_their_tap() {
    let mut table = table("x,x,x,1/x,x,x,1/x,x,x,1/- r 0", "hnh-", "222");
    table.tap_die();
    let mut lit = Vec::new();
    while table.phase() != Phase::Roll {
        lit.push(table.tray().is_lit.then_some(table.tray().colour));
        table.wait(10);
    }
    lit.dedup();
    assert_eq!(lit, [Some(Red), None]);
    assert!(table.tray().is_lit && !table.tray().is_same_person);
}

#[test]
fn the_dice_of_one_real_throw_are_one_question_and_the_unplayed_one_can_be_corrected() {
    let mut table = table_with_real_die("person", "dice=two head-start=2");
    table.type_roll(5);
    assert_eq!((table.tray().content, table.questions()), (TrayContent::Numbers, 1));
    table.type_roll(2);
    table.pick("0");
    assert!(table.tray().can_correct_roll);
    table.handle(Input::CorrectRoll);
    assert_eq!(table.settle(), Phase::Roll);
    assert_eq!(table.tray().dice, [DieLook::Held(pips(5)), DieLook::Waiting]);
    table.type_roll(3);
    assert_eq!(table.numbers(), "1:5 2:0");
    table.pick("0");
    assert_eq!(table.position(), "x,x,3,5/-/x,x,0,0/- y 0");
    assert_eq!(Game::from_save(table.saved.to_save().as_bytes()).as_ref(), Ok(&table.saved));
}
