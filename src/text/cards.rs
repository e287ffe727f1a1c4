//! What the cards of the moves say.

use super::{Language, Msg, say};
use crate::game::Lineup;
use crate::table::{Effect, MoveCard, MoveSummary};

impl Language {
    /// One word.
    pub fn card_label(self, card: &MoveCard) -> String {
        self.word(match card.summary {
            MoveSummary::Does(Effect::Capture) => Msg::EffectCapture,
            MoveSummary::Does(Effect::Goal) => Msg::EffectGoal,
            MoveSummary::Does(Effect::CountOn) => Msg::EffectCountOn,
            MoveSummary::Does(Effect::Round) => Msg::EffectRound,
            MoveSummary::Does(Effect::Bounce) => Msg::EffectBounce,
            MoveSummary::Does(Effect::Out) => Msg::EffectOut,
            MoveSummary::Does(Effect::HomeColumn) => Msg::EffectColumn,
            MoveSummary::Does(Effect::Blockade) => Msg::EffectBlockade,
            MoveSummary::Does(Effect::Safe) => Msg::EffectSafe,
            MoveSummary::Does(Effect::Walk) => Msg::EffectWalk,
            MoveSummary::Escapes(_) => Msg::EffectEscapes,
            MoveSummary::Nears(_) => Msg::EffectNears,
        })
    }

    /// The whole move, for a screen reader. It begins with the number and the label, and names the
    /// opponent whose face the card shows.
    pub fn card_in_full(self, lineup: Lineup<'_>, card: &MoveCard) -> String {
        let (rules, choice) = (lineup.rules(), card.choice);
        let last = choice.moves().last().unwrap_or(choice.step);
        let [from, to] = [choice.step.from, last.to].map(|at| self.place(rules, at));
        let mut effect = format!("{}, {}", card.number, self.card_label(card));
        match card.summary {
            MoveSummary::Does(Effect::Capture) => {
                effect += &format!(": {}", self.names(lineup, choice.victims()))
            }
            MoveSummary::Escapes(other) => effect += &format!(": {}", self.name(lineup, other)),
            MoveSummary::Does(_) | MoveSummary::Nears(_) => {}
        }
        let mut words = say!(self, MoveLabel, effect = effect, from = from, to = to);
        if rules.has_several_dice() {
            let dice = self.dice(choice.moves().map(|step| step.roll));
            words = say!(self, MoveWithDice, words = words, dice = dice);
        }
        match card.danger {
            Some(other) => {
                format!("{words} {}", say!(self, MoveDanger, name = self.name(lineup, other)))
            }
            None => words,
        }
    }
}
