//! Shared games after mail and chat apps have had them.

use ludo::game::{Face, Fault, Game, Name, Player, Seat, ShareError};
use ludo::rules::Colour;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::share::{LINK, TEXT, read};
use crate::{key, play_and_close, practice, setup};

fn quoted(text: &str) -> String {
    text.lines().map(|line| format!("> {line}\n")).collect()
}

fn marked(text: &str, before: &str, after: &str) -> String {
    text.lines().map(|line| format!("{before}{line}{after}\n")).collect()
}

/// Breaks lines at the width, wherever that falls.
fn hard_wrapped(text: &str, width: usize) -> String {
    let lines = text.lines().map(|line| line.chars().collect::<Vec<_>>());
    lines
        .map(|line| line.chunks(width).map(|it| String::from_iter(it) + "\n").collect::<String>())
        .collect()
}

/// Breaks lines at spaces only.
fn soft_wrapped(text: &str, width: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for (index, word) in text.lines().flat_map(|line| line.split(' ').enumerate()) {
        match lines.last_mut() {
            Some(line) if index > 0 && line.chars().count() + word.chars().count() < width => {
                *line += &format!(" {word}");
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n")
}

fn with_long_lines(face: Option<Face>) -> Game {
    let mut table = setup("person - easy -");
    table.seats[Colour::Red] =
        Some(Seat::new(Player::Person, Name::clipped("Great Aunt Wilhelmina II")));
    table.seats.0.iter_mut().flatten().for_each(|seat| seat.face = face);
    let rules = "enter=one-or-six blockades=off-stars dead-six=rolls-again head-start=2 to-win=1";
    (table.rules, table.real_die) = (rules.parse().unwrap(), true);
    play_and_close(Game::new(table, key(1)).unwrap(), 1)
}

fn address(link: &str) -> String {
    format!("https://example.org/ludo/#{}", link.trim())
}

#[test]
fn a_text_and_a_link_open_when_wrapped_at_any_width_and_quoted() {
    let from_position = practice("position=x,20,54,56/-/x,x,x,1/-_r_0&dice=6112&rules=to-win:2");
    for game in [
        with_long_lines(None),
        with_long_lines(Some(Face::Elephant)),
        play_and_close(from_position, 0),
        crate::world_share::short_game(),
    ] {
        let link = format!("Our game: {} Good one!", address(&game.to_link().unwrap()));
        for (text, width) in
            (12..=80).flat_map(|width| [(game.to_text().unwrap(), width), (link.clone(), width)])
        {
            for wrapped in [hard_wrapped, soft_wrapped] {
                let plain = wrapped(&text, width);
                for message in [quoted(&quoted(&plain)), wrapped(&quoted(&text), width), plain] {
                    assert!(
                        read(&message).as_ref() == Ok(&game),
                        "{:?}\n{message}",
                        read(&message).err()
                    );
                }
            }
        }
    }
}

#[test]
fn the_samples_open_after_whatever_an_app_does_to_them() {
    let escaped = |text: &str| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string();
    let link = address(LINK);
    let messages = [
        TEXT.replace("End", "End."),
        TEXT.replace("End", "*End!* 🎲"),
        TEXT.replace("pass", "pass."),
        format!("Subject: Ludo game, format 1\n\n```\n{TEXT}```"),
        quoted(TEXT).replace("> ", "\u{200e}>>"),
        marked(TEXT, "\u{200e}", "\u{200e}"),
        marked(TEXT, "\u{200f}", "\u{200e}"),
        marked(TEXT, "", "\u{200f}"),
        marked(&quoted(TEXT), "\u{202a}", "\u{202c}"),
        marked(&hard_wrapped(TEXT, 20), "\u{2068}", "\u{2069}"),
        marked(&hard_wrapped(&link, 60), "\u{202a}", "\u{202c}"),
        hard_wrapped(&quoted(&hard_wrapped(TEXT, 64)), 64),
        hard_wrapped(TEXT, 20).replace('\n', "\r\n"),
        link.replace('&', "&amp;"),
        hard_wrapped(&link.replace('&', "&amp;amp;"), 19),
        hard_wrapped(&link, 76).replace('\n', " "),
        format!("<{link}>"),
        format!("[{}…]({link})", &link[..60]),
        format!("https://example.com/redirect?url={}&from=mail", escaped(&link)),
        link.replace('%', "%25"),
        address(&escaped(LINK.trim())).replace("game%3D", "game="),
        LINK.to_owned(),
    ];
    let game = read(TEXT).unwrap();
    for message in messages {
        assert!(read(&message).as_ref() == Ok(&game), "{:?}\n{message}", read(&message).err());
    }
    assert_eq!(Game::from_link(&LINK.replace('&', "&amp;")), Ok(game));
}

#[test]
fn a_text_whose_line_breaks_became_spaces_is_told_so() {
    let joined = TEXT.replace('\n', " ");
    for message in
        [format!("Look!\n{joined}"), soft_wrapped(&joined, 72), TEXT.replace('\n', ""), joined]
    {
        assert_eq!(read(&message), Err(ShareError::NoLineBreaks));
    }
}

#[test]
fn a_text_with_junk_on_its_lines_is_refused_with_the_line() {
    for junk in [" (edited)\n", "\u{1b}[0m\n\u{1b}[32m"] {
        let refusal = read(&TEXT.replace('\n', junk));
        assert!(matches!(refusal, Err(ShareError::InText(1, _))), "{refusal:?}");
    }
}

#[test]
fn a_wrong_move_in_a_wrapped_and_quoted_text_is_refused_with_its_line() {
    let message = quoted(&hard_wrapped(&TEXT.replacen("yard to 0", "yard to 1", 1), 30));
    let line = 1 + message.lines().position(|line| line.ends_with("yard to 1")).unwrap();
    assert_eq!(read(&message), Err(ShareError::InText(line, Fault::IllegalMove)));
}

#[test]
fn a_text_or_a_link_cut_anywhere_is_cut_short() {
    let short = |bytes: &[u8]| {
        assert_eq!(Game::from_text(bytes), Err(ShareError::CutShort), "{}", bytes.len())
    };
    let text = TEXT.trim().as_bytes();
    ("Ludo".len()..text.len()).for_each(|length| short(&text[..length]));
    let utf16: Vec<u8> =
        format!("\u{feff}{TEXT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    (10..200).for_each(|length| short(&utf16[..length]));

    let link = address(LINK);
    for length in link.find("=1").unwrap()..link.len() {
        short(&link.as_bytes()[..length]);
        assert_eq!(
            Game::from_link(link[..length].split_once('#').unwrap().1),
            Err(ShareError::CutShort)
        );
    }
    short(format!("{}\nWhat an amazing game", &link[..400]).as_bytes());
}
