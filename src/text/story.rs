//! What is told of a finished game.

use super::{Language, say};
use crate::game::{Game, Lineup};
use crate::story::{Highlight, Kind, Note, Story};

impl Language {
    /// A title, and a short sentence.
    pub fn highlight(self, game: &Game, highlight: Highlight) -> [String; 2] {
        let lineup = game.lineup_of(highlight.actors);
        let of = |colour| self.name(lineup, colour);
        let name = of(highlight.who.colour);
        macro_rules! told {
            ($title:ident, $text:ident $(, $variable:ident = $value:expr)*) => {
                [say!(self, $title), say!(self, $text, name = name $(, $variable = $value)*)]
            };
        }
        match highlight.kind {
            Kind::Comeback { percent: Some(percent), .. } => {
                told!(Comeback, ComebackChance, count = percent)
            }
            Kind::Comeback { squares, .. } => told!(Comeback, ComebackText, count = squares),
            Kind::PhotoFinish { rival, squares } => {
                told!(PhotoFinish, PhotoFinishText, other = of(rival), count = squares)
            }
            Kind::LateCapture { victim, .. } => {
                told!(LateCapture, LateCaptureText, other = of(victim))
            }
            Kind::Revenge { victim } => told!(Revenge, RevengeText, other = of(victim)),
            Kind::CaptureSpree { captures } => told!(Spree, SpreeText, count = captures),
            Kind::MostCaptures { captures } => told!(Hunter, HunterText, count = captures),
            Kind::MostSentBack { times } => told!(SentBack, SentBackText, count = times),
            Kind::NeverSentBack { .. } => told!(Flawless, FlawlessText),
            Kind::BlockadeHeld { rolls } => told!(Wall, WallText, count = rolls),
            Kind::NarrowEscape { rolls } => told!(Escape, EscapeText, count = rolls),
            Kind::LongWait { rolls } => told!(LongWait, LongWaitText, count = rolls),
            Kind::MostSixes { sixes } => told!(Sixes, SixesText, count = sixes),

            Kind::BigTurn { squares } => told!(BigTurn, BigTurnText, count = squares),
            Kind::FirstToGoal => told!(FirstIn, FirstInText),

            Kind::ReachedGoal { pieces } => told!(Arrived, ArrivedText, count = pieces),
        }
    }

    pub fn note(self, game: &Game, note: Note) -> String {
        match note {
            Note::FinishedByBot(None) => say!(self, FinishedByBot),
            Note::FinishedByBot(Some(who)) => {
                say!(self, FinishedByBotFor, name = self.isolated(&self.name_of(game, who)))
            }
            Note::WellPlayed(people) if people.len() > 2 => say!(self, WellPlayed),
            Note::WellPlayed(people) => {
                say!(self, WellPlayedBy, names = self.names(game.lineup(), people))
            }
            Note::Story(story) => self.story(game.lineup(), story),
            Note::TakeBacksUsed(count) => say!(self, TakeBacksUsed, count = count),
        }
    }

    /// The game in one sentence.
    pub fn story(self, lineup: Lineup<'_>, story: Story) -> String {
        match story {
            Story::Comeback { percent } => say!(self, StoryComeback, count = percent),
            Story::CloseToTheEnd { rival } => {
                say!(self, StoryClose, other = self.name(lineup, rival))
            }
            Story::LedMostOfTheWay => say!(self, StoryLed),
            Story::LeadChanged { times } => say!(self, StorySwings, count = times),
            Story::WonBy { rival, squares } => {
                say!(self, StoryWonBy, other = self.name(lineup, rival), count = squares)
            }
            Story::Lasted { rolls } => say!(self, StoryLasted, count = rolls),
        }
    }
}
