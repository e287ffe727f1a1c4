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
fn a_window_learns_which_game_another_plays_and_can_take_it_over() {
    let mut one = app();
    one.play("hhhh", 20);
    let played = one.play("hhhh", 20);
    let mut other = one.second_window();
    exchange(&mut one, &mut other);
    assert_eq!(
        Vec::from_iter(other.cards().iter().map(|it| it.is_played_elsewhere)),
        [true, false]
    );
    let latest = one.throw(3);
    other.resume(played.id);
    assert_eq!(other.game(), &*latest.game);
    exchange(&mut one, &mut other);
    assert_eq!((one.screen(), one.cards()[0].is_played_elsewhere), (&Screen::Setup, true));
    assert!(matches!(other.screen(), Screen::Table(_)));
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
fn play_keeps_a_short_game_that_is_open_in_another_window() {
    let mut one = app();
    let short = one.play("hhhh", 2);
    one.send(Command::Home);
    one.second_window().resume(short.id);
    one.play("hhhh", 0);
    assert_eq!(one.all_games()[1], short.game);
}

#[test]
fn a_duplicated_tab_does_not_take_the_firsts_game_for_its_own() {
    let mut one = app();
    let short = one.play("hhhh", 2);
    let memory = Memory(one.window_storage.0.clone());
    let mut copy = App::open(one.disk.clone(), memory.into(), MONDAY, 9);
    exchange(&mut one, &mut copy);
    copy.play("hhhh", 0);
    assert_eq!(copy.all_games()[1], short.game);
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
fn what_one_window_could_not_save_is_kept_beside_what_another_played() {
    let mut one = app();
    let played = one.play("hhhh", 20);
    one.disk.overfill();
    let mut renamed = Game::clone(&played.game);
    renamed.apply(Action::ChangeSeat(Colour::Red, Player::Bot(Level::Easy).into())).unwrap();
    one.send(Command::Save(renamed.clone().into()));
    one.disk.leave_room_for(10_000);
    let mut other = one.second_window();
    other.resume(played.id);
    let further = other.throw(5);
    exchange(&mut one, &mut other);
    one.restart();
    assert_eq!(one.all_games(), [further.game, renamed.into()]);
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
