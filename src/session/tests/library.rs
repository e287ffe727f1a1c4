use super::*;

#[test]
fn a_quick_game_on_tuesday_leaves_mondays_game_alone() {
    let mut app = app();
    let monday = app.play("hhhh", 70);
    app.now += DAY;
    let tuesday = app.play("h-n-", 20);
    app.restart();
    let cards = Vec::from_iter(app.cards().iter().map(|card| (card.id, card.played)));
    assert_eq!(cards, [(tuesday.id, MONDAY + DAY), (monday.id, MONDAY)]);
    app.resume(monday.id);
    assert_eq!(app.game(), &*monday.game);
    app.send(Command::Back);
    assert_eq!((app.card_ids(), app.cards()[1].played), (vec![tuesday.id, monday.id], MONDAY));
    app.resume(monday.id);
    app.throw(1);
    app.send(Command::Back);
    assert_eq!(
        (app.card_ids(), app.cards()[0].played),
        (vec![monday.id, tuesday.id], MONDAY + DAY)
    );
}

#[test]
fn play_replaces_this_windows_last_game_only_if_nobody_has_thrown() {
    for (throws, is_kept) in [(0, false), (1, true)] {
        let mut app = app();
        let first = app.play("hhhh", throws);
        app.play("h-n-", 0);
        app.restart();
        assert_eq!(app.card_ids().contains(&first.id), is_kept, "{throws}");
    }
}

#[test]
fn yesterdays_short_game_outlasts_a_look_at_it_and_a_tap_on_play() {
    let mut app = app();
    let short = app.play("hhhh", 2);
    app.now += DAY;
    app.restart();
    app.resume(short.id);
    app.play("hhhh", 0);
    assert_eq!(app.all_games()[1], short.game);
}

#[test]
fn a_game_that_ended_while_the_app_was_closing_shows_its_result_at_the_next_start_only() {
    for is_played_out_unseen in [false, true] {
        let mut app = app();
        app.send(Command::SetRules(Rules::QUICK));
        let id = app.play("h-n-", 0).id;
        while app.game().due() != Due::Nothing {
            app.step();
        }
        app.set_in_view(false);
        while is_played_out_unseen && app.is_playing() {
            app.step();
        }
        app.restart();
        assert_eq!(app.screen(), &Screen::Result(GameRef::Library(id)));
        app.restart();
        assert_eq!(app.screen(), &Screen::Setup);
    }
}

#[test]
fn the_twenty_first_finished_game_drops_none_even_if_the_clock_goes_back() {
    let mut app = app();
    let mut games = Vec::new();
    for _ in 0..30 {
        app.now -= DAY;
        games.insert(0, app.win().game);
    }
    app.restart();
    assert_eq!(app.card_ids(), []);
    assert_eq!(app.all_games(), games);
}

#[test]
fn a_finished_game_opens_on_its_result_and_can_be_played_on_after_others() {
    let mut app = app();
    let won = app.win();
    app.play("hhhh", 20);
    app.restart();
    app.send(Command::OpenLibrary);
    app.send(Command::OpenGame(won.id));
    assert!(matches!(app.screen(), Screen::Result(_)) && *app.game() == *won.game);
    app.send(Command::GoOn(Action::PlayOn));
    let played_on = app.throw(1);
    app.restart();
    assert_eq!((app.cards()[0].id, &app.cards()[0].game), (won.id, &played_on.game));
    assert_eq!(app.all_games().len(), 2);

    // Its places are still open, so All games leads to the table and not to a podium.
    assert!(!app.cards()[0].is_finished);
    app.send(Command::OpenGame(won.id));
    assert!(matches!(app.screen(), Screen::Table(_)) && *app.game() == *played_on.game);
}

#[test]
fn a_win_that_is_taken_back_is_an_unfinished_game_again() {
    let mut app = app();
    let won = std::iter::repeat_with(|| app.win()).find(|it| it.game.can_take_back()).unwrap();
    app.send(Command::GoOn(Action::TakeBack));
    app.restart();
    assert_eq!((app.card_ids(), app.cards()[0].game.winners().len()), (vec![won.id], 0));
}

