use super::*;
use crate::table::Pace;

/// Written by the web app.
const FORMAT_4: &str = include_str!("../../../tests/saved/backup-v4.json");

fn new_phone() -> App {
    App::open(Rc::default(), MONDAY + DAY, 500)
}

fn family() -> App {
    let mut app = app();
    app.save_set("Sundays", "enter=any").unwrap();
    app.change_settings(|it| (it.pace, it.sound) = (Pace::Calm, false));
    app.send(Command::SetSeat(Colour::Red, person("น้ำผึ้ง \"Bee\"")));
    app.send(Command::Play);
    app.throw(30);
    app.now += DAY;
    app.win();
    app.win();
    app
}

fn days(app: &App) -> Vec<u64> {
    app.cards().iter().map(|card| card.played).collect()
}

#[test]
fn a_backup_brings_everything_to_a_new_phone_and_a_second_restore_changes_nothing() {
    let (mut old, mut new) = (family(), new_phone());
    let (before, file) = (old.disk.all(), old.session.backup().unwrap());
    assert!(old.disk.all() == before && old.game().can_play_on(), "a backup closes no game");
    let expected =
        Restored { games: 3, people: 1, sets: 1, has_settings: true, ..Restored::default() };
    assert_eq!(new.restore(&file), Ok(expected));
    new.restart();
    assert_eq!(
        (new.all_games(), new.settings().clone()),
        (old.all_games(), old.settings().clone())
    );
    assert_eq!(days(&new), days(&old));

    let stored = new.disk.all();
    assert_eq!((new.restore(&file), new.disk.all()), (Ok(Restored::default()), stored));
}

#[test]
fn a_backup_of_format_4_opens() {
    let mut app = app();
    let expected =
        Restored { games: 3, people: 2, sets: 1, has_settings: true, ..Restored::default() };
    assert_eq!(app.restore(FORMAT_4), Ok(expected));
    assert_eq!(
        app.cards()[0].game.position_before_throw().to_string(),
        "x,x,18,19/x,x,x,13/x,x,x,33/x,x,7,56 r 0"
    );
}

#[test]
fn of_two_records_the_one_that_continues_the_other_is_kept() {
    let (mut old, mut new) = (app(), new_phone());
    old.play("hhhh", 20);
    let early = old.session.backup().unwrap();
    let late = (old.throw(20).game, old.session.backup().unwrap());
    let counts = [&early, &late.1, &early].map(|file| new.restore(file).unwrap().games);
    assert_eq!((counts, new.all_games()), ([1, 1, 0], vec![late.0]));
}

#[test]
fn two_records_that_went_different_ways_are_both_kept_and_played_apart() {
    let (mut old, mut new) = (app(), new_phone());
    let id = old.play("hhhh", 20).id;
    new.restore(old.session.backup().unwrap()).unwrap();
    new.resume(id);
    new.change_seat(Colour::Red, SeatChange::StepOut);
    let here = new.game().clone();
    old.throw(5);
    let file = old.session.backup().unwrap();
    assert_eq!([(); 2].map(|()| new.restore(&file).unwrap().games), [1, 0]);

    new.resume(new.cards()[1].id);
    let there = new.throw(5).game;
    new.restart();
    assert_eq!(new.all_games(), [there, here.into()]);
    assert_eq!(old.restore(new.session.backup().unwrap()).unwrap().games, 2);
    assert_eq!(old.all_games().len(), 2);
}

#[test]
fn sets_come_in_past_the_limit_and_a_clashing_one_is_renamed_once() {
    let (mut old, mut new) = (app(), new_phone());
    let longest = "W".repeat(24);
    for (index, name) in ["a", "b", "c", "Same", &longest].into_iter().enumerate() {
        old.save_set(name, &format!("head-start={index} dice=two")).unwrap();
    }
    for (name, rules) in [
        ("A", "safe=all"),
        ("a 2", "safe=none"),
        ("Same", "head-start=3 dice=two"),
        (&longest, "tries=three"),
    ] {
        new.save_set(name, rules).unwrap();
    }
    let file = old.session.backup().unwrap();
    assert_eq!([(); 2].map(|()| new.restore(&file).unwrap().sets), [4, 0]);
    let renamed = format!("{} 2: head-start=4 dice=two", &longest[2..]);
    assert_eq!(
        new.sets()[4..],
        ["a 3: dice=two", "b: head-start=1 dice=two", "c: head-start=2 dice=two", &renamed]
    );
}

#[test]
fn settings_replace_only_defaults_and_people_join_those_who_are_here() {
    let mut new = new_phone();
    new.change_settings(|it| (it.pace, it.people) = (Pace::Instant, vec![person("Al")]));
    new.restore(family().session.backup().unwrap()).unwrap();
    let Settings { pace, sound, people, .. } = new.settings();
    assert_eq!((*pace, *sound, people.len(), &people[0]), (Pace::Instant, false, 2, &person("Al")));
}

