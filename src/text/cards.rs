//! What the cards of the moves say.

use super::{Language, say};
use crate::game::Game;
use crate::table::{Choice, Effect};

impl Language {
    /// A few words for each of `choices`, which run from the hindmost piece to the foremost. Moves
    /// that do the same are told apart by their pieces.
    pub fn card_labels(self, game: &Game, choices: &[Choice]) -> Vec<String> {
        let effects = Vec::from_iter(choices.iter().map(|&choice| self.effect(game, choice)));
        let label = |(index, effect): (usize, &String)| match choices.len() - index {
            _ if effects.iter().filter(|other| *other == effect).count() == 1 => effect.clone(),
            1 => say!(self, CardFront),
            _ if index == 0 => say!(self, CardBack),
            _ if choices.len() == 3 => say!(self, CardMiddle),
            2 => say!(self, CardSecond),
            _ => say!(self, CardThird),
        };
        effects.iter().enumerate().map(label).collect()
    }

    /// The whole move, for a screen reader. It begins with what the card shows.
    pub fn card_in_full(self, game: &Game, choice: Choice, label: &str) -> String {
        let effect = self.effect(game, choice);
        let (rules, last) = (game.setup().rules, choice.moves().last().unwrap_or(choice.step));
        let [from, to] = [choice.step.from, last.to].map(|at| self.place(rules, at));
        let what = if effect == label { effect } else { format!("{label}, {effect}") };
        let words = say!(self, MoveLabel, effect = what, from = from, to = to);
        if !rules.has_several_dice() {
            return words;
        }
        let dice = self.dice(choice.moves().map(|step| step.roll));
        say!(self, MoveWithDice, words = words, dice = dice)
    }

    fn effect(self, game: &Game, choice: Choice) -> String {
        match choice.effect {
            Effect::Capture => {
                let victim = choice.victims().next_after(choice.step.colour);
                say!(self, EffectCapture, name = self.short_name(game, victim))
            }
            Effect::Goal => say!(self, EffectGoal),
            Effect::Round => say!(self, EffectRound),
            Effect::Bounce => say!(self, EffectBounce),
            Effect::Out => say!(self, EffectOut),
            Effect::HomeColumn => say!(self, EffectColumn),
            Effect::Blockade => say!(self, EffectBlockade),
            Effect::Safe => say!(self, EffectSafe),
            Effect::Walk => say!(self, EffectWalk, steps = choice.walk().count()),
        }
    }
}
