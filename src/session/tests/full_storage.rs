use super::*;
use crate::store::StorageError::Full;

#[test]
fn in_nearly_full_storage_the_spare_gives_way_to_the_game() {
    let mut app = app();
    app.play("hhhh", 20);
    app.disk.leave_room_for(0);
    let played = app.throw(50);
    assert_eq!((app.save_error(), app.notices()), (None, vec![Notice::WriteFailed(Full)]));
    app.restart();
    assert_eq!(app.cards()[0].game, played.game);
}

#[test]
fn a_game_that_does_not_fit_drops_no_other_and_is_saved_once_the_oldest_are_deleted() {
    let mut app = app();
    let old = Vec::from_iter((0..8).map(|_| app.win().game));
    let unfinished = app.play("hhhh", 12);
    app.send(Command::Home);
    app.disk.overfill();
    app.send(Command::Play);
    let won = app.throw(usize::MAX);
    assert_eq!(app.save_error(), Some(Full));
    assert_eq!(app.second_window().all_games().len(), 9);

    app.disk.leave_room_for(0);
    app.send(Command::OpenLibrary);
    assert_eq!((app.notices(), app.cards()[0].id), (vec![Notice::GameNotSaved(Full)], won.id));
    assert!(app.session.backup().unwrap().contains(&won.game.to_save()[1..]));
    app.send(Command::AskToDeleteOldest);
    assert!(
        matches!(app.dialog(), Some(Dialog::Ask(Question::DeleteOldest(ids))) if ids.len() == 4)
    );
    app.send(Command::Confirm);
    assert_eq!(app.notices(), []);
    app.restart();
    let left = [won.game, unfinished.game].into_iter().chain(old[4..].iter().rev().cloned());
    assert_eq!(app.all_games(), Vec::from_iter(left));
}

#[test]
fn play_keeps_a_game_that_could_not_be_saved() {
    let mut app = app();
    app.disk.overfill();
    let [first, second] = [(); 2].map(|()| app.play("hhhh", 20));
    app.send(Command::Home);
    assert_eq!(app.card_ids(), [second.id, first.id]);
    app.resume(first.id);
    assert_eq!((app.game(), app.save_error()), (&*first.game, Some(Full)));
}

#[test]
fn a_set_that_cannot_be_stored_does_not_show_as_saved() {
    let mut app = app();
    app.save_set("Sundays", "dice=two").unwrap();
    app.disk.overfill();
    let refused = Err(CommandError::SettingsNotSaved(Full));
    assert_eq!(app.save_set("Mondays", "safe=all"), refused);
    assert_eq!(app.dialog(), Some(&Dialog::SaveSet));
    assert_eq!(app.agree_to(Question::ReplaceSet(Name::clipped("Sundays"))), refused);
    assert_eq!(app.sets(), ["Sundays: dice=two"]);
}

#[test]
fn a_setting_that_cannot_be_stored_holds_for_now_and_says_so_until_it_is() {
    let mut app = app();
    app.disk.overfill();
    assert_eq!(app.try_to(Command::SetPlayerCount(2)), Err(CommandError::SettingsNotSaved(Full)));
    assert_eq!(
        (app.settings().setup.seats().len(), app.notices()),
        (2, vec![Notice::SettingsNotSaved(Full)])
    );
    app.disk.leave_room_for(10_000);
    app.send(Command::StorageChanged);
    assert_eq!(app.second_window().settings().setup.seats().len(), 2);
}

#[test]
fn a_key_is_not_shown_while_a_stored_copy_could_be_played_on() {
    let mut app = app();
    app.win();
    app.disk.overfill();
    assert_eq!(app.show_key(), Err(CommandError::KeyNotShown(Full)));
    assert_eq!(app.game().key(), None);
}

#[test]
fn the_key_of_a_game_that_was_never_stored_is_shown() {
    let mut app = app();
    app.disk.overfill();
    app.win();
    app.show_key().unwrap();
    assert!(app.game().is_closed());
    app.disk.leave_room_for(10_000);
    app.send(Command::Home);
    app.send(Command::StorageChanged);
    assert!(app.second_window().all_games()[0].is_closed());
}

#[test]
fn a_damaged_game_that_cannot_be_moved_is_not_written_over() {
    let mut app = app();
    let played = app.play("hhhh", 20);
    let key = format!("game-{}", played.id);
    app.disk.put(&key, "{");
    app.disk.leave_room_for(0);
    app.restart();
    assert!(app.notices().contains(&Notice::Damaged(Item::Game, Err(Full))));
    app.resume(played.id);
    assert_eq!((app.save_error(), app.disk.get(&key).unwrap()), (Some(Full), "{".into()));
    app.disk.leave_room_for(10_000);
    let further = app.throw(1);
    app.restart();
    assert_eq!(app.cards()[0].game, further.game);
    assert_eq!(app.disk.get(&format!("{key}-damaged-1")).unwrap(), "{");
}

#[test]
fn a_game_that_cannot_be_deleted_stays_and_says_so() {
    let mut app = app();
    let won = app.win();
    app.disk.changes_left.set(Some(0));
    app.delete(won.id);
    assert_eq!(
        (app.card_ids(), app.notices()[0]),
        (vec![won.id], Notice::NotDeleted(StorageError::Denied))
    );
}
