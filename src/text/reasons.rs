//! Why one move is better than another.

use super::{Language, Msg, say};
use crate::coach::{Comment, Label, Mistake, Odds, Outcome, Reason};
use crate::game::Lineup;

impl Language {
    pub fn outcome(self, outcome: Outcome) -> String {
        self.word(match outcome {
            Outcome::Right => Msg::CoachRight,
            Outcome::Wrong => Msg::CoachWrong,
            Outcome::Shown => Msg::CoachShown,
            Outcome::NoClearBest => Msg::CoachNoBest,
        })
    }

    pub fn label(self, label: Label) -> String {
        self.word(match label {
            Label::Best => Msg::CoachBest,
            Label::Played => Msg::CoachPlayed,
            Label::Tried => Msg::CoachTried,
            Label::Other => Msg::CoachOther,
        })
    }

    pub fn comment(self, lineup: Lineup<'_>, comment: Comment) -> String {
        let [reason, against] = match comment {
            Comment::For(reason) | Comment::Against(reason) => self.reason(lineup, reason),
            Comment::AsGood => return say!(self, CoachAsGood),
            Comment::ThereIsBetter => return say!(self, CoachThereIsBetter),
        };
        if matches!(comment, Comment::For(_)) { reason } else { against }
    }

    pub fn mistake(self, mistake: Mistake) -> String {
        self.word(match mistake {
            Mistake::Danger => Msg::MistakeDanger,
            Mistake::Capture => Msg::MistakeCapture,
            Mistake::Chase => Msg::MistakeChase,
            Mistake::Yard => Msg::MistakeYard,
            Mistake::Blockade => Msg::MistakeBlockade,
            Mistake::Finish => Msg::MistakeFinish,
        })
    }

    /// Such as "3 or 5". The messages take "none" to mean that they should give a percentage.
    fn faces(self, odds: Odds) -> String {
        let faces = Vec::from_iter(
            (1..)
                .zip(odds.faces)
                .filter(|&(_, captures)| captures)
                .map(|(pips, _): (u8, _)| pips.to_string()),
        );
        match &faces[..] {
            [] => "none".to_owned(),
            [only] => only.clone(),
            [earlier @ .., last] => {
                say!(self, Either, one = earlier.join(", "), other = last.clone())
            }
        }
    }
    /// A sentence for the better move, and one against the other.
    fn reason(self, lineup: Lineup<'_>, reason: Reason) -> [String; 2] {
        let of = |colour| self.name(lineup, colour);
        macro_rules! with_odds {
            ($message:ident, $colour:expr, $odds:expr) => {
                say!(
                    self,
                    $message,
                    name = of($colour),
                    faces = self.faces($odds),
                    percent = $odds.percent
                )
            };
        }
        match reason {
            Reason::Wins => [say!(self, ReasonWins), say!(self, AgainstWins)],
            Reason::Captures { victim, opens_home, .. } => [
                if opens_home {
                    say!(self, ReasonOpensHome, name = of(victim))
                } else {
                    say!(self, ReasonCaptures, name = of(victim))
                },
                say!(self, AgainstSpares, name = of(victim)),
            ],
            Reason::Escapes { hunter, odds } => [
                say!(self, ReasonEscapes, name = of(hunter)),
                with_odds!(AgainstExposes, hunter, odds),
            ],
            Reason::Avoids { hunter, odds } => [
                say!(self, ReasonAvoids, name = of(hunter)),
                with_odds!(AgainstExposes, hunter, odds),
            ],
            Reason::LessensRisk { hunter, odds: [own, other] } => [
                with_odds!(ReasonLessensRisk, hunter, own),
                with_odds!(AgainstExposes, hunter, other),
            ],
            Reason::RisksLess { hunter, squares: [own, other] } => [
                say!(self, ReasonRisksLess, name = of(hunter), count = own),
                say!(self, AgainstRisksMore, name = of(hunter), count = other),
            ],
            Reason::Chases { prey, odds: [own, other] } => [
                with_odds!(ReasonChases, prey, own),
                match other.percent {
                    0 => say!(self, AgainstOutOfReach, name = of(prey)),
                    _ => with_odds!(AgainstChases, prey, other),
                },
            ],
            Reason::KeepsDistance { hunter, gap } => [
                say!(self, ReasonKeepsDistance, name = of(hunter)),
                say!(self, AgainstAhead, name = of(hunter), count = gap),
            ],
            Reason::Shelters { pursuers } => {
                [say!(self, ReasonShelters), say!(self, AgainstOpen, count = pursuers)]
            }
            Reason::Hurries => [say!(self, ReasonHurries), say!(self, AgainstIdle)],
            Reason::Follows { prey, gap } => [
                say!(self, ReasonFollows, name = of(prey), count = gap),
                say!(self, AgainstFollows, name = of(prey)),
            ],
            Reason::Blocks { other, gap } => [
                say!(self, ReasonBlocks, name = of(other), count = gap),
                say!(self, AgainstBlocks, name = of(other)),
            ],
            Reason::ComesOut => [say!(self, ReasonOut), say!(self, AgainstOut)],
            Reason::EntersHome => [say!(self, ReasonColumn), say!(self, AgainstColumn)],
            Reason::ReachesGoal => [say!(self, ReasonGoal), say!(self, AgainstGoal)],
            Reason::KeepsMoving { percents: [own, other] } => [
                say!(self, ReasonKeepsMoving, percent = own),
                say!(self, AgainstStuck, percent = other),
            ],
            Reason::WastesLess { squares } => {
                [say!(self, ReasonWastesLess), say!(self, AgainstWastes, count = squares)]
            }
            Reason::BestChance => [say!(self, ReasonNone), say!(self, AgainstNone)],
        }
    }
}
