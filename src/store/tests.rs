use std::fs;

use tempfile::TempDir;

use super::*;
use crate::game::{Action, DiceKey, PracticeLink};
use crate::platform::Files;
use crate::table::Pace;

struct Device(TempDir);

impl Device {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Starts the app.
    fn open(&self) -> (Store, Option<Game>, Vec<Notice>) {
        let mut store = Store::new(Box::new(Files::new(Some(self.0.path().into()))));
        let mut notices = Vec::new();
        let game = store.load_game(&mut notices);
        (store, game, notices)
    }

    fn write(&self, key: &str, text: &str) {
        fs::write(self.0.path().join(format!("{key}.json")), text).unwrap();
    }

    fn read(&self, key: &str) -> String {
        fs::read_to_string(self.0.path().join(format!("{key}.json"))).unwrap()
    }
}

fn game(seed: u8) -> Game {
    let link: PracticeLink = "position=55,56,56,56/-/x,x,x,x/-_r_0&dice=1".parse().unwrap();
    link.start(DiceKey([seed; 32]))
}

fn finished(seed: u8) -> Game {
    let mut game = game(seed);
    game.apply(Action::Roll).unwrap();
    game.apply(Action::Move("55".parse().unwrap())).unwrap();
    game
}

/// The seeds of the past games, the oldest first.
fn past(store: &Store) -> Vec<u8> {
    let slots = 0..Store::PAST_GAMES;
    let mut games: Vec<_> = slots.filter_map(|slot| store.past_game(slot).ok()?).collect();
    games.sort_by_key(|past| past.ended);
    games.iter().map(|past| past.game.key().unwrap().0[0]).collect()
}

#[test]
fn a_damaged_save_is_set_aside_each_time_and_the_spare_takes_its_place() {
    let device = Device::new();
    device.open().0.save_game(&game(1), 0).unwrap();
    for damage in ["{", "{{"] {
        device.write("game", damage);
        let (_, opened, notices) = device.open();
        assert_eq!((opened, notices), (Some(game(1)), vec![Notice::Damaged, Notice::Recovered]));
    }
    assert_eq!([device.read("game-damaged-1"), device.read("game-damaged-2")], ["{", "{{"]);
    assert_eq!(device.open().2, []);
}

#[test]
fn a_save_over_a_megabyte_is_set_aside_whole() {
    let device = Device::new();
    device.write("game", &" ".repeat(3_000_000));
    assert_eq!(device.open().2, [Notice::TooLarge]);
    assert_eq!(device.read("game-damaged-1").len(), 3_000_000);
}

#[test]
fn a_newer_save_stays_untouched_while_games_are_saved_beside_it() {
    let device = Device::new();
    device.write("game", r#"{"version":2}"#);
    device.open().0.save_game(&game(1), 0).unwrap();
    let (_, opened, notices) = device.open();
    assert_eq!((opened, notices), (Some(game(1)), vec![Notice::Newer]));
    assert_eq!(device.read("game"), r#"{"version":2}"#);
}

#[test]
fn without_a_folder_saving_fails_and_nothing_panics() {
    let mut store = Store::new(Box::new(Files::new(None)));
    assert_eq!(store.load_game(&mut Vec::new()), None);
    assert!(store.save_game(&finished(1), 0).is_err());
}

#[test]
fn settings_of_format_1_open() {
    let device = Device::new();
    device.write("settings", include_str!("../../tests/saved/settings-v1.json"));
    let settings = device.open().0.load_settings(&mut Vec::new());
    assert_eq!(settings.pace, Pace::Instant);
    assert_eq!(settings.setup.seats()[0].1.name.as_str(), "น้ำผึ้ง \"Bee\"");
}

#[test]
fn damaged_or_impossible_settings_are_set_aside() {
    for text in ["{", r#"{"setup":{"count":9}}"#, r#"{"setup":{"count":2,"rules":"teams=on"}}"#] {
        let (device, mut notices) = (Device::new(), Vec::new());
        device.write("settings", text);
        assert_eq!(device.open().0.load_settings(&mut notices), Settings::default());
        assert_eq!(notices, [Notice::SettingsDamaged]);
        assert_eq!(device.read("settings-damaged-1"), text);
    }
}

#[test]
fn a_window_that_opens_learns_that_another_plays_and_can_take_over() {
    let device = Device::new();
    let mut first = device.open().0;
    first.claim();
    let mut second = device.open().0;
    second.knock();
    assert!(!second.is_claimed_elsewhere(false) && !first.is_claimed_elsewhere(true));
    assert!(second.is_claimed_elsewhere(false));
    second.claim();
    assert!(first.is_claimed_elsewhere(true));
}

#[test]
fn the_last_twenty_finished_games_stay_even_if_the_clock_goes_back() {
    let device = Device::new();
    let store = device.open().0;
    for seed in 0..23 {
        store.save_game(&game(seed), 0).unwrap();
        store.save_game(&finished(seed), 1000 - u64::from(seed)).unwrap();
        store.save_game(&finished(seed), 2000).unwrap();
    }
    assert_eq!(past(&store), Vec::from_iter(3..23));
    store.forget(5).unwrap();
    store.save_game(&finished(23), 0).unwrap();
    assert_eq!(past(&store), Vec::from_iter((3..24).filter(|&seed| seed != 5)));
}

#[test]
fn a_past_game_of_format_1_opens() {
    let device = Device::new();
    device.write("past-1", include_str!("../../tests/saved/past-v1.json"));
    let past = device.open().0.past_game(0).unwrap().unwrap();
    assert!(past.ended > 1_700_000_000);
    assert_eq!(Ok(past.game), Game::from_text(include_bytes!("../../tests/saved/shared-v1.txt")));
}

#[test]
fn no_damaged_or_newer_past_game_is_overwritten() {
    let device = Device::new();
    device.write("past-1", "{");
    device.write("past-2", r#"{"ended":1,"version":2}"#);
    let store = device.open().0;
    (0..25).for_each(|seed| store.save_game(&finished(seed), 100).unwrap());
    assert_eq!(past(&store), Vec::from_iter(6..25));
    assert_eq!(device.read("past-1-damaged-1"), "{");
    assert_eq!(device.read("past-2"), r#"{"ended":1,"version":2}"#);
}
