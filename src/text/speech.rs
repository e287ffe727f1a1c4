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

    /// Which of the device's voices, each an id and a tag, reads this language: one of the device's
    /// own country if there is one, or else of the texts', or else with the plainest tag.
    pub fn voice_among<'a>(
        self,
        voices: impl Iterator<Item = (&'a str, &'a str)>,
        on_device: &[String],
    ) -> Option<&'a str> {
        let plain = |text: &str| text.replace('_', "-").to_lowercase();
        let primary = |tag: &str| plain(tag).split('-').next().unwrap_or_default().to_owned();
        let codes = format!("{} {}", primary(self.code()), say!(self, VoiceLanguages));
        let wanted =
            Vec::from_iter(on_device.iter().map(String::as_str).chain([self.code()]).map(plain));
        // Samsung's tags lack the country, but its ids begin with a whole tag.
        let rank = |&(id, tag): &(&str, &str)| {
            let is_it = |wanted: &String| {
                plain(tag) == *wanted
                    || (wanted.contains('-') && plain(id).starts_with(&format!("{wanted}-smt")))
            };
            (wanted.iter().position(is_it).unwrap_or(usize::MAX), tag.len())
        };
        voices
            .filter(|(_, tag)| codes.split(' ').any(|code| code == primary(tag)))
            .min_by_key(rank)
            .map(|(id, _)| id)
    }
}
