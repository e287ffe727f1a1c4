//! Finish for us: the rest of the game at a run, several throws to a frame.

use super::log::Log;
use super::show::Show;
use super::{Delay, Line, Phase, State, Table};
use crate::game::{Action, Due};

/// A usual game of 430 throws then takes some ten seconds.
const THROWS_A_FRAME: usize = 5;

impl Table {
    pub fn can_finish(&self) -> bool {
        self.phase() != Phase::Over && self.game.due() != Due::Nothing && !self.game.is_finishing()
    }

    /// Whether pieces that once could meet no longer can, so that only the dice decide.
    pub fn is_down_to_a_race(&self) -> bool {
        let position = self.scene.board.position;
        let could_meet = position.rules().has_captures() || position.rules().has_blockades();
        self.can_finish() && !self.is_covered && could_meet && position.is_race()
    }

    /// Plays one frame's throws. False if Expert's weights are still on their way.
    pub(super) fn run_on(&mut self) -> bool {
        if self.expert.is_loading() {
            return false;
        }
        let mut throws = 0;
        while self.game.is_finishing() && (throws < THROWS_A_FRAME || self.game.turn().is_some()) {
            self.expert.search_to_the_end();
            throws += usize::from(self.game.turn().is_none());
            let action = self.bot_to_play().and_then(|level| self.bots_move(level));
            if self.apply(action.unwrap_or(Action::BotRoll), Vec::new()).is_none() {
                break;
            }
        }
        self.scene.log = Log::default();
        self.scene.catch_up(&self.game);
        self.scene.headline = Line::Finishing;
        if self.game.is_finishing() {
            self.linger(Delay::Finishing, None);
        } else {
            (self.scene.log, self.scene.headline) =
                (Log::of(&self.game), Line::state_of(&self.game));
            self.show = Show::from(&self.scene).of_win(self.game.winners());
        }
        self.state = State::UNDECIDED;
        true
    }
}
