//! Sentences for the ear.

use super::{Language, Msg, say};
use crate::game::Game;
use crate::rules::{Colour, Colours, Hand, Refusal};
use crate::table::Speech;

impl Language {
    pub fn speech(self, game: &Game, speech: Speech) -> String {
        // No marks of direction, which some engines stumble over.
        let name = |colour: Colour| self.plain_name(game, colour);
        let both = |one: String, other: String| say!(self, Both, one = one, other = other);
        let names = |colours: Colours| colours.iter().map(name).reduce(both).unwrap_or_default();
        let dice = |hand: Hand| {
            hand.thrown().iter().map(|it| it.to_string()).reduce(both).unwrap_or_default()
        };
        match speech {
            Speech::YourTurn(colour) => say!(self, VoiceYourTurn, name = name(colour)),
            Speech::RollAgain(colour) => say!(self, LineRollAgain, name = name(colour)),
            Speech::Turn(colour) => say!(self, LineTurn, name = name(colour)),
            Speech::Rolled(None, hand) => dice(hand),
            Speech::Rolled(Some(colour), hand) => {
                say!(self, LineRolled, name = name(colour), roll = dice(hand))
            }
            Speech::Step(count) => count.to_string(),
            Speech::Captured(colour, victims) => {
                say!(self, NewsCaptured, name = name(colour), victims = names(victims))
            }
            Speech::LostTurn(hand, refusal) => {
                let why = match refusal {
                    Refusal::NeedsSix => self.under(game.setup().rules, Msg::VoiceNeedsSix),
                    Refusal::TooHigh { needs } => say!(self, VoiceTooHigh, needs = needs),
                    Refusal::ThirdSix => say!(self, VoiceThirdSix),
                    _ => say!(self, VoiceBlocked),
                };
                say!(self, VoiceLostTurn, roll = dice(hand), why = why)
            }
            Speech::Won(winners) => {
                say!(self, LineWon, names = names(winners), count = winners.len())
            }
        }
    }

    /// Which of the device's voices, given as their languages, reads this one: of the same country
    /// if there is such a voice.
    pub fn voice_among<'a>(self, tags: impl Iterator<Item = &'a str>) -> Option<usize> {
        let primary = |tag: &str| tag.split(['-', '_']).next().unwrap_or_default().to_lowercase();
        let fitting = tags.enumerate().filter(|(_, tag)| primary(tag) == primary(self.code()));
        fitting
            .min_by_key(|(_, tag)| !tag.replace('_', "-").eq_ignore_ascii_case(self.code()))
            .map(|it| it.0)
    }
}
