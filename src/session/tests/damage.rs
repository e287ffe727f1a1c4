use super::*;

fn key_of(played: &Played) -> String {
    format!("game-{}", played.id)
}

#[test]
fn a_damaged_game_is_set_aside_each_time_and_its_spare_takes_its_place() {
    let mut app = app();
    let played = app.play("hhhh", 20);
    for (number, damage) in [(1, "{"), (2, "{{")] {
        app.disk.put(&key_of(&played), damage);
        app.restart();
        assert_eq!(app.cards()[0].game, played.game);
        assert_eq!(app.notices(), [Notice::Damaged(Item::Game, Ok(())), Notice::Recovered]);
        assert_eq!(app.disk.get(&format!("{}-damaged-{number}", key_of(&played))).unwrap(), damage);
    }
    app.restart();
    assert_eq!(app.notices(), []);
}

#[test]
fn a_damaged_or_oversized_entry_costs_no_other() {
    for (damage, item) in
        [("{".to_owned(), Item::Game), (" ".repeat(3_000_000), Item::OversizedGame)]
    {
        let mut app = app();
        let [first, second, third] = [(); 3].map(|()| app.win());
        app.disk.put(&key_of(&second), &damage);
        app.restart();
        assert_eq!(app.all_games(), [third.game, first.game]);
        assert_eq!(app.notices(), [Notice::Damaged(item, Ok(()))]);
        assert_eq!(app.disk.get(&format!("{}-damaged-1", key_of(&second))), Some(damage));
    }
}

#[test]
fn a_finished_games_spare_mends_it_before_the_next_game_takes_the_spare_away() {
    let mut app = app();
    let won = app.win();
    app.disk.put(&key_of(&won), "{");
    app.restart();
    app.play("hhhh", 1);
    assert_eq!(app.all_games()[1], won.game);
}

#[test]
fn an_index_that_is_lost_damaged_or_out_of_date_is_rebuilt_from_the_games() {
    let mut app = app();
    let first = app.play("hhhh", 20);
    let old_index = app.disk.get("library").unwrap();
    app.throw(usize::MAX);
    let later = [1, 2].map(|_| {
        app.now += DAY;
        app.play("hhhh", 20).id
    });
    for index in ["", "[[", "[]", &old_index] {
        app.disk.put("library", index);
        app.restart();
        assert_eq!((app.card_ids(), app.notices()), (vec![later[1], later[0]], vec![]));
        app.send(Command::OpenLibrary);
        assert_eq!(app.card_ids(), [later[1], later[0], first.id]);
    }
}

#[test]
fn a_game_from_a_newer_release_stays_untouched_beside_the_others() {
    let mut app = app();
    let newer = app.play("hhhh", 20);
    app.disk.put(&key_of(&newer), r#"{"version":99}"#);
    app.restart();
    assert_eq!((app.card_ids(), app.notices()), (vec![], vec![Notice::Newer]));
    let own = app.play("hhhh", 20);
    assert_eq!(app.all_games(), [own.game]);
    assert_eq!(app.disk.get(&key_of(&newer)).unwrap(), r#"{"version":99}"#);
}

#[test]
fn while_storage_cannot_be_read_games_are_kept_in_memory_and_nothing_is_overwritten() {
    let mut app = app();
    let before = app.play("hhhh", 20);
    app.disk.is_unreadable.set(true);
    app.restart();
    assert_eq!(app.notices(), [Notice::Unreadable]);
    let meanwhile = app.play("hhhh", 20);
    assert_eq!(app.save_error(), Some(StorageError::Unreadable));
    app.send(Command::Home);
    assert_eq!(app.card_ids(), [meanwhile.id]);
    app.disk.is_unreadable.set(false);
    app.send(Command::StorageChanged);
    app.restart();
    assert_eq!(app.all_games(), [meanwhile.game, before.game]);
}

#[test]
fn a_power_cut_at_any_write_leaves_the_game_at_that_action_or_the_one_before() {
    for changes in 0..40 {
        let mut app = app();
        let other = app.play("hhhh", 20);
        let mut before = app.play("hhhh", 12).game;
        app.disk.changes_left.set(Some(changes));
        while app.disk.changes_left.get() != Some(0) {
            before = app.game().clone().into();
            app.step();
        }
        let game = Rc::new(app.game().clone());
        app.disk.changes_left.set(None);
        app.restart();
        let games = app.all_games();
        assert!([game, before].contains(&games[0]) && games[1] == other.game, "{changes}");
    }
}
