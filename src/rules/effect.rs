//! Which house rules the others leave without effect.

use super::{
    Blockades, Capturer, Colour, DiceRule, Enter, Finish, HouseRule, Progress, Rules, Squares,
};

impl Rules {
    /// False if every value of `rule` gives the same game.
    #[doc(hidden)]
    pub fn depends_on(self, rule: HouseRule) -> bool {
        let uses_yard =
            usize::from(self.head_start) + self.pieces_arrived(None) < 4 || self.has_captures();
        let first_goal_wins = self.pieces_to_win() == self.pieces_arrived(None) + 1 && !self.teams;
        match rule {
            HouseRule::Enter => uses_yard,
            HouseRule::Tries => uses_yard && (self.enter != Enter::Any || self.blocks_starts()),
            HouseRule::DeadSix => {
                let can_be_stuck = self.finish == Finish::Exact || self.has_blockades();
                can_be_stuck && !(self.dice == DiceRule::Gathered && self.voids_third_six)
            }
            HouseRule::Capture | HouseRule::Capturer | HouseRule::Home => self.has_captures(),
            HouseRule::CaptureRoll => {
                self.has_captures() && !(self.capturer_goes_to_goal() && first_goal_wins)
            }
            HouseRule::GoalRoll => !first_goal_wins,
            HouseRule::Arrived => self.to_win > 1,
            _ => true,
        }
    }

    /// The same game, with each rule named as it works out: no "off stars" on a board without
    /// stars, no more pieces placed than there are, and no counted capture with one die.
    #[doc(hidden)]
    pub fn plainly(self) -> Self {
        let blockades = match self.blockade_squares() {
            Squares::NONE => Blockades::Nowhere,
            Squares::ALL => Blockades::Everywhere,
            _ => self.blockades,
        };
        let capturer = match self.capturer {
            Capturer::GoalCounted if !self.has_several_dice() => Capturer::Goal,
            capturer => capturer,
        };
        let arrived = self.pieces_arrived(None) as u8;
        Self { blockades, capturer, arrived, head_start: self.head_start.min(4 - arrived), ..self }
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
