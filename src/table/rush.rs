//! Running a game to its end, and rolling for people.

use std::time::Duration;

use super::{Beat, Pace, Phase, Purpose, State, Table};

/// A rushed game is so many times as fast, which still shows each move.
const RUSH: u32 = 3;

impl Table {
    pub fn time(&self, beat: Beat) -> Duration {
        // The news keeps the reason, and nobody is waiting to roll.
        let is_brief = beat == Beat::PersonPasses && self.rolls_itself();
        let time = self.pace().time(if is_brief { Beat::BotPasses } else { beat });
        if self.is_rushing && self.pace() != Pace::Instant { time / RUSH } else { time }
    }

    /// Whether only bots are left, or no piece can meet another any more.
    pub fn can_rush(&self) -> bool {
        let is_race = || !self.game.setup().real_die && self.scene.board.position.is_race();
        let is_running = self.phase() != Phase::Over && !self.is_covered;
        !self.is_rushing && is_running && (self.people().is_empty() || is_race())
    }

    /// Expert moves for the people.
    pub(super) fn rush(&mut self) {
        if self.can_rush() {
            (self.is_rushing, self.state) = (true, State::UNDECIDED);
            self.let_expert_think();
        }
    }

    pub(super) fn pace(&self) -> Pace {
        if self.is_rushing && self.people().is_empty() { Pace::Instant } else { self.options.pace }
    }

    /// Whether people's rolls and forced moves are made for them.
    pub(super) fn rolls_itself(&self) -> bool {
        let is_wanted = self.options.rolls_itself || self.is_rushing;
        is_wanted && self.purpose != Purpose::Example && !self.game.setup().real_die
    }
}
