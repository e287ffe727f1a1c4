use super::*;

impl App {
    fn rebuild(&mut self) {
        let bookmark = self.bookmark();
        self.restart();
        self.send(Command::ReturnTo(bookmark));
    }

    #[track_caller]
    fn assert_it_comes_back(&mut self) {
        let screens = |app: &App| {
            Vec::from_iter(
                app.stack
                    .screens()
                    .map(|it| (std::mem::discriminant(it), app.game_of(it).cloned())),
            )
        };
        let before = (screens(self), self.card_ids());
        self.rebuild();
        assert_eq!((screens(self), self.card_ids()), before);
    }
}

#[test]
fn a_rebuilt_window_shows_the_same_screen_and_not_the_latest_game() {
    let mut app = app();
    let (won, older) = (app.win(), app.play("hhhh", 20));
    app.play("h-h-", 20);
    let tour = [
        Command::Home,
        Command::OpenLibrary,
        Command::OpenGame(won.id),
        Command::Review,
        Command::Home,
        Command::OpenGame(older.id),
    ];
    for command in tour {
        app.send(command);
        app.assert_it_comes_back();
    }
    assert_eq!(app.throw(1).game, app.all_games()[0], "the table still saves");
}

#[test]
fn a_game_that_was_just_won_comes_back_as_its_result_beneath_its_review() {
    let mut app = app();
    let won = app.win();
    app.send(Command::Review);
    app.rebuild();
    let place = GameRef::Library(won.id);
    assert_eq!(app.screen(), &Screen::Review(place, 0));
    app.send(Command::Back);
    assert_eq!((app.screen(), app.game()), (&Screen::Result(place), &*won.game));
}

#[test]
fn a_shared_game_and_a_practice_board_come_back_without_being_stored() {
    let mut app = app();
    app.open_shared(include_str!("../../../tests/saved/shared-v1.txt")).unwrap();
    app.send(Command::Review);
    app.send(Command::PlayFromHere(7));
    while !app.game().has_begun() {
        app.step();
    }
    assert_eq!(app.depth(), 3);
    app.assert_it_comes_back();
    assert!(app.all_games().is_empty());
}

#[test]
fn a_table_that_was_waiting_behind_a_dialog_comes_back_paused() {
    let mut app = app();
    app.play("h-n-", 5);
    app.send(Command::Open(Dialog::Help));
    app.rebuild();
    assert_eq!(app.dialog(), Some(&Dialog::Pause));
}

#[test]
fn a_bookmark_leads_only_as_far_as_it_still_can() {
    let mut app = app();
    let won = app.win();
    app.send(Command::OpenLibrary);
    app.send(Command::OpenGame(won.id));
    app.send(Command::Review);
    app.second_window().delete(won.id);
    app.rebuild();
    assert!(matches!(app.screen(), Screen::Library(_)));
    app.send(Command::ReturnTo("[{".into()));
    assert_eq!(app.screen(), &Screen::Setup);
}
