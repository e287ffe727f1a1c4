//! A game as a text that a person can read: the settings, then a line for each roll.

use super::setting::{self, seat_text};
use super::{lowest_format, needs_other_die};
use crate::game::Game;
use crate::game::record::Entry;
use crate::rules::{Move, Progress};

impl Game {
    /// The game for people to read. `None` until it is closed, since the text holds the key.
    pub fn to_text(&self) -> Option<String> {
        let (settings, format) = (setting::written(self)?, lowest_format(self));
        let mut text = format!("Ludo game, format {format}");
        for (name, value) in settings {
            text += &format!("\n{}: {value}", capitalised(name));
        }
        text += "\n";
        let mut follows_roll = false;
        self.retrace(|then, entry| {
            let colour = capitalised(then.position().turn().name());
            if needs_other_die(format, then, entry) {
                text += "\nOther die";
            }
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
                (Entry::Move(_) | Entry::MoveWith(..) | Entry::Close, _) => String::new(),
            };
            follows_roll = entry.roll().is_some();
        });
        Some(text + "\nEnd\n")
    }
}

fn capitalised(word: &str) -> String {
    word[..1].to_ascii_uppercase() + &word[1..]
}

pub(super) fn move_text(step: Move) -> String {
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
