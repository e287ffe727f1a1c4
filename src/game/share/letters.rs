//! A game's entries as one character each, which is how links and saves hold them.

use serde::{Deserialize, Serialize};

use super::reader::{Handover, Reader};
use super::{Fault, Problem, needs_other_die};
use crate::game::record::Entry;
use crate::game::{Game, SaveError, Seat};
use crate::rules::{Colour, Roll};

/// The letter that closes a game.
pub(super) const END: char = 'z';

/// A part of a game's turns. Rolls and moves are letters, but a change of seat is written out
/// between them.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::game) enum TurnsPart {
    Letters(String),
    Seat(Colour, Seat),
}

/// The parts of a game's turns. The first and the last are always `Letters`, which may be empty.
pub(in crate::game) fn written(game: &Game) -> Vec<TurnsPart> {
    let (mut parts, mut letters) = (Vec::new(), String::new());
    game.retrace(|then, entry| match entry {
        Entry::Roll(roll) | Entry::RealRoll(roll) => {
            letters.extend(needs_other_die(then, entry).then_some('o'));
            letters.push((b'0' + roll.pips()).into());
        }
        Entry::Move(_) | Entry::MoveWith(..) => {
            let step = entry.step(then);
            let index =
                then.turn().and_then(|turn| turn.moves().position(|legal| Some(legal) == step));
            letters.extend(index.map(|index| char::from(b'a' + index as u8)));
        }
        Entry::Seat(..) | Entry::TakeOver(..) | Entry::GiveBack(_) => {
            letters.extend(matches!(entry, Entry::TakeOver(..)).then_some('n'));
            letters.extend(matches!(entry, Entry::GiveBack(_)).then_some('v'));
            parts.push(TurnsPart::Letters(std::mem::take(&mut letters)));
            parts.extend(
                entry.seating(then).map(|(colour, seat)| TurnsPart::Seat(colour, seat.clone())),
            );
        }
        Entry::CorrectRoll => letters.push('r'),
        Entry::TakeBack => letters.push('t'),
        Entry::FinishForUs => letters.push('u'),
        Entry::StopFinishing => letters.push('s'),
        Entry::PlayOn => letters.push('p'),
        Entry::Close => letters.push(END),
    });
    parts.push(TurnsPart::Letters(letters));
    parts
}

pub(super) fn read(reader: &mut Reader, letter: char) -> Result<(), Problem> {
    Ok(match letter {
        '1'..='6' => reader.roll(Roll::ALL[letter as usize - '1' as usize]),
        'a'..='h' => {
            let index = letter as usize - 'a' as usize;
            let step = reader.game()?.turn().and_then(|turn| turn.moves().nth(index));
            reader.play(step)
        }
        'n' => reader.announce(Handover::TakeOver),
        'v' => reader.announce(Handover::GiveBack),
        'o' => reader.use_other_die(),
        'r' => reader.enter(Entry::CorrectRoll),
        't' => reader.enter(Entry::TakeBack),
        'u' => reader.enter(Entry::FinishForUs),
        's' => reader.enter(Entry::StopFinishing),
        'p' => reader.enter(Entry::PlayOn),
        END => reader.enter(Entry::Close),
        _ if letter.is_ascii_lowercase() => return Err(Problem::Unknown),
        _ => Err(Fault::unreadable(&letter.to_string())),
    }?)
}

/// Plays a save's turns, starting from the game as it was set up.
pub(in crate::game) fn replay(
    format: u32,
    begun: Game,
    parts: Vec<TurnsPart>,
) -> Result<Game, SaveError> {
    let mut reader = Reader::after_settings(format, begun);
    let played = parts.into_iter().try_for_each(|part| match part {
        TurnsPart::Letters(letters) => letters.chars().try_for_each(|it| read(&mut reader, it)),
        TurnsPart::Seat(colour, seat) => Ok(reader.change_seat(colour, seat)?),
    });
    played.and_then(|()| Ok(reader.into_game()?)).map_err(|problem| match problem {
        Problem::Unknown => SaveError::Newer(format.into()),
        Problem::Fault(fault) => SaveError::Damaged(fault.to_string()),
    })
}
