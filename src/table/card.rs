//! What a move's card shows.

use super::{Choice, Effect, PieceId, Table};
use crate::rules::{Colour, Position, Turn};
use crate::story::hunter;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoveCard {
    pub choice: Choice,
    pub piece: PieceId,
    pub number: u8,
    pub summary: MoveSummary,
    /// Once a hint has been asked for: who could capture the piece where it lands, with one throw.
    pub danger: Option<Colour>,
    pub is_hinted: bool,
    /// It takes another die than the one picked up.
    pub takes_other_die: bool,
    /// How often a landing that this move shares with another was tapped. The card pulses each
    /// time.
    pub pulses: usize,
}

/// The one thing that the card's picture and word say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MoveSummary {
    Does(Effect),
    /// A plain walk out of that colour's reach, and into nobody's.
    Escapes(Colour),
    /// A plain walk with a [`MoveCard::danger`].
    Nears(Colour),
}

impl Table {
    pub(super) fn cards(&self) -> Vec<MoveCard> {
        let (Some(turn), board) = (self.game.turn(), &self.scene.board) else { return Vec::new() };
        let card = |&choice: &Choice| {
            let (step, last) = (choice.step, choice.moves().last()?);
            let after = position_after(&turn, choice);
            let threat = hunter(&after, step.colour, last.to).filter(|_| !after.is_won());
            let danger = threat.filter(|_| self.shows_risks);
            let summary = match (choice.effect, threat) {
                (Effect::Walk, Some(_)) => danger.map(MoveSummary::Nears),
                (Effect::Walk, None) => {
                    hunter(turn.position(), step.colour, step.from).map(MoveSummary::Escapes)
                }
                _ => None,
            };
            let top = board.top_piece(step.colour, step.from)?;
            Some(MoveCard {
                choice,
                piece: top.id,
                number: top.number?,
                summary: summary.unwrap_or(MoveSummary::Does(choice.effect)),
                danger,
                is_hinted: board.hint == Some(step),
                takes_other_die: Some(choice.dice_choice()) != self.chosen_dice(),
                pulses: if self.pulsing.1.contains(&choice) { self.pulsing.0 } else { 0 },
            })
        };
        let mut cards = Vec::from_iter(board.choices.iter().filter_map(card));
        cards.sort_by_key(|card| card.number);
        cards
    }
}

fn position_after(turn: &Turn<'_>, choice: Choice) -> Position {
    let start = (*turn.position(), turn.hand());
    let end = choice.moves().fold(start, |(position, hand), step| {
        let (next, rest) = Turn::new(&position, hand).then(step);
        (next, rest.unwrap_or(hand))
    });
    end.0
}