#[test]
fn showing_a_key_closes_that_game_for_good_and_moves_no_card() {
    let mut app = app();
    let (won, other) = (app.win(), app.play("hhhh", 20));
    app.send(Command::OpenLibrary);
    app.send(Command::OpenGame(won.id));
    app.now += DAY;
    app.show_key().unwrap();
    app.send(Command::Back);
    assert!(app.game().is_closed());
    app.restart();
    let games = app.all_games();
    assert_eq!(
        (&games[0], games[1].is_closed(), app.cards()[1].played),
        (&other.game, true, MONDAY)
    );
}

#[test]
fn any_game_is_rematched_with_its_people_and_stays() {
    let mut app = app();
    app.send(Command::SetSeat(Colour::Green, person("Mia")));
    app.send(Command::Play);
    let old = app.throw(3);
    app.send(Command::Home);
    app.send(Command::SetPlayerCount(2));
    app.send(Command::OpenLibrary);
    app.send(Command::RematchOf(old.id));
    assert_eq!((app.game().setup(), app.depth()), (&old.game.rematch(), 1));
    assert_eq!(app.game().seat(Colour::Green), Some(&person("Mia")));
    assert_eq!(app.all_games()[1], old.game);
}

#[test]
fn a_deleted_game_leaves_no_copy_and_going_back_from_the_question_keeps_it() {
    let mut app = app();
    let (kept, doomed) = (app.play("hhhh", 20), app.play("hhhh", 20));
    app.send(Command::OpenLibrary);
    app.send(Command::Open(Dialog::Ask(Question::DeleteGame {
        id: doomed.id,
        is_finished: false,
    })));
    app.send(Command::Back);
    app.send(Command::Confirm);
    assert_eq!(app.cards().len(), 2);
    app.delete(doomed.id);
    assert_eq!(app.card_ids(), [kept.id]);
    assert!(!format!("{:?}", app.disk.all()).contains(&doomed.id.to_string()));
}

#[test]
fn only_the_game_at_the_table_has_a_spare() {
    let mut app = app();
    app.play("hhhh", 20);
    let last = app.play("hhhh", 20);
    let spares = app.disk.all().into_keys().filter(|key| key.contains("spare"));
    assert_eq!(Vec::from_iter(spares), [format!("spare-{}", last.id)]);
}

#[test]
fn a_thousand_usual_games_fit_and_cost_no_more_reading_or_writing_than_a_dozen() {
    let costs = [12, 1000].map(|count| {
        let mut app = app();
        assert_eq!(
            app.restore(backup_of((0..count).map(usual_game))).unwrap().games,
            count as usize
        );
        // Safari's 5 MB are two bytes for each character.
        assert!(2 * app.disk.size() < 5_000_000 * 3 / 4, "{}", app.disk.size());
        let id = app.play("hhhh", 1).id;
        let cost_of = |app: &mut App, work: &dyn Fn(&mut App)| {
            let before = (app.disk.reads.get(), app.disk.bytes_written.get());
            work(app);
            (app.disk.reads.get() - before.0, app.disk.bytes_written.get() - before.1)
        };
        let saving = cost_of(&mut app, &|app| _ = app.throw(5));
        let starting = cost_of(&mut app, &App::restart);
        let listing = cost_of(&mut app, &|app| app.send(Command::OpenLibrary));
        assert_eq!(app.cards()[0].id, id);
        [saving, starting, listing]
    });
    assert_eq!(costs[0], costs[1]);
}

#[test]
fn nobody_is_dropped_from_the_people_who_have_played_and_removing_one_asks() {
    let mut app = app();
    for number in 0..20 {
        app.send(Command::SetSeat(Colour::Red, person(&format!("Cousin {number}"))));
        app.send(Command::Play);
        app.send(Command::Back);
    }
    app.send(Command::Open(Dialog::Seat(Colour::Red)));
    app.agree_to(Question::Forget(Name::clipped("Cousin 7"))).unwrap();
    assert_eq!(app.dialog(), Some(&Dialog::Seat(Colour::Red)));
    app.restart();
    let names = Vec::from_iter(app.settings().people.iter().map(|it| it.name.as_str()));
    assert_eq!((names.len(), names[18], names.contains(&"Cousin 7")), (19, "Cousin 0", false));
}
