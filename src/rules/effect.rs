//! Which house rules the others leave without effect.

use super::{Blockades, Colour, DiceRule, Enter, Finish, HouseRule, Progress, Rules, Squares};

impl Rules {
    /// False if every value of `rule` gives the same game.
    #[doc(hidden)]
    pub fn depends_on(self, rule: HouseRule) -> bool {
        let uses_yard = self.head_start < 4 || self.has_captures();
        let first_goal_wins = self.to_win == 1 && !self.teams;
        match rule {
            HouseRule::Enter => uses_yard,
            HouseRule::Tries => uses_yard && (self.enter != Enter::Any || self.blocks_starts()),
            HouseRule::DeadSix => {
                let can_be_stuck = self.finish == Finish::Exact || self.has_blockades();
                can_be_stuck && !(self.dice == DiceRule::Gathered && self.voids_third_six)
            }
            HouseRule::Capture | HouseRule::Capturer | HouseRule::Home => self.has_captures(),
            HouseRule::CaptureRoll => {
                self.has_captures() && !(self.capturer_goes_to_goal && first_goal_wins)
            }
            HouseRule::GoalRoll => !first_goal_wins,
            _ => true,
        }
    }

    /// The same game, with blockades "off stars" named plainly where the board has no stars.
    #[doc(hidden)]
    pub fn plainly(self) -> Self {
        match self.blockade_squares() {
            Squares::NONE => Self { blockades: Blockades::Nowhere, ..self },
            Squares::ALL => Self { blockades: Blockades::Everywhere, ..self },
            _ => self,
        }
    }

    pub(crate) fn has_blockades(self) -> bool {
        self.blockade_squares() != Squares::NONE
    }

    /// Whether a pair on a start square keeps that colour in its yard.
    pub(crate) fn blocks_starts(self) -> bool {
        let start = Progress::START.square(Colour::Red);
        start.is_some_and(|square| self.blockade_squares().contains(square))
    }
}
