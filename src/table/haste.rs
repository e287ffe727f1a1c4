//! Ways to spend less time waiting: hurrying the bots, and running a game to its end.

use std::time::Duration;

use super::turns::Next;
use super::{Beat, Pace, Phase, Purpose, Table};

/// Hurried play is so many times as fast, which still shows each move.
const HURRY: u32 = 3;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Haste {
    None,
    UntilAsked,
    ToTheEnd,
}

impl Table {
    pub fn time(&self, beat: Beat) -> Duration {
        // The news keeps the reason, and nobody is waiting to roll.
        let is_brief = beat == Beat::PersonPasses && self.rolls_itself();
        let time = self.pace().time(if is_brief { Beat::BotPasses } else { beat });
        if self.haste == Haste::None || self.pace() == Pace::Instant { time } else { time / HURRY }
    }

    /// Whether one person is waiting for the bots.
    pub fn can_hurry(&self) -> bool {
        let (people, turn) = (self.people(), self.scene.board.position.turn());
        people.len() == 1
            && !people.contains(turn)
            && self.haste == Haste::None
            && self.is_running()
    }

    /// Hurries play until the person next has to tap.
    pub fn hurry(&mut self) {
        if self.can_hurry() {
            (self.haste, self.shown_until) = (Haste::UntilAsked, Duration::ZERO);
        }
    }

    /// Whether only bots are left, or no piece can meet another any more.
    pub fn can_rush(&self) -> bool {
        let is_race = || !self.game.setup().real_die && self.scene.board.position.is_race();
        self.haste != Haste::ToTheEnd
            && self.is_running()
            && (self.people().is_empty() || is_race())
    }

    /// Runs the game to its end. Expert moves for the people.
    pub fn rush(&mut self) {
        if self.can_rush() {
            self.promised.clear();
            (self.haste, self.next) = (Haste::ToTheEnd, Next::Decide);
            self.let_expert_think();
        }
    }

    pub(super) fn pace(&self) -> Pace {
        let is_skipped = self.haste == Haste::ToTheEnd && self.people().is_empty();
        if is_skipped { Pace::Instant } else { self.options.pace }
    }

    /// Whether people's rolls and forced moves are made for them.
    pub(super) fn rolls_itself(&self) -> bool {
        let is_wanted = self.options.rolls_itself || self.haste == Haste::ToTheEnd;
        is_wanted && self.purpose != Purpose::Example && !self.game.setup().real_die
    }

    fn is_running(&self) -> bool {
        self.phase() != Phase::Over && !self.is_covered
    }
}
