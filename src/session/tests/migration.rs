use std::collections::BTreeMap;

use super::*;

/// All that the last release with one slot had in a browser: two past games, and one in progress.
const STORAGE_3: &str = include_str!("../../../tests/saved/storage-v3.json");
const PAST_1: &str = include_str!("../../../tests/saved/past-v1.json");
const GAME_1: &str = include_str!("../../../tests/saved/game-v1.json");
const UNFINISHED_1: &str = include_str!("../../../tests/saved/take-backs-v1-unfinished.json");

/// That storage, with a past game of format 1 and the game that an older release kept beside it.
fn old_storage() -> Rc<Disk> {
    let disk = Rc::new(Disk::default());
    for (key, text) in serde_json::from_str::<BTreeMap<String, String>>(STORAGE_3).unwrap() {
        disk.put(key.strip_prefix("ludo.").unwrap(), &text);
    }
    disk.put("past-20", PAST_1);
    disk.put("game-v1", UNFINISHED_1);
    disk.put("game-v1-spare", UNFINISHED_1);
    disk
}

fn old_games() -> Vec<Rc<Game>> {
    let disk = old_storage();
    let open = |key| Rc::new(Game::from_save(disk.get(key).unwrap().as_bytes()).unwrap());
    ["game", "game-v1", "past-2", "past-1", "past-20"].map(open).to_vec()
}

fn has_old_keys(disk: &Disk) -> bool {
    disk.all().keys().any(|key| {
        key.starts_with("past") || key == "game" || key.contains("-v1") || key.ends_with("spare")
    })
}

#[test]
fn all_that_earlier_releases_stored_opens_whole_with_its_dates() {
    let mut app = App::on(old_storage(), 1);
    assert_eq!(
        app.cards()[0].game.position_before_throw().to_string(),
        "x,x,18,19/x,x,x,13/x,x,x,33/x,x,7,56 r 0"
    );
    assert_eq!((app.cards().len(), app.notices()), (2, vec![]));
    assert_eq!(app.all_games(), old_games());
    let dates = Vec::from_iter(app.cards().iter().map(|card| card.played));
    assert_eq!(dates, [MONDAY, MONDAY, 1_798_552_042, 1_798_552_041, 1_798_171_508]);
    let people = Vec::from_iter(app.settings().people.iter().map(|it| it.name.as_str()));
    assert_eq!((people, app.settings().own_sets[0].name.as_str()), (vec!["Mia", "ยาย"], "Sundays"));
    assert!(!has_old_keys(&app.disk));
}

#[test]
fn a_migration_that_is_cut_off_anywhere_loses_nothing_even_in_full_storage() {
    for is_full in [false, true] {
        for changes in 0..40 {
            let disk = old_storage();
            if is_full {
                disk.leave_room_for(0);
            }
            disk.changes_left.set(Some(changes));
            let mut app = App::on(disk, 1);
            assert_eq!(app.all_games(), old_games(), "{changes}");
            app.disk.changes_left.set(None);
            app.restart();
            assert_eq!((app.all_games(), app.notices()), (old_games(), vec![]), "{changes}");
            assert!(!has_old_keys(&app.disk), "{changes}");
        }
    }
}

#[test]
fn where_nothing_can_be_written_the_old_games_open_and_a_deleted_one_stays_deleted() {
    let disk = old_storage();
    disk.overfill();
    let mut app = App::on(disk, 1);
    assert_eq!(app.all_games(), old_games());
    app.delete(app.cards()[0].id);
    app.restart();
    assert_eq!(app.all_games(), old_games()[1..]);
}

#[test]
fn the_three_copies_of_a_won_game_become_one() {
    let disk = Rc::new(Disk::default());
    ["past-3", "game", "game-spare"].into_iter().for_each(|key| disk.put(key, PAST_1));
    assert_eq!(App::on(disk, 1).all_games(), old_games()[4..]);
}

#[test]
fn an_old_spare_stands_in_for_a_damaged_game_and_a_newer_game_stays() {
    let disk = Rc::new(Disk::default());
    for (key, text) in [("game", "{"), ("game-spare", GAME_1), ("past-1", r#"{"version":99}"#)] {
        disk.put(key, text);
    }
    let app = App::on(disk, 1);
    assert_eq!(*app.cards()[0].game, Game::from_save(GAME_1.as_bytes()).unwrap());
    assert_eq!(
        app.notices(),
        [Notice::Newer, Notice::Damaged(Item::Game, Ok(())), Notice::Recovered]
    );
    assert_eq!(app.disk.get("game-damaged-1").unwrap(), "{");
    assert_eq!(app.disk.get("past-1").unwrap(), r#"{"version":99}"#);
}

#[test]
fn the_library_and_the_settings_of_format_4_open_whole() {
    let disk = Rc::new(Disk::default());
    let stored = include_str!("../../../tests/saved/storage-v4.json");
    for (key, text) in serde_json::from_str::<BTreeMap<String, String>>(stored).unwrap() {
        disk.put(key.strip_prefix("ludo.").unwrap(), &text);
    }
    let mut app = App::on(disk, 1);
    let shared = Game::from_text(include_bytes!("../../../tests/saved/seats-v4.txt")).unwrap();
    assert_eq!(*app.all_games()[1], shared);
    let cards = Vec::from_iter(app.cards().iter().map(|card| (card.played, card.is_finished)));
    assert_eq!(cards, [(1_798_732_316, false), (1_798_732_315, true)]);
    assert_eq!((app.settings().people.len(), app.settings().setup.rules()), (4, Rules::QUICK));
    app.resume(app.cards()[0].id);
    app.throw(5);
    assert_eq!(app.notices(), []);
}
