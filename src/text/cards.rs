//! What the cards of the moves say.

use super::{Language, say};
use crate::game::Lineup;
use crate::table::{Effect, Gist, MoveCard};

impl Language {
    /// A word or two.
    pub fn card_label(self, lineup: Lineup<'_>, card: &MoveCard) -> String {
        match card.gist {
            Gist::Does(Effect::Capture) => {
                say!(self, EffectCapture, name = self.names(lineup, card.choice.victims()))
            }
            Gist::Does(Effect::Goal) => say!(self, EffectGoal),
            Gist::Does(Effect::CountOn) => say!(self, EffectCountOn),
            Gist::Does(Effect::Round) => say!(self, EffectRound),
            Gist::Does(Effect::Bounce) => say!(self, EffectBounce),
            Gist::Does(Effect::Out) => say!(self, EffectOut),
            Gist::Does(Effect::HomeColumn) => say!(self, EffectColumn),
            Gist::Does(Effect::Blockade) => say!(self, EffectBlockade),
            Gist::Does(Effect::Safe) => say!(self, EffectSafe),
            Gist::Does(Effect::Walk) => say!(self, EffectWalk, steps = card.choice.walk().count()),
            Gist::Escapes(other) => say!(self, EffectEscapes, name = self.name(lineup, other)),
            Gist::Nears(other) => say!(self, EffectNears, name = self.name(lineup, other)),
        }
    }

    /// The whole move, for a screen reader. It begins with the label.
    pub fn card_in_full(self, lineup: Lineup<'_>, card: &MoveCard) -> String {
        let (rules, choice) = (lineup.rules(), card.choice);
        let last = choice.moves().last().unwrap_or(choice.step);
        let [from, to] = [choice.step.from, last.to].map(|at| self.place(rules, at));
        let mut words =
            say!(self, MoveLabel, effect = self.card_label(lineup, card), from = from, to = to);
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
