//! One throw as a game of its own, to be tried: a moment from a finished game, or a puzzle.

use super::Decision;
use crate::bot::Level;
use crate::bot::expert::{Judge, Search};
use crate::game::{Action, DiceKey, Game, Lineup, LinkError, Player, PracticeLink, Seat};
use crate::rules::{Hand, Position, Turn};
use crate::story::Play;

/// A position and a throw that can end in more than one way. As a link: `puzzle=POSITION&dice=4`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ThrowToTry {
    position: Position,
    hand: Hand,
}

impl ThrowToTry {
    pub(super) fn new(position: Position, hand: Hand) -> Self {
        Self { position, hand }
    }

    pub fn solve(self, judge: &mut impl Judge) -> Decision {
        let turn = Turn::new(&self.position, self.hand);
        Decision::solve(&turn, Search::MAX_DEPTH, judge).expect("it was checked to have a choice")
    }

    pub fn of(play: &Play) -> Self {
        Self { position: play.before, hand: play.hand }
    }

    /// A game in which this throw has just been made, without hints. It has the seats of `table`,
    /// or else bots.
    pub fn game(self, table: Option<Lineup<'_>>) -> Game {
        let (position, turn) = (self.position, self.position.turn());
        let seat = |colour| {
            let seat = table
                .and_then(|lineup| lineup.seat(colour).cloned())
                .unwrap_or(Player::Bot(Level::Normal).into());
            Seat { player: if colour == turn { Player::Person } else { seat.player }, ..seat }
        };
        // The throw is given, so the key does not matter.
        let link = PracticeLink::at(&position, self.hand.thrown(), seat).without_aids();
        let mut game = link.start(DiceKey([0; 32]));
        game.apply(Action::Roll).expect("the game goes on");
        game
    }

    /// What follows the `#`.
    pub fn to_link(self) -> String {
        let rules = self.position.rules().to_string().replace(' ', ",").replace('=', ":");
        let rules = if rules.is_empty() { rules } else { format!("&rules={rules}") };
        format!("puzzle={}{rules}&dice={}", self.position.to_string().replace(' ', "_"), self.hand)
    }

    pub fn of_link(link: &PracticeLink) -> Result<Self, LinkError> {
        let mut game = link.start(DiceKey([0; 32]));
        let is_thrown = game.apply(Action::Roll).or_else(|_| game.apply(Action::BotRoll)).is_ok();
        let turn = game
            .turn()
            .filter(|turn| is_thrown && turn.hand().thrown() == link.rolls() && turn.has_choice());
        turn.map(|turn| Self { position: *turn.position(), hand: turn.hand() })
            .ok_or(LinkError::NoChoice)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINK: &str = "puzzle=x,x,3,20/-/x,x,x,33/-_r_0&dice=4";

    fn read(link: &str) -> Result<ThrowToTry, LinkError> {
        ThrowToTry::of_link(&link.parse()?)
    }

    #[test]
    fn a_link_is_read_as_it_was_written_and_as_it_is_forwarded() {
        for link in
            [LINK, "puzzle=x,x,3,20/-/x,x,x,33/-_r_0_helped:r&rules=safe:none,dice:two&dice=41"]
        {
            assert_eq!(read(link).unwrap().to_link(), link);
        }
        for forwarded in [format!("{LINK})."), LINK.replace(',', "%2C")] {
            assert_eq!(read(&forwarded), read(LINK));
        }
    }

    #[test]
    fn a_link_without_a_roll_or_a_choice_is_refused() {
        for link in
            [LINK.replace("&dice=4", ""), LINK.replace("3,20", "x,20"), LINK.replace("=4", "=44")]
        {
            assert_eq!(read(&link), Err(LinkError::NoChoice), "{link}");
        }
    }
}
