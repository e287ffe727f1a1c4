//! What is said about a game as it goes.

use super::{Language, Msg, say};
use crate::coach::Comment;
use crate::game::Lineup;
use crate::rules::{Colours, Hand, Refusal};
use crate::table::{Choice, Effect, Line, NewsItem, Occasion, Quip, Tip};

impl Language {
    /// A line of the news, which a face stands beside. The roll can be read at that player's seat.
    pub fn news(self, lineup: Lineup<'_>, line: Line) -> String {
        match line {
            Line::Passed(_, _, refusal) => self.refusal(lineup, refusal),
            _ => self.line(lineup, line),
        }
    }

    /// What the tray says in large type. The die beside it or the seat shows the roll.
    pub fn headline(self, lineup: Lineup<'_>, line: Line) -> String {
        let Line::Moved(colour, choice) = line else { return self.line(lineup, line) };
        let name = self.actor_name(lineup, colour);
        match choice.effect {
            Effect::Capture => say!(
                self,
                NewsCaptured,
                name = name,
                victims = self.names(lineup, choice.step.captures)
            ),
            Effect::Goal => say!(self, VoiceGoal, name = name),
            _ => self.line(lineup, line),
        }
    }

    pub fn quip(self, Quip { robot, occasion, is_second }: Quip) -> String {
        let key = format!("{robot}-{}", 1 + usize::from(is_second));
        match occasion {
            Occasion::Captures => say!(self, QuipCaptures, key = key),
            Occasion::IsCaptured => say!(self, QuipCaptured, key = key),
            Occasion::SixAtLast => say!(self, QuipSix, key = key),
        }
    }

    pub fn news_item(self, lineup: Lineup<'_>, news_item: NewsItem) -> String {
        let name = self.actor_name(lineup, news_item.by);
        match news_item.victim {
            Some(victim) => {
                say!(self, NewsCaptured, name = name, victims = self.name(lineup, victim))
            }
            None => say!(self, VoiceGoal, name = name),
        }
    }

    pub(super) fn names(self, lineup: Lineup<'_>, colours: Colours) -> String {
        let both = |one: String, other: String| say!(self, Both, one = one, other = other);
        colours.iter().map(|colour| self.name(lineup, colour)).reduce(both).unwrap_or_default()
    }

    pub fn line(self, lineup: Lineup<'_>, line: Line) -> String {
        let name = match (line, line.colour()) {
            (Line::Placed(..), Some(colour)) => self.name(lineup, colour),
            (_, Some(colour)) => self.actor_name(lineup, colour),
            (_, None) => String::new(),
        };
        let names = |colours: Colours| self.names(lineup, colours);
        let thrown = |hand: Hand| self.dice(hand.thrown().iter().copied());
        let moved = |name: String, hand, Choice { step, effect, .. }| {
            let (roll, effect, victims) = (thrown(hand), effect.name(), names(step.captures));
            say!(self, LineMoved, name = name, roll = roll, effect = effect, victims = victims)
        };
        match line {
            Line::Turn(_) => say!(self, LineTurn, name = name),
            Line::Roll(_) => say!(self, LineRoll, name = name),
            Line::RollAgain(_) => say!(self, LineRollAgain, name = name),
            Line::RollReal(_) => say!(self, LineRollReal, name = name),
            Line::RollNext(_) => say!(self, LineRollNext, name = name),
            Line::TryAgain(_, left) => say!(self, LineTryAgain, name = name, left = left),
            Line::Rolled(_, hand) => say!(self, LineRolled, name = name, roll = thrown(hand)),
            Line::MustCapture(_) => say!(self, LineMustCapture, name = name),
            Line::Pick(..) => say!(self, LinePick, name = name),
            Line::PickForPartner(..) => {
                say!(self, LinePickForPartner, name = name)
            }
            Line::Refused(_, refusal) => self.refusal(lineup, refusal),
            Line::Hint(_, reason) => self.comment(lineup, Comment::For(reason)),
            Line::Forced(_, refusal) => say!(self, LineForced, why = self.refusal(lineup, refusal)),
            Line::NoHint(_) => say!(self, NoNetwork),
            Line::Moved(_, Choice { effect: Effect::Round, .. }) => {
                say!(self, LineWentRound, name = name)
            }
            Line::Moved(_, Choice { effect: Effect::CountOn, .. }) => {
                say!(self, LineCountsOn, name = name)
            }
            Line::Moved(_, Choice { effect: Effect::Bounce, .. }) => {
                say!(self, LineBounced, name = name)
            }
            Line::Moved(_, choice) => moved(name, choice.step.roll.into(), choice),
            Line::Played(_, hand, choice) => moved(name, hand, choice),
            Line::Passed(_, hand, refusal) => {
                let why = self.refusal(lineup, refusal);
                say!(self, LinePassed, name = name, roll = thrown(hand), why = why)
            }
            Line::DiceLost(_, hand) => {
                say!(self, LineDiceLost, name = name, dice = self.dice(hand.left()))
            }
            Line::GateOpened(_) => say!(self, LineGateOpened, name = name),
            Line::Placed(_, place) => say!(self, LinePlaced, name = name, place = place),
            Line::Won(winners) => {
                say!(self, LineWon, names = names(winners), count = winners.len())
            }
            Line::TookBack(_) => say!(self, LineTookBack, name = name),
            Line::Corrected(_) => say!(self, LineCorrected, name = name),
            Line::Finishing => say!(self, LineFinishing),
            Line::PlayedOn => say!(self, LinePlayedOn),
            Line::Tip(_, Tip::Blockade) => say!(self, FirstBlockade),
            Line::Tip(_, Tip::Star) => say!(self, FirstStar),
            Line::Tip(_, Tip::ExactFinish) => say!(self, FirstExactFinish),
        }
    }

    fn refusal(self, lineup: Lineup<'_>, refusal: Refusal) -> String {
        match refusal {
            Refusal::NoSuchPiece | Refusal::NoSuchDie => say!(self, WhyNotYours),
            Refusal::MustCapture => say!(self, WhyMustCapture),
            Refusal::AtGoal => say!(self, WhyAtGoal),
            Refusal::NeedsSix => self.under(lineup.rules(), Msg::WhyNeedsSix),
            Refusal::TooHigh { needs } => say!(self, WhyTooHigh, needs = needs),
            Refusal::Blocked { by, .. } => say!(self, WhyBlocked, name = self.name(lineup, by)),
            Refusal::ThirdSix => self.under(lineup.rules(), Msg::WhyThirdSix),
        }
    }
}
