//! Why one move is better than another.

use super::{Language, say};
use crate::coach::Reason;
use crate::game::Lineup;

impl Language {
    /// A sentence for the better move, and one against the other.
    pub fn reason(self, lineup: Lineup<'_>, reason: Reason) -> [String; 2] {
        let of = |colour| self.name(lineup, colour);
        let exposes =
            |hunter, percent: u8| say!(self, AgainstExposes, name = of(hunter), percent = percent);
        match reason {
            Reason::Wins => [say!(self, ReasonWins), say!(self, AgainstWins)],
            Reason::Captures { victim, squares, opens_home } => [
                if opens_home {
                    say!(self, ReasonOpensHome, name = of(victim))
                } else {
                    say!(self, ReasonCaptures, name = of(victim))
                },
                say!(self, AgainstSpares, name = of(victim), count = squares),
            ],
            Reason::Escapes { hunter, percent } => [
                say!(self, ReasonEscapes, name = of(hunter)),
                say!(self, AgainstStays, name = of(hunter), percent = percent),
            ],
            Reason::Avoids { hunter, percent } => {
                [say!(self, ReasonAvoids, name = of(hunter)), exposes(hunter, percent)]
            }
            Reason::LessensRisk { hunter, percents: [own, other] } => [
                say!(self, ReasonLessensRisk, name = of(hunter), percent = own),
                exposes(hunter, other),
            ],
            Reason::RisksLess { hunter, squares: [own, other] } => [
                say!(self, ReasonRisksLess, name = of(hunter), count = own),
                say!(self, AgainstRisksMore, name = of(hunter), count = other),
            ],
            Reason::Chases { prey, percents: [own, other] } => [
                say!(self, ReasonChases, name = of(prey), percent = own),
                say!(self, AgainstChases, name = of(prey), percent = other),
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
