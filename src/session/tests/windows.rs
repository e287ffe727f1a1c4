use super::*;

/// Each hears of the other's writes, until neither has more to say.
fn exchange(one: &mut App, other: &mut App) {
    for _ in 0..2 {
        one.send(Command::StorageChanged);
        other.send(Command::StorageChanged);
    }
}

#[test]
fn two_windows_play_two_games() {
    let mut one = app();
    one.play("hhhh", 2);
    let mut other = one.second_window();
    other.play("h-n-", 2);
    exchange(&mut one, &mut other);
    let (first, second) = (one.throw(20), other.throw(20));
    exchange(&mut one, &mut other);
    assert_eq!((one.game(), other.game()), (&*first.game, &*second.game));
    one.restart();
    assert_eq!(one.all_games(), [second.game, first.game]);
}

#[test]
fn resuming_a_game_takes_it_over_and_the_other_window_says_so() {
    let mut one = app();
    let played = one.play("hhhh", 20);
    let mut other = one.second_window();
    exchange(&mut one, &mut other);
    let latest = one.throw(3);
    other.resume(played.id);
    assert_eq!(other.game(), &*latest.game);
    exchange(&mut one, &mut other);
    assert_eq!(
        (one.screen(), one.notices()),
        (&Screen::Setup, vec![Notice::Lost(Lost::TakenOver)])
    );
    assert!(matches!(other.screen(), Screen::Table(_)));
}

#[test]
fn a_window_whose_game_was_deleted_says_so_and_does_not_bring_it_back() {
    for has_heard in [true, false] {
        let mut one = app();
        let played = one.play("hhhh", 20);
        one.second_window().delete(played.id);
        if has_heard {
            one.send(Command::StorageChanged)
        } else {
            _ = one.throw(1)
        }
        assert_eq!((one.notices(), one.all_games()), (vec![Notice::Lost(Lost::Deleted)], vec![]));
    }
}

#[test]
fn a_game_is_saved_anew_if_all_storage_is_cleared_under_it() {
    let mut app = app();
    app.play("hhhh", 20);
    app.disk.all().keys().for_each(|key| app.disk.remove(key).unwrap());
    let played = app.throw(1);
    app.restart();
    assert_eq!(app.all_games(), [played.game]);
}

#[test]
fn a_window_that_has_not_heard_of_a_take_over_writes_nothing_over_it() {
    let mut one = app();
    let played = one.play("hhhh", 20);
    let mut other = one.second_window();
    other.resume(played.id);
    let further = other.throw(10);
    one.throw(1);
    assert_eq!(one.screen(), &Screen::Setup);
    assert_eq!(one.all_games(), [further.game]);
}

#[test]
fn play_keeps_an_unplayed_game_that_is_open_in_another_window() {
    let mut one = app();
    let short = one.play("hhhh", 0);
    one.send(Command::Home);
    one.second_window().resume(short.id);
    one.play("hhhh", 0);
    assert_eq!(one.all_games()[1], short.game);
}

#[test]
fn a_game_whose_key_another_window_has_shown_is_not_played_on() {
    let mut one = app();
    let won = one.win();
    let mut other = one.second_window();
    other.send(Command::OpenGame(won.id));
    other.show_key().unwrap();
    one.send(Command::GoOn(Action::PlayOn));
    assert!(one.game().is_closed());
}

#[test]
fn a_window_with_moves_that_it_could_not_save_plays_on_as_a_second_record() {
    let mut one = app();
    let played = one.play("hhhh", 20);
    one.disk.overfill();
    one.throw(3);
    one.disk.leave_room_for(10_000);
    let mut other = one.second_window();
    other.resume(played.id);
    other.change_seat(Colour::Red, SeatChange::StepOut);
    exchange(&mut one, &mut other);
    let (there, here) = (other.throw(5), one.throw(5));
    assert!(here.id != there.id && one.save_error().is_none());
    one.restart();
    assert_eq!(one.all_games(), [here.game, there.game]);
}

#[test]
fn a_sets_sheet_and_its_question_close_when_another_window_deletes_the_set() {
    let (mut one, name) = (app(), Name::clipped("Sundays"));
    one.save_set("Sundays", "dice=two").unwrap();
    one.send(Command::Open(Dialog::EditSet(name.clone())));
    one.send(Command::Open(Dialog::Ask(Question::DeleteSet(name.clone()))));
    one.second_window().agree_to(Question::DeleteSet(name)).unwrap();
    one.send(Command::StorageChanged);
    assert_eq!((one.dialog(), one.depth()), (Some(&Dialog::Rules), 1));
}
