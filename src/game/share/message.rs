//! Finds a shared game, as a text or a link, among whatever else a message says.

use super::lines::{MessageLine, lines, openings};
use super::link::{unbroken, unescaped};
use super::setting::compact;
use super::{FORMAT, Fault, ShareError, parse};
use crate::game::Game;
use crate::rules::Colour;

/// A text's first line, without its spaces and its number.
const TITLE: &str = "ludogame,format";

impl Game {
    /// Reads what [`Game::to_text`] wrote, or a text with a link to a game in it, and checks every
    /// move and roll. The bytes are UTF-8, or UTF-16 with a byte-order mark.
    pub fn from_text(bytes: &[u8]) -> Result<Self, ShareError> {
        if bytes.len() > Self::MAX_SHARED_BYTES {
            return Err(ShareError::TooLarge);
        }
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        Self::from_decoded(&text, is_malformed)
    }

    /// Does the same for a file that is already decoded. `is_malformed` says that some of its bytes
    /// were not valid text.
    pub(crate) fn from_decoded(text: &str, is_malformed: bool) -> Result<Self, ShareError> {
        if text.len() > Self::MAX_SHARED_BYTES {
            return Err(ShareError::TooLarge);
        }
        match Self::from_message(text) {
            // The cut may have gone through a character.
            Err(ShareError::CutShort) => Err(ShareError::CutShort),
            _ if is_malformed => Err(ShareError::NotText),
            result => result,
        }
    }

    fn from_message(message: &str) -> Result<Self, ShareError> {
        if message.contains('\0') {
            return Err(ShareError::NotText);
        }
        let message = message.trim_end_matches(char::REPLACEMENT_CHARACTER);
        let lines = lines(message);
        let titles: Vec<_> = (0..lines.len()).filter_map(|at| after_title(&lines[at..])).collect();
        // A mail's subject may repeat the title.
        match titles.iter().find(|(_, body)| parse::begins_statement(body)).or(titles.first()) {
            Some(&(format @ ..=FORMAT, body)) => parse::read(format, body),
            Some(&(newer, _)) => Err(ShareError::Newer(newer)),
            None => linked_game(message).unwrap_or_else(|| Err(why_no_title(&lines))),
        }
    }
}

/// The format and the rest, if `lines` begin with a title. A chat app may have put the sender's
/// name before it.
fn after_title<'a>(lines: &'a [MessageLine<'a>]) -> Option<(u32, &'a [MessageLine<'a>])> {
    openings(lines).find_map(|(count, opening)| {
        let opening = opening.replace([',', ':'], "");
        let number = opening.rsplit_once(&TITLE.replace(',', ""))?.1;
        let format = number.trim_end_matches(|c: char| !c.is_alphanumeric()).parse().ok()?;
        (format > 0).then_some((format, &lines[count..]))
    })
}

fn why_no_title(lines: &[MessageLine<'_>]) -> ShareError {
    // The lines may have been joined and then wrapped anew, so this looks across them.
    let all: String = lines.iter().map(|line| compact(line.text)).collect();
    let after_title =
        all.split_once(TITLE).map(|(_, rest)| rest).filter(|rest| rest.contains("key:"));
    if let Some(rest) = after_title {
        let next_word = rest.trim_start_matches(|c: char| !c.is_alphabetic());
        let is_joined =
            Colour::ALL.iter().any(|colour| next_word.starts_with(&format!("{colour}:")));
        match lines.iter().find(|line| compact(line.text).contains("format")) {
            Some(line) if !is_joined => {
                ShareError::InText(line.number, Fault::unreadable(line.text))
            }
            _ => ShareError::NoLineBreaks,
        }
    } else if ends_in_title(lines) {
        ShareError::CutShort
    } else {
        ShareError::NotAGame
    }
}

/// Whether the lines end with the start of a title. "Ludo" counts on a line of its own, but after
/// other words only "Ludo game," does.
fn ends_in_title(lines: &[MessageLine<'_>]) -> bool {
    let is_cut_title = |text: &str| {
        (text.len() >= "ludo".len() && TITLE.starts_with(text))
            || ("ludogame,".len()..=TITLE.len()).any(|length| text.ends_with(&TITLE[..length]))
    };
    (lines.len().saturating_sub(3)..lines.len())
        .any(|at| openings(&lines[at..]).last().is_some_and(|(_, text)| is_cut_title(&text)))
}

/// The first link that opens, or what is wrong with the last. An app may show a shortened link
/// before the whole one, or escape it inside the address of a redirect.
fn linked_game(message: &str) -> Option<Result<Game, ShareError>> {
    let mut message = message.to_owned();
    let mut found = None;
    for _ in 0..3 {
        for (index, fragment) in message.split('#').enumerate() {
            let start = unbroken(fragment);
            if start.starts_with("game=") || (index > 0 && start == "game") {
                match Game::from_link(fragment) {
                    Ok(game) => return Some(Ok(game)),
                    refused => found = Some(refused),
                }
            }
        }
        if found.is_some() {
            break;
        }
        message = unescaped(&unbroken(&message));
    }
    found
}
