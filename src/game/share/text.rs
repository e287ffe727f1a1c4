//! A game as a text that a person can read: the settings, then a line for each throw.

use super::lines::lines;
use super::setting::{self, seat_text};
use super::{FORMAT, moves, needs_other_die, parse};
use crate::game::Game;
use crate::game::record::Entry;
use crate::rules::{Colour, Hand};

impl Game {
    /// The game for people to read. `None` until it is closed, since the text holds the key, and
    /// for a game too long for [`Game::from_text`] to read.
    pub fn to_text(&self) -> Option<String> {
        let mut text = format!("Ludo game, format {FORMAT}");
        for (name, value) in setting::written(self)? {
            text += &format!("\n{}: {value}", capitalised(name));
        }
        text += "\n";
        // Whether the last line ends in a roll or a move, so that its throw can go on there.
        let mut is_open = false;
        self.retrace(|then, entry| {
            if needs_other_die(then, entry) {
                text += "\nOther die";
                is_open = false;
            }
            text += &entry_text(then, entry, is_open);
            is_open = entry.roll().is_some() || entry.step(then).is_some();
        });
        text += "\nEnd\n";
        let fits =
            text.len() <= Self::MAX_SHARED_BYTES && !parse::has_too_many_rolls(&lines(&text));
        fits.then_some(text)
    }
}

/// What `entry` adds to the text. `then` stands just before it.
fn entry_text(then: &Game, entry: &Entry, is_open: bool) -> String {
    let colour = capitalised(then.position().turn().name());
    let seat_line = || {
        let line = |(colour, seat): (Colour, _)| {
            format!("\n{}: {}", capitalised(colour.name()), seat_text(seat))
        };
        entry.seating(then).map(line).unwrap_or_default()
    };
    match (entry, then.turn().zip(entry.step(then))) {
        (&(Entry::Roll(roll) | Entry::RealRoll(roll)), _) => {
            let hand = then.hand().map_or(Hand::of(roll), |begun| begun.and(roll));
            let is_pass = then.position().throw(hand).is_ok_and(|turn| turn.pass().is_some());
            let lead = if is_open && then.is_throwing() { "+" } else { &format!("\n{colour} ") };
            format!("{lead}{roll}{}", if is_pass { ": pass" } else { "" })
        }
        (_, Some((turn, step))) => {
            let words = moves::written(&turn, step);
            if !is_open {
                let dice: Vec<_> = turn.hand().left().map(|roll| roll.to_string()).collect();
                format!("\n{colour} {}: {words}", dice.join("+"))
            } else if turn.hand().is_whole() {
                format!(": {words}")
            } else {
                format!(", then {words}")
            }
        }
        (Entry::Seat(..), _) => seat_line(),
        (Entry::TakeOver(..), _) => format!("\nTake over{}", seat_line()),
        (Entry::GiveBack(_), _) => format!("\nGive back{}", seat_line()),
        (Entry::CorrectRoll, _) => "\nCorrect roll".to_owned(),
        (Entry::TakeBack, _) => "\nTake back".to_owned(),
        (Entry::FinishForUs, _) => "\nFinish for us".to_owned(),
        (Entry::StopFinishing, _) => "\nStop finishing".to_owned(),
        (Entry::PlayOn, _) => "\nPlay on".to_owned(),
        (Entry::Move(_) | Entry::MoveWith(..) | Entry::Close, _) => String::new(),
    }
}

fn capitalised(word: &str) -> String {
    word[..1].to_ascii_uppercase() + &word[1..]
}
