use super::*;
use crate::game::Participant;
use crate::table::Pace;

const SHARED: &str = include_str!("../../../tests/saved/shared-v1.link");
const PRACTICE: &str = "#position=55,56,56,56/-/x,x,x,x/-_r_0&dice=1";

#[test]
fn back_closes_a_dialog_and_then_leaves_the_table_with_the_game_kept() {
    let mut app = app();
    let played = app.play("hhhh", 1);
    app.send(Command::Open(Dialog::Pause));
    app.send(Command::Open(Dialog::Help));
    assert_eq!((app.depth(), app.dialog()), (2, Some(&Dialog::Help)));
    app.send(Command::Back);
    assert!(matches!((app.screen(), app.dialog()), (Screen::Table(_), None)));
    for _ in 0..2 {
        app.send(Command::Back);
        assert_eq!((app.screen(), app.card_ids()), (&Screen::Setup, vec![played.id]));
    }
}

#[test]
fn a_dialog_does_not_open_over_a_screen_that_it_does_not_fit() {
    let mut app = app();
    app.send(Command::Open(Dialog::History));
    app.send(Command::Open(Dialog::EditSet(Name::clipped("None"))));
    assert_eq!(app.dialog(), None);
    app.play("h-h-", 0);

    app.send(Command::Open(Dialog::Rules));
    assert_eq!(app.dialog(), None);
}

#[test]
fn a_command_that_comes_twice_before_the_screen_is_drawn_acts_once() {
    let mut app = app();
    let won = app.win();
    let twice = |app: &mut App, command: &dyn Fn() -> Command| {
        app.send(command());
        let (visit, stored) = (app.visit(), app.disk.all());
        app.send(command());
        assert_eq!((app.visit(), app.disk.all()), (visit, stored));
    };
    twice(&mut app, &|| Command::Review);
    app.send(Command::Back);
    twice(&mut app, &|| Command::Rematch);
    twice(&mut app, &|| Command::OpenLibrary);
    twice(&mut app, &|| Command::OpenGame(won.id));
    app.send(Command::Back);
    twice(&mut app, &|| Command::RematchOf(won.id));
    app.send(Command::Home);
    twice(&mut app, &|| Command::Play);
}

#[test]
fn a_late_tap_or_timer_does_not_reach_a_game_that_was_left() {
    let mut app = app();
    let left = app.play("nnhh", 20);
    app.send(Command::Home);
    app.tell(Input::Roll);
    app.uptime += Duration::from_secs(60);
    assert_eq!(app.session.advance(app.time()).wake_at, None);
    assert_eq!(app.all_games(), [left.game]);
}

#[test]
fn nothing_is_stored_while_a_link_is_on_show() {
    let mut app = app();
    let played = app.play("hhhh", 20);
    let stored = app.disk.all();
    app.send(Command::FollowLink(format!("{PRACTICE}&pace=calm&lang=th")));
    assert_eq!((app.settings().pace, app.settings().language.as_deref()), (Pace::Calm, Some("th")));
    while app.is_playing() {
        app.step();
    }
    app.send(Command::Set(Setting::Sound(false)));
    app.send(Command::Rematch);
    assert_eq!((app.game().winners().len(), app.disk.all()), (0, stored));
    app.send(Command::Back);
    assert_eq!((app.card_ids(), app.settings().pace), (vec![played.id], Pace::Brisk));
}

#[test]
fn a_shared_game_opens_on_its_result_and_its_rematch_is_a_game_of_the_library() {
    let mut app = app();
    app.send(Command::FollowLink(SHARED.into()));
    assert!(matches!(app.screen(), Screen::Result(_)) && app.disk.all().is_empty());
    let setup = app.game().rematch();
    app.send(Command::Rematch);
    app.restart();
    assert_eq!(app.cards()[0].game.setup(), &setup);
}

#[test]
fn back_from_a_moment_that_is_played_again_returns_to_that_moment() {
    let mut app = app();
    app.send(Command::FollowLink(SHARED.into()));
    app.send(Command::Review);
    app.send(Command::PlayFromHere(4));
    assert!(matches!(app.screen(), Screen::Table(GameRef::Practice(_))));
    app.send(Command::Back);
    assert!(matches!(app.screen(), Screen::Review(_, 4)));
}

#[test]
fn a_bad_link_is_refused_in_the_language_that_it_asks_for() {
    let mut app = app();
    for (part, language) in [("lang=th&pace=warp", Some("th")), ("lang=xx", None)] {
        app.send(Command::FollowLink(format!("{PRACTICE}&{part}")));
        assert!(matches!(app.screen(), Screen::BadLink(_)));
        assert_eq!(app.settings().language.as_deref(), language);
    }
}

#[test]
fn without_random_numbers_no_game_starts_and_none_is_replaced() {
    let mut app = app();
    let short = app.play("hhhh", 1);
    app.send(Command::Home);
    app.session.device.new_key = Box::new(|| None);
    app.send(Command::Play);
    assert_eq!((app.notices(), app.card_ids()), (vec![Notice::NoRandomness], vec![short.id]));
}

