//! A game's entries as one character each, which is how links and saves hold them.

use serde::{Deserialize, Serialize};

use super::reader::{Handover, Reader};
use super::{Fault, Problem, needs_other_die};
use crate::game::record::Entry;
use crate::game::{Game, SaveError, Seat};
use crate::rules::{Colour, Roll};

/// The letter that closes a game.
pub(super) const END: char = 'z';

/// A change of seat has no letter, and so parts the others.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::game) enum Stretch {
    Letters(String),
    Seat(Colour, Seat),
}

/// Letters come first and last, also where there are none.
pub(in crate::game) fn written(game: &Game) -> Vec<Stretch> {
    let (mut stretches, mut letters) = (Vec::new(), String::new());
    game.retrace(|then, entry| match entry {
        Entry::Roll(roll) | Entry::RealRoll(roll) => {
            letters.extend(needs_other_die(then, entry).then_some('o'));
            letters.push((b'0' + roll.pips()).into());
        }
        Entry::Move(_) | Entry::MoveWith(..) => {
            let step = entry.step(then);
            let index = then.turn().and_then(|it| it.moves().position(|it| Some(it) == step));
            letters.extend(index.map(|index| char::from(b'a' + index as u8)));
        }
        Entry::Seat(..) | Entry::TakeOver(..) | Entry::GiveBack(_) => {
            letters.extend(matches!(entry, Entry::TakeOver(..)).then_some('n'));
            letters.extend(matches!(entry, Entry::GiveBack(_)).then_some('v'));
            stretches.push(Stretch::Letters(std::mem::take(&mut letters)));
            stretches.extend(
                entry.seating(then).map(|(colour, seat)| Stretch::Seat(colour, seat.clone())),
            );
        }
        Entry::CorrectRoll => letters.push('r'),
        Entry::TakeBack => letters.push('t'),
        Entry::FinishForUs => letters.push('u'),
        Entry::StopFinishing => letters.push('s'),
        Entry::PlayOn => letters.push('p'),
        Entry::Close => letters.push(END),
    });
    stretches.push(Stretch::Letters(letters));
    stretches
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

/// Plays a save's stretches in the game that it begins with.
pub(in crate::game) fn replay(
    format: u32,
    begun: Game,
    stretches: Vec<Stretch>,
) -> Result<Game, SaveError> {
    let mut reader = Reader::after_settings(format, begun);
    let played = stretches.into_iter().try_for_each(|stretch| match stretch {
        Stretch::Letters(letters) => letters.chars().try_for_each(|it| read(&mut reader, it)),
        Stretch::Seat(colour, seat) => Ok(reader.change_seat(colour, seat)?),
    });
    played.and_then(|()| Ok(reader.into_game()?)).map_err(|problem| match problem {
        Problem::Unknown => SaveError::Newer(format.into()),
        Problem::Fault(fault) => SaveError::Damaged(fault.to_string()),
    })
}