#[test]
fn what_does_not_fit_is_counted_and_the_latest_games_come_in() {
    let (mut old, mut new) = (family(), new_phone());
    new.now -= DAY;
    let own = new.play("hhhh", 20).game;
    new.now += DAY;
    let file = old.session.backup().unwrap();
    new.disk.leave_room_for(1100);
    let restored = new.restore(&file).unwrap();
    assert_eq!((restored.games, restored.left_out), (1, Some((2, StorageError::Full))));
    let stored = new.disk.all();
    assert_eq!((new.restore(&file).unwrap().games, new.disk.all()), (0, stored));
    new.restart();
    assert_eq!(new.all_games(), [old.all_games()[0].clone(), own]);

    let mut full = new_phone();
    full.disk.overfill();
    let restored = full.restore(&file).unwrap();
    assert_eq!(
        (restored.sets, restored.settings_error, full.sets().len()),
        (0, Some(StorageError::Full), 0)
    );
}

#[test]
fn a_damaged_game_costs_no_other_on_the_way_out_or_in() {
    let mut old = family();
    let file = old.session.backup().unwrap().replacen(r#""letters":""#, r#""letters":"1"#, 1);
    let restored = new_phone().restore(file).unwrap();
    assert_eq!((restored.games, restored.unreadable_games), (2, 1));

    old.send(Command::Home);
    old.disk.put(&format!("game-{}", old.cards()[0].id), "{");
    assert_eq!(new_phone().restore(old.session.backup().unwrap()).unwrap().games, 2);
}

#[test]
fn a_backup_opens_as_an_editor_saves_it() {
    let laid_out = FORMAT_4.replace("},", "},\r\n  ").replacen('{', "\r\n{ ", 1);
    assert_eq!(new_phone().restore(laid_out), new_phone().restore(FORMAT_4));
}

#[test]
fn restore_counts_the_people_sets_and_newer_games_that_it_leaves_out() {
    let mut file: serde_json::Value = serde_json::from_str(FORMAT_4).unwrap();
    file["settings"]["people"][0]["face"] = "unicorn".into();
    file["settings"]["own_sets"].as_array_mut().unwrap().insert(0, serde_json::Value::Null);
    file["games"][0]["version"] = 99.into();
    let expected = Restored {
        games: 2,
        people: 1,
        sets: 1,
        has_settings: true,
        newer_games: 1,
        unreadable_people: 1,
        unreadable_sets: 1,
        ..Restored::default()
    };
    assert_eq!(app().restore(file.to_string()), Ok(expected));
}

#[test]
fn a_bad_stamp_or_finished_does_not_cost_a_game_its_date() {
    let (mut sound, mut spoilt) = (app(), app());
    sound.restore(FORMAT_4).unwrap();
    let file = FORMAT_4
        .replace(r#""stamp":"#, r#""stamp":-"#)
        .replace(":true,\"stamp", ":\"yes\",\"stamp");
    spoilt.restore(file).unwrap();
    assert!(days(&sound) == days(&spoilt) && !days(&sound).contains(&0));
}

#[test]
fn dates_in_the_future_do_not_push_todays_game_off_the_first_screen() {
    let mut old = app();
    old.now += 400 * DAY;
    (0..13).for_each(|_| _ = old.play("hhhh", 1));
    let mut new = new_phone();
    let today = new.play("hhhh", 1);
    new.now += 60;
    new.restore(old.session.backup().unwrap()).unwrap();
    for index in [new.disk.get("library").unwrap(), String::new()] {
        new.disk.put("library", &index);
        new.restart();
        assert_eq!(new.card_ids()[0], today.id);
    }
}

#[test]
fn a_name_with_a_replacement_character_does_not_spoil_its_backup() {
    let mut old = app();
    old.send(Command::SetSeat(Colour::Red, person("Ren\u{fffd}")));
    old.send(Command::Play);
    let restored = new_phone().restore(old.session.backup().unwrap()).unwrap();
    assert_eq!((restored.games, restored.people), (1, 1));
}

#[test]
fn a_file_that_is_no_whole_backup_is_refused_with_the_cause_and_changes_nothing() {
    let mut app = family();
    let stored = app.disk.all();
    let mut refuses = |file: &[u8], cause| {
        assert_eq!(app.restore(String::from_utf8_lossy(file)), Err(cause), "{}", file.len())
    };
    (1..FORMAT_4.len())
        .for_each(|length| refuses(&FORMAT_4.as_bytes()[..length], BackupError::CutShort));
    refuses(
        FORMAT_4.replacen(r#""version":4"#, r#""version":6"#, 1).as_bytes(),
        BackupError::Newer,
    );
    refuses(FORMAT_4.replace(r#""games":["#, r#""games":[,"#).as_bytes(), BackupError::Damaged);
    refuses(
        &FORMAT_4.bytes().map(|it| if it < 128 { it } else { 0xe9 }).collect::<Vec<_>>(),
        BackupError::Damaged,
    );
    refuses(&[b' '; 20_000_001], BackupError::TooLarge);
    for other in [
        &b""[..],
        b"{}",
        b"[1]",
        b"\x89PNG",
        b"Ludo game, format 1",
        usual_game(0).to_save().as_bytes(),
    ] {
        refuses(other, BackupError::NotABackup);
    }
    assert_eq!(app.disk.all(), stored);
}
