use super::*;
use crate::rules::Colour::Red;
use crate::table::drumming::Source;

const TRAY: Source = Source::Finger([200.0, 700.0]);

impl Sitting {
    /// Presses on whatever is being asked, as a finger on the tray or a key does.
    fn press(&mut self, source: Source) {
        let answer = match self.tray().content {
            TrayContent::Roll => Some(Answer::Roll),
            TrayContent::Cards { cards, .. } => Some(Answer::Piece(cards[0].piece)),
            _ => None,
        };
        self.press_on(source, answer);
    }

    fn press_on(&mut self, source: Source, answer: Option<Answer>) {
        let press = Press { source, milliseconds: self.now.as_millis() as u64 };
        self.handle(Input::Press(press, answer));
        self.wait(0);
    }

    fn drum(&mut self, source: &Source, gap: u64, presses: usize) {
        for _ in 0..presses {
            self.press(source.clone());
            self.wait(gap);
        }
    }
}

fn sources() -> [Source; 2] {
    [TRAY, Source::Key("Enter".into())]
}

#[test]
fn a_run_never_answers_a_choice_that_came_after_it_began_and_the_choice_pulses() {
    for (source, gap) in sources().into_iter().flat_map(|it| [(it.clone(), 250), (it, 800)]) {
        let mut table = table("x,x,1,10/-/x,x,x,x/- r 0", "h-h-", "2");
        table.drum(&source, gap, 100);
        assert_eq!((table.entries(), table.phase()), (1, Phase::Pick));
        assert!(table.tray().pulses > 90);
        table.wait(801 - gap);
        table.press(source);
        assert_eq!(table.entries(), 2);
    }
}

#[test]
fn a_run_never_rolls_for_the_next_person_at_any_pace() {
    for (source, pace) in
        sources().into_iter().flat_map(|it| Pace::ALL.map(|pace| (it.clone(), pace)))
    {
        let mut table = table("x,x,x,x/-/x,x,x,x/- r 0", "h-h-", "1234");
        table.handle(Input::Options(Options { pace, ..BRISK }));
        table.wait(0);
        table.drum(&source, 250, 100);
        assert_eq!((table.entries(), table.phase()), (1, Phase::Roll));
    }
}

#[test]
fn a_run_that_began_before_the_game_rolls_for_a_lone_person_and_for_nobody_among_several() {
    for (seats, entries) in [("n-h-", 2), ("n-hh", 1)] {
        let blue = if seats.ends_with('h') { "x,x,x,x" } else { "-" };
        let mut table = table(&format!("x,x,x,x/-/x,x,1,9/{blue} r 0"), seats, "12");
        table.drum(&TRAY, 250, 40);
        assert_eq!(table.entries(), entries);
    }
}

#[test]
fn a_run_that_began_while_the_die_tumbled_does_not_pick_either() {
    let mut table = table("x,x,1,10/-/x,x,x,x/- r 0", "h-h-", "2");
    table.tap_die();
    table.wait(300);
    table.drum(&TRAY, 250, 10);
    assert_eq!(table.entries(), 1);
}

#[test]
fn another_place_another_key_or_a_program_answers_at_once() {
    let answers: [&dyn Fn(&mut Sitting); 3] = [
        &|table| table.press(Source::Finger([245.0, 700.0])),
        &|table| table.press(Source::Key("1".into())),
        &|table| table.tap(Red, "1"),
    ];
    for answer in answers {
        let mut table = table("x,x,1,10/-/x,x,x,x/- r 0", "h-h-", "2");
        table.drum(&TRAY, 100, 10);
        table.press(Source::Finger([200.0, 700.0]));
        assert_eq!(table.entries(), 1);
        answer(&mut table);
        assert_eq!(table.entries(), 2);
    }
}

#[test]
fn someone_who_plays_alone_can_keep_tapping_to_roll() {
    let mut table = table("x,x,x,x/-/x,x,x,x/- r 0", "h-n-", "123451");
    table.drum(&TRAY, 250, 24);
    assert!(table.entries() >= 5, "{}", table.entries());
}

#[test]
fn the_taps_that_close_a_dialog_do_not_roll() {
    let mut table = table("x,x,x,x/-/x,x,x,x/- r 0", "h-n-", "1");
    table.handle(Input::Covered(true));
    table.press(TRAY);
    table.handle(Input::Covered(false));
    table.drum(&TRAY, 250, 4);
    assert_eq!(table.entries(), 0);
}

#[test]
fn two_real_dice_are_entered_at_any_gap_and_pace_and_so_is_a_double() {
    let face = |roll: u8| Source::Finger([60.0 * f64::from(roll), 750.0]);
    for (pace, gap) in Pace::ALL.into_iter().flat_map(|it| (3..=13).map(move |gap| (it, 100 * gap)))
    {
        for second in [2, 6] {
            let mut table = table_with_real_die("person", "dice=two");
            table.handle(Input::Options(Options { pace, ..BRISK }));
            table.wait(0);
            table.press_on(face(6), Some(Answer::Number(pips(6))));
            for _ in 0..gap / 50 {
                assert_eq!(table.tray().content, TrayContent::Numbers);
                assert_eq!(table.tray().dice, [DieLook::Held(pips(6)), DieLook::Waiting]);
                table.wait(50);
            }
            table.press_on(face(second), Some(Answer::Number(pips(second))));
            assert_eq!(table.tray().dice, [6, second].map(|it| DieLook::Held(pips(it))));
            assert_eq!(table.phase(), Phase::Pick);
        }
    }
}