#[test]
fn replacing_a_set_asks_and_then_returns_to_the_rules() {
    let mut app = app();
    app.save_set("Sundays", "dice=two").unwrap();
    assert_eq!(
        app.save_set("sundays", "safe=all"),
        Err(CommandError::BadSet(crate::family::SetError::NameTaken))
    );
    app.send(Command::Open(Dialog::Ask(Question::ReplaceSet(Name::clipped("Sundays")))));
    assert_eq!(app.sets(), ["Sundays: dice=two"]);
    app.send(Command::Confirm);
    assert_eq!(
        (app.sets(), app.dialog()),
        (vec!["Sundays: safe=all".into()], Some(&Dialog::Rules))
    );
}

#[test]
fn a_face_goes_along_to_a_new_colour_and_a_name_does_not_go_to_a_bot() {
    let mut app = app();
    app.send(Command::Open(Dialog::Seat(Colour::Red)));
    app.send(Command::SetSeat(Colour::Red, person("Mia")));
    app.send(Command::Recolour(Colour::Blue));
    let mia = person("Mia").with_face(crate::game::Face::Fox);
    assert_eq!(app.settings().setup.seat(Colour::Blue), Some(&mia));
    assert_eq!((app.dialog(), app.depth()), (Some(&Dialog::Seat(Colour::Blue)), 1));
    app.send(Command::SetSeat(Colour::Blue, Seat { player: Player::Bot(Level::Easy), ..mia }));
    assert_eq!(app.settings().setup.seat(Colour::Blue).unwrap().name, Name::default());
}

#[test]
fn closing_an_empty_corners_sheet_adds_nobody() {
    let mut app = app();
    app.send(Command::SetPlayerCount(2));
    app.send(Command::Open(Dialog::Seat(Colour::Blue)));
    app.send(Command::Back);
    assert_eq!(app.settings().setup.seats().len(), 2);
}

#[test]
fn a_helping_hand_is_remembered_with_the_person() {
    let mut app = app();
    app.send(Command::SetSeat(Colour::Red, person("Mia").with_help(crate::rules::Help::Lot)));
    app.send(Command::Play);
    assert_eq!(app.game().position().to_string(), "x,x,56,56/x,x,x,x/x,x,x,x/x,x,x,x r 0 helped:r");
    app.restart();
    assert_eq!(app.settings().people[0].help, Some(crate::rules::Help::Lot));
}

#[test]
fn no_run_of_taps_outside_the_library_loses_a_game() {
    let mut rng = ChaCha20Rng::seed_from_u64(5);
    let mut app = app();
    let monday = app.play("hhhh", 70);
    for _ in 0..2000 {
        let colour = Colour::ALL[rng.random_range(0..4)];
        let resumed = app.cards().first().map_or(monday.id, |card| card.id);
        match rng.random_range(0..12) {
            0 => app.restart(),
            1 | 2 if app.is_playing() && app.dialog().is_none() => {
                _ = app.throw(rng.random_range(0..15))
            }
            3 => app.resume(resumed),
            4 => app.send(Command::Play),
            5 => app.send(Command::Home),
            6 => app.send(Command::Open(Dialog::Seat(colour))),
            7 => app.send(Command::SetPlayerCount(rng.random_range(2..5))),
            8 => app.send(Command::Rematch),
            9 => app.send(Command::Confirm),
            _ => app.send(Command::Back),
        }
    }
    assert!(app.all_games().iter().any(|game| game.continues(&monday.game)));
}

#[test]
fn a_person_has_moments_and_a_bot_has_none() {
    let mut app = app();
    app.win();
    app.send(Command::Moments(Participant { colour: Colour::Green, number: 0 }));
    assert!(matches!(app.screen(), Screen::Table(_)));
    app.send(Command::Moments(Participant { colour: Colour::Red, number: 0 }));
    let bookmark = app.bookmark();
    app.restart();
    app.send(Command::ReturnTo(bookmark));
    assert!(matches!(app.screen(), Screen::Moments(_, Participant { colour: Colour::Red, .. })));
}

#[test]
fn the_next_day_begins_with_its_first_puzzle() {
    let settings = Settings { puzzles_solved: ("2027-03-10".into(), 3), ..Settings::default() };
    assert_eq!(["2027-03-10", "2027-03-11"].map(|day| settings.next_puzzle(day)), [3, 0]);
}

#[test]
fn the_days_five_count_the_first_tries_also_across_a_restart() {
    let mut app = app();
    let mut answer = |day: &str, number, is_right| {
        app.send(Command::Set(Setting::PuzzleTried {
            day: day.into(),
            number,
            is_over: is_right,
            is_right,
        }));
        app.restart();
        app.settings().puzzles_right_at_once(day)
    };
    answer("2027-03-09", 0, false);
    answer("2027-03-10", 0, true);
    answer("2027-03-10", 1, false);
    assert_eq!(
        [1, 2, 3, 4].map(|number| answer("2027-03-10", number, true)),
        [None, None, None, Some(4)]
    );
}
