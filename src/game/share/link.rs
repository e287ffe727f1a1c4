//! A game as the fragment of a link: the settings, then a character for each entry.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::reader::Reader;
use super::{Fault, MAX_ROLLS, ShareError, VERSION, seat_text, settings};
use crate::game::Game;
use crate::game::record::Entry;
use crate::rules::Roll;

/// Spaces become plus signs afterwards.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b' ').remove(b'-');

impl Game {
    /// What follows the `#` of a link. `None` until the game is closed, since it holds the key.
    pub fn to_link(&self) -> Option<String> {
        let part = |name: &str, value: &str| {
            format!("&{name}={}", utf8_percent_encode(value, ESCAPED)).replace(' ', "+")
        };
        let mut link = format!("game={VERSION}");
        settings(self)?.iter().for_each(|(name, value)| link += &part(name, value));
        link += "&turns=";
        self.retrace(|then, entry| match entry {
            Entry::Roll(roll) | Entry::RealRoll(roll) => link.push((b'0' + roll.pips()).into()),
            Entry::Move(from) => {
                let index = then.turn().and_then(|it| it.moves().position(|it| it.from == *from));
                link.extend(index.map(|index| char::from(b'a' + index as u8)));
            }
            Entry::Seat(colour, seat) => {
                link += &(part(colour.name(), &seat_text(seat)) + "&turns=")
            }
            Entry::CorrectRoll => link.push('r'),
            Entry::TakeBack => link.push('t'),
            Entry::PlayOn => link.push('p'),
            Entry::Close => {}
        });
        Some(link + "z")
    }

    /// Reads what [`Game::to_link`] wrote, and checks every move and roll.
    pub fn from_link(fragment: &str) -> Result<Self, ShareError> {
        if fragment.len() > Self::MAX_SHARED_BYTES {
            return Err(ShareError::TooLarge);
        }
        let parts = fragment.trim_start_matches('#').split('&');
        let mut parts = parts.map(|part| part.split_once('=').unwrap_or((part, "")));
        match parts.next().map(|(name, value)| (name, value.parse())) {
            Some(("game", Ok(VERSION))) => {}
            Some(("game", Ok(newer @ VERSION..))) => return Err(ShareError::Newer(newer)),
            _ => return Err(ShareError::InLink(Fault::unreadable(fragment))),
        }
        let turns = || parts.clone().filter(|part| part.0 == "turns").flat_map(|it| it.1.bytes());
        if turns().filter(u8::is_ascii_digit).count() > MAX_ROLLS {
            return Err(ShareError::TooManyRolls);
        } else if !turns().any(|letter| letter == b'z') {
            return Err(ShareError::CutShort);
        }

        let mut reader = Reader::new();
        for (name, value) in parts {
            if name != "turns" {
                let value = value.replace('+', " ");
                let value = percent_decode_str(&value).decode_utf8_lossy();
                reader.set(name, &value).map_err(ShareError::InLink)?;
                continue;
            }
            for letter in value.chars() {
                // What follows is not the link's: a full stop, say, from the sentence around it.
                if letter == 'z' {
                    return reader.end();
                }
                read_entry(&mut reader, letter).map_err(ShareError::InLink)?;
            }
        }
        Err(ShareError::CutShort)
    }
}

fn read_entry(reader: &mut Reader, letter: char) -> Result<(), Fault> {
    match letter {
        '1'..='6' => reader.roll(Roll::ALL[letter as usize - '1' as usize]),
        'a'..='d' => {
            let index = letter as usize - 'a' as usize;
            let step = reader.game()?.turn().and_then(|turn| turn.moves().nth(index));
            reader.enter(Entry::Move(step.ok_or(Fault::IllegalMove)?.from))
        }
        'r' => reader.enter(Entry::CorrectRoll),
        't' => reader.enter(Entry::TakeBack),
        'p' => reader.enter(Entry::PlayOn),
        _ => Err(Fault::unreadable(&letter.to_string())),
    }
}
