use super::*;

fn device_with(game: &Game) -> Device {
    let device = Device::default();
    device.open().0.save(game, 0);
    device
}

#[test]
fn a_damaged_save_is_set_aside_each_time_and_the_spare_takes_its_place() {
    let device = device_with(&game(1));
    for (number, damage) in [(1, "{"), (2, "{{")] {
        device.write("game", damage);
        let (games, notices) = device.open();
        assert_eq!(games.in_progress(), Some(&game(1)));
        assert_eq!(notices, [Notice::Damaged(Item::Game, Ok(())), Notice::Recovered]);
        assert_eq!(device.read(&format!("game-damaged-{number}")).unwrap(), damage);
    }
    assert_eq!(device.open().1, []);
}

#[test]
fn a_damaged_spare_is_not_called_a_damaged_game() {
    let device = device_with(&game(1));
    device.write("game-spare", "{");
    let (games, notices) = device.open();
    assert_eq!(
        (games.saved(), notices),
        (Some(&game(1)), vec![Notice::Damaged(Item::Spare, Ok(()))])
    );
}

#[test]
fn a_save_over_a_megabyte_is_set_aside_whole() {
    let device = Device::default();
    device.write("game", &" ".repeat(3_000_000));
    assert_eq!(device.open().1, [Notice::Damaged(Item::OversizedGame, Ok(()))]);
    assert_eq!(device.read("game-damaged-1").unwrap().len(), 3_000_000);
}

#[test]
fn in_full_storage_a_damaged_save_stays_and_saving_begins_once_there_is_room() {
    let device = Device::default();
    device.write("game", "{");
    device.leave_room_for(0);
    let (mut games, notices) = device.open();
    assert_eq!(notices, [Notice::Damaged(Item::Game, Err(StorageError::Full))]);
    games.save(&game(1), 0);
    assert_eq!(
        (games.error(), device.read("game").unwrap()),
        (Some(StorageError::Full), "{".into())
    );
    device.leave_room_for(10_000);
    games.save(&game(1), 0);
    assert_eq!((games.error(), device.open().0.saved()), (None, Some(&game(1))));
    assert_eq!(device.read("game-damaged-1").unwrap(), "{");
}

#[test]
fn a_newer_save_stays_untouched_while_games_are_saved_beside_it() {
    let device = Device::default();
    device.write("game", r#"{"version":99}"#);
    device.open().0.save(&game(1), 0);
    let (games, notices) = device.open();
    assert_eq!((games.saved(), notices), (Some(&game(1)), vec![Notice::Newer]));
    assert_eq!(device.read("game").unwrap(), r#"{"version":99}"#);
}

#[test]
fn a_game_that_could_not_be_read_is_not_overwritten_then_or_later() {
    let device = device_with(&game(1));
    device.0.is_unreadable.set(true);
    let (mut games, notices) = device.open();
    assert_eq!(notices, [Notice::Unreadable]);
    games.save(&game(2), 0);
    assert_eq!(games.error(), Some(StorageError::Unreadable));
    device.0.is_unreadable.set(false);
    games.save(&game(2), 0);
    assert_eq!(
        (games.error(), device.open().0.saved()),
        (Some(StorageError::Occupied), Some(&game(1)))
    );
}

#[test]
fn a_game_that_has_become_readable_is_asked_about_before_a_new_one() {
    let device = device_with(&game(1));
    device.0.is_unreadable.set(true);
    let mut games = device.open().0;
    device.0.is_unreadable.set(false);
    assert_eq!(loss_by(&mut games, &game(2)), Some(Loss::Unfinished));
}

#[test]
fn in_nearly_full_storage_the_spare_makes_room_for_the_past_game() {
    let device = device_with(&game(1));
    device.leave_room_for(300);
    let mut games = device.open().0;
    games.save(&won(1), 5);
    assert_eq!((games.error(), loss_by(&mut games, &game(2))), (None, None));
    games.save(&game(2), 6);
    assert_eq!(device.past(), [PastGame { ended: 5, game: won(1) }]);
}

#[test]
fn a_game_that_could_not_be_archived_is_not_replaced_in_silence_even_after_a_restart() {
    let closed = after(won(1), &[Action::Close]);
    let device = Device::default();
    device.leave_room_for(closed.to_save().len() + 300);
    device.write("game", &game(1).to_save());
    let mut games = device.open().0;
    games.save(&closed, 5);
    for games in [&mut games, &mut device.open().0] {
        assert_eq!(loss_by(games, &game(2)), Some(Loss::NotArchived(StorageError::Full)));
    }
    device.leave_room_for(10_000);
    assert_eq!(loss_by(&mut games, &game(2)), None);
    games.save(&game(2), 6);
    assert_eq!(device.past(), [PastGame { ended: 5, game: closed }]);
}

#[test]
fn a_game_of_format_1_opens() {
    let device = Device::default();
    device.write("game", include_str!("../../../tests/saved/game-v1.json"));
    let (games, notices) = device.open();
    assert_eq!((games.in_progress().unwrap().take_backs_used(), notices), (1, vec![]));
}
