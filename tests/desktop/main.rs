//! The desktop window under Xvfb, played with real clicks and keys. What it has done is read from
//! its save.
#![cfg(target_os = "linux")]

mod desk;

use std::thread::sleep;
use std::time::Duration;

use desk::Desk;
use ludo::game::{Due, Game};
use rand::rngs::ChaCha20Rng;
use rand::{RngExt, SeedableRng};

/// The rolls and moves, without the bracket that ends their list.
fn entries(game: &Game) -> String {
    let json = serde_json::to_value(game).unwrap()["entries"].to_string();
    json.trim_end_matches(']').to_owned()
}

#[test]
fn the_window_starts_a_game_rolls_and_moves() {
    let desk = Desk::new(r#"{"pace":"instant"}"#);
    let window = desk.launch();
    let opening = desk.repeat_until(|| window.click_main_button(), |_| true);
    assert_eq!(opening.position().to_string(), "x,x,x,x/x,x,x,x/x,x,x,x/x,x,x,x r 0");
    desk.repeat_until(|| window.play(), |game| entries(game).matches("move").count() >= 5);
}

#[test]
fn a_window_killed_at_any_moment_resumes_the_same_game() {
    let desk = Desk::new(r#"{"pace":"instant","plays_forced_moves":false}"#);
    let mut rng = ChaCha20Rng::seed_from_u64(9);
    let mut last: Option<Game> = None;
    for _ in 0..12 {
        let window = desk.launch();
        let claim = desk.file("playing");
        desk.repeat_until(|| window.click_main_button(), |_| desk.file("playing") != claim);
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
