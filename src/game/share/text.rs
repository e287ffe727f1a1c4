//! A game as a text that a person can read: the settings, then a line for each roll.

use super::reader::Reader;
use super::{Fault, MAX_ROLLS, ShareError, VERSION, seat_text, settings};
use crate::game::record::Entry;
use crate::game::{Due, Game};
use crate::rules::{Colour, Move, Progress, Roll};

impl Game {
    /// The game for people to read. `None` until it is closed, since the text holds the key.
    pub fn to_text(&self) -> Option<String> {
        let mut text = format!("Ludo game, format {VERSION}");
        for (name, value) in settings(self)? {
            text += &format!("\n{}: {value}", capitalised(name));
        }
        text += "\n";
        let mut follows_roll = false;
        self.retrace(|then, entry| {
            let colour = capitalised(then.position().turn().name());
            text += &match (entry, then.turn()) {
                (&(Entry::Roll(roll) | Entry::RealRoll(roll)), _) => {
                    let is_pass = then.position().roll(roll).is_ok_and(|it| it.pass().is_some());
                    format!("\n{colour} {roll}{}", if is_pass { ": pass" } else { "" })
                }
                (&Entry::Move(from), Some(turn)) => {
                    let words = turn.find(from).map(move_text).unwrap_or_default();
                    if follows_roll {
                        format!(": {words}")
                    } else {
                        format!("\n{colour} {}: {words}", turn.roll())
                    }
                }
                (Entry::Seat(colour, seat), _) => {
                    format!("\n{}: {}", capitalised(colour.name()), seat_text(seat))
                }
                (Entry::CorrectRoll, _) => "\nCorrect roll".to_owned(),
                (Entry::TakeBack, _) => "\nTake back".to_owned(),
                (Entry::PlayOn, _) => "\nPlay on".to_owned(),
                (Entry::Move(_) | Entry::Close, _) => String::new(),
            };
            follows_roll = matches!(entry, Entry::Roll(_) | Entry::RealRoll(_));
        });
        Some(text + "\nEnd\n")
    }

    /// Reads what [`Game::to_text`] wrote, or a text with a link to a game in it, and checks every
    /// move and roll.
    pub fn from_text(bytes: &[u8]) -> Result<Self, ShareError> {
        if bytes.len() > Self::MAX_SHARED_BYTES {
            return Err(ShareError::TooLarge);
        }
        // A byte-order mark overrides UTF-8.
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        if is_malformed { Err(ShareError::NotText) } else { Self::from_message(&text) }
    }

    /// [`Game::from_text`] for what is already decoded. It links no encoding tables.
    pub(crate) fn from_message(text: &str) -> Result<Self, ShareError> {
        if text.len() > Self::MAX_SHARED_BYTES {
            return Err(ShareError::TooLarge);
        } else if text.contains('\0') {
            return Err(ShareError::NotText);
        }
        let text = text.replace("\r\n", "\n");
        let mut lines = (1..).zip(text.split(['\n', '\r', '\u{2028}', '\u{2029}']));
        match lines.find_map(|(_, line)| version(line)) {
            Some(VERSION) => {}
            Some(newer @ VERSION..) => return Err(ShareError::Newer(newer)),
            _ => {
                let link = text.split_whitespace().find_map(|word| word.split_once("#game="));
                return Self::from_link(&format!("game={}", link.ok_or(ShareError::NotAGame)?.1));
            }
        }
        if lines.clone().filter_map(|(_, line)| roller(&words(line))).nth(MAX_ROLLS).is_some() {
            return Err(ShareError::TooManyRolls);
        }
        let mut reader = Reader::new();
        for (number, line) in lines {
            let words = words(line);
            if words == ["end"] {
                return reader.end();
            }
            read_line(&mut reader, line, &words).map_err(|it| ShareError::InText(number, it))?;
        }
        Err(ShareError::CutShort)
    }
}

fn capitalised(word: &str) -> String {
    word[..1].to_ascii_uppercase() + &word[1..]
}

fn move_text(step: Move) -> String {
    let place = |at: Progress| match at {
        Progress::YARD => "yard".to_owned(),
        Progress::GOAL => "goal".to_owned(),
        _ => at.to_string(),
    };
    let mut text = format!("{} to {}", place(step.from), place(step.to));
    for victim in step.captures.iter() {
        text += &format!(", captures {victim}");
    }
    text
}

/// A line's first words in lower case, without spaces, punctuation or invisible marks. No line of
/// a game that is read by its words has more.
fn words(line: &str) -> Vec<String> {
    let words = line.split(|c: char| c.is_whitespace() || ":,\u{feff}\u{200b}".contains(c));
    words.filter(|word| !word.is_empty()).take(12).map(str::to_ascii_lowercase).collect()
}

/// A chat app may have put the sender's name before the first line.
fn version(line: &str) -> Option<u32> {
    let start = line.to_ascii_lowercase().rfind("ludo")?;
    match &words(&line[start..])[..] {
        [ludo, game, format, number] if [ludo, game, format] == ["ludo", "game", "format"] => {
            number.parse().ok()
        }
        _ => None,
    }
}

fn roller(words: &[String]) -> Option<(Colour, Roll)> {
    Some((words.first()?.parse().ok()?, words.get(1)?.parse().ok()?))
}

fn read_line(reader: &mut Reader, line: &str, words: &[String]) -> Result<(), Fault> {
    if let Some((colour, roll)) = roller(words) {
        return read_turn(reader, colour, roll, &words[2..]);
    }
    match (words.join(" ").as_str(), line.split_once(':')) {
        ("", _) => Ok(()),
        ("correct roll", _) => reader.enter(Entry::CorrectRoll),
        ("take back", _) => reader.enter(Entry::TakeBack),
        ("play on", _) => reader.enter(Entry::PlayOn),
        (_, Some((name, value))) if self::words(name).len() == 1 => reader.set(&words[0], value),
        _ => Err(Fault::unreadable(line)),
    }
}

/// `said` is what follows the roll: nothing if the move comes on a later line.
fn read_turn(
    reader: &mut Reader,
    colour: Colour,
    roll: Roll,
    said: &[String],
) -> Result<(), Fault> {
    let game = reader.game()?;
    match game.due() {
        Due::Nothing => return Err(Fault::NotAllowed),
        _ if game.position().turn() != colour => {
            return Err(Fault::OthersTurn(game.position().turn()));
        }
        Due::Roll => reader.roll(roll)?,
        Due::Move(_) => reader.confirm_roll(roll)?,
    }
    match reader.game()?.turn() {
        None if said == ["pass"] => Ok(()),
        None => Err(Fault::IllegalMove),
        Some(_) if said.is_empty() => Ok(()),
        Some(turn) => {
            // Who is captured may be left out.
            let is_said =
                |&step: &Move| said.len() >= 3 && words(&move_text(step)).starts_with(said);
            let step = turn.moves().find(is_said).ok_or(Fault::IllegalMove)?;
            reader.enter(Entry::Move(step.from))
        }
    }
}
