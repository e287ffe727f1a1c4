use super::*;
use crate::game::{LinkError, ShareError};

const SHARED: &str = include_str!("../../../tests/saved/shared-v1.link");
/// As the first release with puzzles wrote it.
const PUZZLE: &str = include_str!("../../../tests/saved/puzzle-v4.link").trim_ascii();
const PRACTICE: &str = "position=x,x,3,20/-/x,x,x,33/-_r_0&rules=dice:two&dice=41&seats=h-n-";

/// What is on show, but for the dice key.
fn shown(app: &App) -> String {
    match app.screen() {
        Screen::Table(_) => format!("{:?} {}", app.game().setup(), app.game().position()),
        other => format!("{other:?}"),
    }
}

fn followed(fragment: &str) -> String {
    let mut app = app();
    app.send(Command::FollowLink(fragment.into()));
    shown(&app)
}

fn escaped(link: &str) -> String {
    percent_encoding::utf8_percent_encode(link, percent_encoding::NON_ALPHANUMERIC).to_string()
}

#[test]
fn puzzle_and_practice_links_survive_what_apps_add_to_them() {
    for link in [PUZZLE, PRACTICE] {
        assert!(!followed(link).contains("BadLink"));
        for forwarded in [
            link.replace('&', "&amp;"),
            format!("{link}&fbclid=IwAR0x-_1"),
            format!("{link}?utm_source=chat&utm_medium=share"),
            format!("{link}&utm_source=chat)."),
            escaped(link),
        ] {
            assert_eq!(followed(&forwarded), followed(link), "{forwarded}");
        }
    }
}

#[test]
fn they_open_from_a_pasted_message_and_back_returns_to_all_games() {
    for link in [PUZZLE, PRACTICE] {
        let address = format!("https://example.org/ludo/?utm_source=x#{link}");
        let (start, end) = address.split_at(address.len() - 12);
        for message in [
            link.to_owned(),
            format!("Try this one ({address}), it is hard"),
            format!("Look:\r\n{address}\r\nThanks"),
            format!("> {start}\n> {end}\n\nGood luck"),
            format!("https://example.com/go?q={}&sa=D", escaped(&address)),
        ] {
            let mut app = app();
            app.send(Command::OpenLibrary);
            app.open_shared(&message).expect(&message);
            assert_eq!(shown(&app), followed(link), "{message}");
            app.send(Command::Back);
            assert!(matches!(app.screen(), Screen::Library(_)));
        }
    }
}

#[test]
fn a_mistyped_part_is_named() {
    let (typo, error) = (PUZZLE.replace("dice=", "dise="), LinkError::UnknownPart("dise".into()));
    assert_eq!(followed(&typo), format!("{:?}", Screen::BadLink(error.clone())));
    assert_eq!(app().open_shared(&typo), Err(CommandError::BadLink(error)));
    assert_eq!(app().open_shared("Hello"), Err(CommandError::BadShare(ShareError::NotAGame)));
}

#[test]
fn a_puzzle_link_opens_in_the_language_that_it_asks_for() {
    let mut app = app();
    app.send(Command::FollowLink(format!("{PUZZLE}&amp;lang=th")));
    assert!(matches!(app.screen(), Screen::SharedPuzzle(_)));
    assert_eq!(app.settings().language.as_deref(), Some("th"));
}

#[test]
fn a_file_with_damaged_bytes_is_refused() {
    let text =
        include_str!("../../../tests/saved/shared-v1.txt").replacen("person", "person \u{fffd}", 1);
    let outcome = app().try_to(Command::OpenShared { text, is_from_file: true });
    assert_eq!(outcome, Err(CommandError::BadShare(ShareError::NotText)));
}

#[test]
fn the_notice_of_a_damaged_game_outlasts_the_rematch_of_a_link() {
    let mut app = app();
    let played = app.play("hhhh", 20);
    app.disk.put(&format!("game-{}", played.id), "{");
    app.send(Command::FollowLink(SHARED.into()));
    app.send(Command::Rematch);
    app.send(Command::Home);
    assert_eq!(app.notices(), [Notice::Damaged(Item::Game, Ok(())), Notice::Recovered]);
    app.send(Command::Play);
    assert_eq!(app.notices(), []);
}
