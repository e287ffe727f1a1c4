//! What a person has missed since they last tapped.

use super::{Line, Table};
use crate::rules::{Colour, Move, Progress};

#[derive(Clone, Debug, PartialEq)]
pub struct News {
    /// The captures first, and then the arrivals.
    pub news_items: Vec<NewsItem>,
    /// Why a person lost a turn or had no choice, or a rule that they have just met.
    pub explanation: Option<Line>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NewsItem {
    pub by: Colour,
    /// `None` for an arrival at the goal.
    pub victim: Option<Colour>,
    /// Whom it concerns most: a person who was captured, or else whoever did it.
    pub about: Colour,
}

impl Table {
    /// For the person to play. While a bot plays, it is for whoever holds the device.
    pub fn news(&self) -> News {
        let (log, turn) = (&self.scene.log, self.scene.board.position.turn());
        let reader = Some(turn).filter(|&turn| log.is_person(turn)).or(self.holder());
        let reader = reader.filter(|&reader| self.people().contains(reader));
        let moves = log.news_for(reader.or(self.people().iter().next()));
        let captures = moves.clone().flat_map(|(by, Move { captures, .. })| {
            let about = move |victim| if log.is_person(victim) { victim } else { by };
            captures.iter().map(move |victim| NewsItem {
                by,
                victim: Some(victim),
                about: about(victim),
            })
        });
        let arrivals = moves.filter(|(_, step)| step.to == Progress::GOAL);
        let arrivals = arrivals.map(|(by, _)| NewsItem { by, victim: None, about: by });
        News { news_items: captures.chain(arrivals).collect(), explanation: log.explanation() }
    }

    /// The answer to a tap. Where the dice take the prompt's room, also a prompt that is unusual.
    pub fn remark(&self) -> Option<Line> {
        let is_unusual =
            matches!(self.scene.headline, Line::MustCapture(_) | Line::PickForPartner(_));
        self.scene
            .remark
            .or((is_unusual && !self.held_dice().is_empty()).then_some(self.scene.headline))
    }
}
