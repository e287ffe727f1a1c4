//! The desktop window under Xvfb, played with real keys. What it has done is read from
//! its save.
#![cfg(target_os = "linux")]

mod desk;

use std::thread::sleep;
use std::time::Duration;

use desk::{Desk, Window, eventually};
use ludo::game::{Due, Game, Player};
use rand::rngs::ChaCha20Rng;
use rand::{RngExt, SeedableRng};
use serde_json::json;

const WAITS_FOR_EVERY_PICK: &str = r#"{"pace":"instant","plays_forced_moves":false}"#;

/// The rolls and moves, without the bracket that ends their list.
fn entries(game: &Game) -> String {
    let json = serde_json::to_value(game).unwrap()["entries"].to_string();
    json.trim_end_matches(']').to_owned()
}

#[test]
fn the_window_plays_a_whole_game() {
    let desk =
        Desk::new(r#"{"pace":"instant","setup":{"rules":"finish=any head-start=2 to-win=1"}}"#);
    let window = desk.launch();
    let opening = desk.repeat_until(|| window.press_main_button(), |_| true);
    assert_eq!(opening.position().to_string(), "x,x,0,0/x,x,0,0/x,x,0,0/x,x,0,0 r 0");
    desk.repeat_until(|| window.play(), |game| game.due() == Due::Nothing);
}

#[test]
fn a_window_killed_at_any_moment_resumes_the_same_game() {
    let desk = Desk::new(WAITS_FOR_EVERY_PICK);
    let mut rng = ChaCha20Rng::seed_from_u64(9);
    let mut last: Option<Game> = None;
    for _ in 0..6 {
        let window = desk.launch();
        let claim = desk.entry();
        desk.repeat_until(|| window.press_main_button(), |_| desk.entry() != claim);
        let before = last.as_ref().map(entries).unwrap_or_default();
        let seen =
            desk.repeat_until(|| window.play(), |game| entries(game).len() > before.len() + 1);
        if let Some(last) = &last {
            assert_eq!(seen.fingerprint(), last.fingerprint());
            assert!(entries(&seen).starts_with(&before));
            // A roll that was showing is still the roll.
            let is_move_next = entries(&seen)[before.len()..].starts_with(r#",{"move""#);
            assert_eq!(is_move_next, matches!(last.due(), Due::Move(_)));
        }
        window.play();
        sleep(Duration::from_micros(rng.random_range(0..30_000)));
        window.kill();
        last = Some(desk.saved().expect("the save is whole"));
        assert!(entries(last.as_ref().unwrap()).starts_with(&entries(&seen)));
    }
}

/// Starts a game, and plays until a person has rolled and has yet to pick a move.
fn play_until_a_pick(desk: &Desk, window: &Window) -> Game {
    desk.repeat_until(|| window.press_main_button(), |_| true);
    desk.repeat_until(|| window.press("x space"), is_a_persons_pick)
}

fn is_a_persons_pick(game: &Game) -> bool {
    matches!(game.due(), Due::Move(_)) && game.player() == Player::Person
}

/// The key 1 does nothing unless the board is on show with the moves of the roll.
fn assert_the_roll_is_on_show(desk: &Desk, window: &Window, before: &Game) {
    assert_eq!(entries(&desk.saved().unwrap()), entries(before));
    let after = desk.repeat_until(|| window.press("x 1"), |game| entries(game) != entries(before));
    assert!(entries(&after).starts_with(&format!(r#"{},{{"move""#, entries(before))));
}

#[test]
fn a_window_that_loses_its_web_process_shows_the_same_roll_again() {
    let desk = Desk::new(WAITS_FOR_EVERY_PICK);
    let window = desk.launch();
    window.resize(900, 640);
    let waiting = play_until_a_pick(&desk, &window);
    for _ in 0..2 {
        window.lose_web_process();
    }
    assert_the_roll_is_on_show(&desk, &window, &waiting);
    assert_eq!(window.size(), "900x640");
    assert_eq!(window.screens_drawn(), 3, "a sound window is left alone");
}

#[test]
fn bots_play_on_when_the_web_process_is_lost_in_mid_move() {
    let bots =
        ["red", "green", "yellow", "blue"].map(|it| json!([it, {"player": "normal", "name": ""}]));
    let setup = json!({"rows": bots, "count": 4, "rules": "head-start=4"});
    let desk = Desk::new(&json!({"pace": "brisk", "setup": setup}).to_string());
    let window = desk.launch();
    let moves = |game: &Game| entries(game).matches("move").count();
    desk.repeat_until(|| window.press_main_button(), |_| true);
    let before = desk.repeat_until(|| (), |game| moves(game) > 0);
    window.lose_web_process();
    let rebuilt = desk.saved().unwrap();
    let after = desk.repeat_until(|| (), |game| moves(game) > moves(&rebuilt) + 1);
    assert!(entries(&after).starts_with(&entries(&before)));
}

#[test]
fn an_app_that_android_ended_and_restored_shows_the_same_roll_again() {
    let desk = Desk::new(WAITS_FOR_EVERY_PICK);
    let waiting = play_until_a_pick(&desk, &desk.launch());
    let bookmark = json!([{"table": {"library": &waiting.fingerprint()[..16]}}]);
    let window = desk.launch_with(&[("LUDO_RESTORED", &bookmark.to_string())]);
    assert_the_roll_is_on_show(&desk, &window, &waiting);
}

#[test]
fn a_backup_from_one_desk_is_restored_on_another() {
    let (old, new) = (Desk::new(WAITS_FOR_EVERY_PICK), Desk::new("{}"));
    let game = play_until_a_pick(&old, &old.launch());
    let window = old.launch();
    window.open_the_library();
    window.tab_to("backup");
    // The second is numbered, and does not replace the first.
    let [_, backup] = [".json", " (2).json"].map(|ending| {
        window.press("Return");
        eventually(|| {
            old.download(|name| name.starts_with("ludo-backup-") && name.ends_with(ending))
        })
    });

    let window = new.launch();
    window.open_the_library();
    window.tab_to("restore");
    window.press("space");
    new.pick(&backup);
    assert_eq!(eventually(|| new.saved()), game);
}

#[test]
fn a_window_that_loses_its_web_process_in_the_library_returns_to_the_library() {
    let desk = Desk::new(WAITS_FOR_EVERY_PICK);
    play_until_a_pick(&desk, &desk.launch());
    let untouched = desk.entry();
    let window = desk.launch();
    window.open_the_library();
    window.lose_web_process();
    // No other screen has this button.
    window.tab_to("backup");
    assert_eq!(desk.entry(), untouched);
}

#[test]
fn a_crash_is_explained_in_the_chosen_language_and_leads_to_the_first_screen() {
    let desk = Desk::new(r#"{"language":"de","pace":"instant","plays_forced_moves":false}"#);
    let window = desk.launch();
    play_until_a_pick(&desk, &window);
    let words = eventually(|| {
        window.press("ctrl+F9");
        desk.logged("Ludo has crashed, and says")
    });
    assert!(words.contains("Etwas ist schiefgegangen") && words.contains("Erneut"), "{words}");
    let untouched = desk.entry();
    window.press("Return");
    window.wait_for_screens(2);
    assert_eq!(desk.entry(), untouched, "the game is not resumed by itself");
    desk.repeat_until(|| window.press_main_button(), |_| desk.entry() != untouched);
}

#[test]
fn only_a_text_field_has_the_menu_with_paste() {
    let desk = Desk::new("{}");
    let window = desk.launch();
    window.right_click(3, 3);
    // The keys reach the page, which an open menu would not let them.
    window.open_the_library();
    assert!(!desk.has_menu_open());
    window.tab_to("summary");
    window.press("Return");
    window.tab_to("textarea");
    window.press("Menu");
    eventually(|| desk.has_menu_open().then_some(()));
}
