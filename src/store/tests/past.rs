use super::*;

#[test]
fn a_game_is_a_past_game_from_its_win_and_is_not_offered_to_resume() {
    let device = Device::default();
    device.open().0.save(&won(1), 500);
    assert_eq!(device.past(), [PastGame { ended: 500, game: won(1) }]);
    assert!(device.open().0.in_progress().is_none() && device.past()[0].game.can_play_on());
}

#[test]
fn playing_on_updates_the_entry_and_keeps_its_date_even_after_another_game() {
    let device = Device::default();
    let mut games = device.open().0;
    games.save(&won(1), 500);
    assert_eq!(loss_by(&mut games, &game(2)), None);
    games.save(&game(2), 600);
    let played_on = after(games.latest(&game(1)).unwrap(), &[Action::PlayOn, Action::Roll]);
    assert_eq!(loss_by(&mut games, &played_on), Some(Loss::Unfinished));
    games.save(&played_on, 700);
    assert_eq!(device.open().0.in_progress(), Some(&played_on));
    assert_eq!(device.past(), [PastGame { ended: 500, game: played_on }]);
}

#[test]
fn a_win_that_is_taken_back_leaves_the_library() {
    let device = Device::default();
    let mut games = device.open().0;
    games.save(&won(1), 500);
    games.save(&after(won(1), &[Action::TakeBack]), 501);
    assert_eq!(device.past(), []);
}

#[test]
fn showing_a_library_key_leaves_the_game_in_progress_alone() {
    let device = Device::default();
    let mut games = device.open().0;
    games.save(&won(1), 500);
    games.save(&game(2), 600);
    games.update(&after(won(1), &[Action::Close]), 700);
    assert!(device.past()[0].game.is_closed());
    assert_eq!(device.open().0.in_progress(), Some(&game(2)));
}

#[test]
fn a_won_game_that_format_1_had_yet_to_archive_joins_the_library() {
    let device = Device::default();
    device.write("game", &won(1).to_save());
    device.open().0.save(&game(2), 0);
    assert_eq!(device.past()[0].game, won(1));
}

#[test]
fn a_deleted_game_leaves_no_copy_and_its_neighbours_stay() {
    let device = Device::default();
    let mut games = device.open().0;
    (1..=3).for_each(|seed| games.save(&won(seed), 0));
    games.delete(&won(3)).unwrap();
    games.delete(&won(3)).unwrap();
    assert_eq!(Vec::from_iter(device.0.texts.borrow().keys()), ["past-1", "past-2"]);
}

#[test]
fn the_last_twenty_stay_even_if_the_clock_goes_back() {
    let device = Device::default();
    let mut games = device.open().0;
    (0..23).for_each(|seed| games.save(&won(seed), 1000 - u64::from(seed)));
    games.delete(&won(5)).unwrap();
    games.save(&won(23), 0);
    let expected = (3..24).rev().filter(|&seed| seed != 5).map(won);
    assert!(device.past().into_iter().map(|past| past.game).eq(expected));
}

#[test]
fn no_damaged_or_newer_past_game_is_overwritten() {
    let device = Device::default();
    device.write("past-1", "{");
    device.write("past-2", r#"{"ended":1,"version":99}"#);
    let mut games = device.open().0;
    (0..25).for_each(|seed| games.save(&won(seed), 100));
    assert!(device.past().into_iter().map(|past| past.game).eq((6..25).rev().map(won)));
    assert_eq!(device.read("past-1-damaged-1").unwrap(), "{");
    assert_eq!(device.read("past-2").unwrap(), r#"{"ended":1,"version":99}"#);
}

#[test]
fn a_past_game_of_format_1_opens() {
    let device = Device::default();
    device.write("past-1", include_str!("../../../tests/saved/past-v1.json"));
    let game = Game::from_text(include_bytes!("../../../tests/saved/shared-v1.txt")).unwrap();
    assert_eq!(device.past(), [PastGame { ended: 1_798_171_508, game }]);
}

#[test]
fn a_past_game_without_a_date_does_not_pass_for_a_free_slot() {
    let device = Device::default();
    device.write("past-1", &won(1).to_save());
    device.open().0.save(&won(2), 100);
    assert_eq!(device.past().len(), 2);
}
