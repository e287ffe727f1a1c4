//! Sentences for the ear.

use super::{Language, Msg, say};
use crate::game::Lineup;
use crate::rules::{Colour, Colours, Hand, Refusal};
use crate::table::Speech;

impl Language {
    pub fn speech(self, lineup: Lineup<'_>, speech: Speech) -> String {
        // No marks of direction, which some engines stumble over.
        let name = |colour: Colour| self.plain_name(lineup, colour);
        let both = |one: String, other: String| say!(self, Both, one = one, other = other);
        let names = |colours: Colours| colours.iter().map(name).reduce(both).unwrap_or_default();
        let dice = |hand: Hand| {
            hand.thrown().iter().map(|it| it.to_string()).reduce(both).unwrap_or_default()
        };
        // The number comes first, so that it is heard even if the rest is cut off.
        let after_roll =
            |hand: Hand, rest: String| say!(self, VoiceAfterRoll, roll = dice(hand), rest = rest);
        match speech {
            Speech::YourTurn(colour) => say!(self, VoiceYourTurn, name = name(colour)),
            Speech::RollAgain(colour) => say!(self, LineRollAgain, name = name(colour)),
            Speech::Turn(colour) => say!(self, LineTurn, name = name(colour)),
            Speech::Rolled(None, hand) => dice(hand),
            Speech::Rolled(Some(colour), hand) => after_roll(hand, name(colour)),
            Speech::Pick(colour, hand) => {
                let request = say!(self, LinePick, name = name(colour));
                hand.map_or(request.clone(), |hand| after_roll(hand, request))
            }
            Speech::ReachedGoal(colour) => say!(self, VoiceGoal, name = name(colour)),
            Speech::Step(count) => count.to_string(),
            Speech::Captured(colour, victims) => {
                say!(self, NewsCaptured, name = name(colour), victims = names(victims))
            }
            Speech::LostTurn(hand, refusal) => {
                let why = match refusal {
                    Refusal::NeedsSix => self.under(lineup.rules(), Msg::VoiceNeedsSix),
                    Refusal::TooHigh { needs } => say!(self, VoiceTooHigh, needs = needs),
                    Refusal::ThirdSix => say!(self, VoiceThirdSix),
                    _ => say!(self, VoiceBlocked),
                };
                after_roll(hand, why)
            }
            Speech::Won(winners) => {
                say!(self, LineWon, names = names(winners), count = winners.len())
            }
        }
    }

    /// Which of the device's voices, given as their tags, reads this language: one of the device's
    /// own country if there is one, or else of the texts', or else with the plainest tag.
    pub fn voice_among<'a>(
        self,
        tags: impl Iterator<Item = &'a str>,
        on_device: &[String],
    ) -> Option<usize> {
        let primary = |tag: &str| tag.split('-').next().unwrap_or_default().to_lowercase();
        let tags = tags.map(|tag| tag.replace('_', "-")).enumerate();
        let wanted = || on_device.iter().map(String::as_str).chain([self.code()]);
        let rank = |tag: &str| {
            (wanted().position(|it| it.eq_ignore_ascii_case(tag)).unwrap_or(usize::MAX), tag.len())
        };
        tags.filter(|(_, tag)| primary(tag) == primary(self.code()))
            .min_by_key(|(_, tag)| rank(tag))
            .map(|it| it.0)
    }
}
