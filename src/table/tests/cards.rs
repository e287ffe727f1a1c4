use super::*;
use crate::rules::Colour::{Red, Yellow};

impl Sitting {
    fn move_cards(&self) -> Vec<MoveCard> {
        let TrayContent::Cards { cards, .. } = self.tray().content else { panic!("no choice") };
        cards
    }

    fn badge_at(&self, at: &str) -> Badge {
        let card =
            self.move_cards().into_iter().find(|it| it.choice.step.from.to_string() == at).unwrap();
        assert_eq!(self.scene().board.piece(card.piece).unwrap().badge, card.badge);
        card.badge
    }
}

fn gists(pieces: &str, dice: &str) -> Vec<(Gist, Option<Colour>)> {
    let mut table = table(&format!("{pieces}/- r 0"), "h-h-", dice);
    table.roll();
    table.move_cards().iter().map(|card| (card.gist, card.danger)).collect()
}

#[test]
fn a_card_says_what_its_move_does_and_two_captures_both_say_so() {
    let capture = Gist::Does(Effect::Capture);
    assert_eq!(gists("1,14,56,56/-/31,44,56,56", "4"), [(capture, None), (capture, None)]);
    // Yellow stands on square 14: six behind the piece at 20, and four behind the first landing.
    assert_eq!(
        gists("4,13,20,40/-/40,56,56,56", "4"),
        [
            (Gist::Does(Effect::Safe), None),
            (Gist::Nears(Yellow), Some(Yellow)),
            (Gist::Escapes(Yellow), None),
            (Gist::Does(Effect::Walk), None),
        ]
    );
}

#[test]
fn a_capture_within_anothers_throw_is_a_capture_with_a_warning() {
    assert_eq!(
        gists("1,40,56,56/-/28,31,56,56", "4")[0],
        (Gist::Does(Effect::Capture), Some(Yellow))
    );
}

#[test]
fn without_hints_no_card_warns() {
    let link: PracticeLink = "position=13,40,56,56/-/40,56,56,56/-_r_0&dice=4".parse().unwrap();
    let record = serde_json::to_string(&link.start(DiceKey([7; 32]))).unwrap();
    let mut table = Sitting::at(
        serde_json::from_str(&record.replace(r#""hints":true"#, r#""hints":false"#)).unwrap(),
    );
    table.roll();
    assert!(
        table
            .move_cards()
            .iter()
            .all(|it| (it.gist, it.danger) == (Gist::Does(Effect::Walk), None))
    );
}

#[test]
fn each_card_has_its_own_badge_and_a_piece_keeps_its_badge_through_a_hand() {
    for (first, lands) in [("3", "9"), ("9", "15"), ("x", "0")] {
        let mut table = table("x,3,9,30/-/x,x,x,x/- r 0", "h-h-", "62&rules=dice:two");
        table.roll();
        let badges = ["x", "3", "9", "30"].map(|at| table.badge_at(at));
        assert!(Badge::ALL.iter().all(|badge| badges.contains(badge)));
        let moved = table.badge_at(first);
        table.pick(first);
        assert_eq!([table.badge_at(lands), table.badge_at("30")], [moved, badges[3]], "{first}");
    }
}

#[test]
fn whichever_piece_of_the_yard_is_tapped_comes_out_under_the_badge_of_its_card() {
    for slot in 0..4 {
        let mut table = table("x,x,x,9/-/x,x,x,x/- r 0", "h-h-", "62&rules=dice:two");
        table.roll();
        let (id, badge) = (PieceId { colour: Red, slot }, table.badge_at("x"));
        if table.scene().board.piece(id).unwrap().at == Progress::YARD {
            table.handle(Input::Answer(Answer::Piece(id)));
            table.settle();
            assert_eq!((table.move_cards()[0].piece, table.badge_at("0")), (id, badge));
        }
    }
}
