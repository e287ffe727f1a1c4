//! A game as the fragment of a link: the settings, then a character for each entry.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::letters::{self, END, TurnsPart};
use super::reader::Reader;
use super::setting::{self, Setting, compact, seat_text};
use super::{FORMAT, Fault, MAX_ROLLS, Problem, ShareError};
use crate::game::Game;
use crate::game::name::is_blank;

/// Spaces become plus signs afterwards.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b' ').remove(b'-');

impl Game {
    /// What follows the `#` of a link. `None` until the game is closed, since it holds the key,
    /// and for a game too long for [`Game::from_link`] to read.
    pub fn to_link(&self) -> Option<String> {
        let part = |name: &str, value: &str| {
            format!("&{name}={}", utf8_percent_encode(value, ESCAPED)).replace(' ', "+")
        };
        let mut link = format!("game={FORMAT}");
        setting::written(self)?.iter().for_each(|(name, value)| link += &part(name, value));
        let mut rolls = 0;
        for turns in letters::written(self) {
            link += &match turns {
                TurnsPart::Letters(letters) => {
                    rolls += rolls_in(&letters);
                    part("turns", &letters)
                }
                TurnsPart::Seat(colour, seat) => part(colour.name(), &seat_text(&seat)),
            };
        }
        // A game that has nothing left to play or take back is closed without an entry for it.
        link.extend((!link.ends_with(END)).then_some(END));
        (rolls <= MAX_ROLLS && link.len() <= Self::MAX_SHARED_BYTES).then_some(link)
    }

    /// Reads what [`Game::to_link`] wrote, and checks every move and roll. The link may have been
    /// wrapped, quoted or escaped on its way.
    pub fn from_link(fragment: &str) -> Result<Self, ShareError> {
        if fragment.len() > Self::MAX_SHARED_BYTES {
            return Err(ShareError::TooLarge);
        }
        let mut fragment = fragment.trim_start_matches('#').to_owned();
        // A redirect escapes the whole link, and a second one does so again.
        for _ in 0..2 {
            if !fragment.contains('&') {
                fragment = unescaped(&unbroken(&fragment));
            }
        }
        let parts: Vec<_> = fragment.split('&').map(name_and_value).collect();
        let format = match (parts[0].0.as_str(), unbroken(parts[0].1).parse()) {
            ("game", Ok(format @ 1..=FORMAT)) => format,
            ("game", Ok(newer @ 1..)) => return Err(ShareError::Newer(newer)),
            (name, _) if parts.len() == 1 && !name.is_empty() && "game".starts_with(name) => {
                return Err(ShareError::CutShort);
            }
            _ => return Err(ShareError::InLink(Fault::unreadable(&fragment))),
        };
        let turns = parts.iter().filter(|part| part.0 == "turns");
        let letters: String = turns.map(|part| turn_letters(part.1)).collect();
        if rolls_in(&letters) > MAX_ROLLS {
            return Err(ShareError::TooManyRolls);
        } else if !letters.contains(END) {
            return Err(ShareError::CutShort);
        }
        let reader = read_parts(format, &parts[1..]);
        reader.map_err(|problem| problem.into_error(format, ShareError::InLink))?.end()
    }
}

fn rolls_in(letters: &str) -> usize {
    letters.bytes().filter(u8::is_ascii_digit).count()
}

/// Whether wrapping or quoting may have added this character. A link escapes any that are its own.
pub(super) fn is_break(c: char) -> bool {
    is_blank(c) || ">|".contains(c)
}

pub(super) fn unbroken(text: &str) -> String {
    text.replace(is_break, "")
}

pub(super) fn unescaped(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

fn name_and_value(part: &str) -> (String, &str) {
    let (name, value) = part.split_once('=').unwrap_or((part, ""));
    let name = compact(&unbroken(&unescaped(name)));
    (name.trim_start_matches("amp;").to_owned(), value)
}

/// The letters of a `turns` part, without the prose that may follow a link that was cut.
fn turn_letters(value: &str) -> String {
    let value = unescaped(value);
    let is_turns = |word: &&str| {
        let word = word.split(END).next().unwrap_or_default();
        word.contains(|c: char| c.is_ascii_digit())
            || word.chars().all(|c| "abcdefghnoprstuv".contains(c))
    };
    let mut words = value.split(is_break);
    words.next().into_iter().chain(words.take_while(is_turns)).collect()
}

fn read_parts(format: u32, parts: &[(String, &str)]) -> Result<Reader, Problem> {
    let mut reader = Reader::new(format);
    for (name, value) in parts {
        if name != "turns" {
            let value = unescaped(&unbroken(value).replace('+', " "));
            // Some apps escape the percent signs.
            let escaped_twice = |problem| Setting::parse(name, &unescaped(&value)).or(Err(problem));
            reader.set(Setting::parse(name, &value).or_else(escaped_twice)?)?;
            continue;
        }
        for letter in turn_letters(value).chars() {
            // What follows is not the link's: a full stop, say, from the sentence around it.
            if letter == END {
                return Ok(reader);
            }
            letters::read(&mut reader, letter)?;
        }
    }
    Ok(reader)
}
