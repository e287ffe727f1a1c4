use crate::game::Game;
use crate::game::record::Entry;
use crate::rules::{Colour, Move, Position, Roll, Turn};

/// The rolls and moves that stand, in the whole game. What was taken back is left out.
#[derive(Clone, Debug, PartialEq)]
pub struct History {
    pub plays: Vec<Play>,
    pub end: Position,
    /// How many rolls led to the first win, with the winning one. All of them if nobody has won.
    pub first_win: usize,
    /// The position after those rolls, with the winner still on the board.
    pub at_first_win: Position,
}

/// One roll, and what was done with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Play {
    pub before: Position,
    pub roll: Roll,
    /// `None` for a pass.
    pub step: Option<Move>,
}

impl Play {
    pub fn turn(&self) -> Turn<'_> {
        self.before.roll(self.roll).expect("nobody rolls in a won position")
    }

    pub fn after(&self) -> Position {
        let moved = self.step.map(|step| self.turn().after(step));
        moved.or_else(|| self.turn().pass()).unwrap_or(self.before)
    }
}

impl History {
    pub fn of(game: &Game) -> Self {
        let mut plays: Vec<Play> = Vec::new();
        let mut played_on_from = None;
        game.retrace(|then, entry| {
            drop_withdrawn(&mut plays, then);
            match (entry, plays.last_mut()) {
                (&(Entry::Roll(roll) | Entry::RealRoll(roll)), _) => {
                    plays.push(Play { before: *then.position(), roll, step: None });
                }
                (&Entry::Move(from), Some(play)) => play.step = play.turn().find(from).ok(),
                (Entry::PlayOn, _) => played_on_from = Some((plays.len(), *then.position())),
                _ => {}
            }
        });
        drop_withdrawn(&mut plays, game);
        let end = plays.last().map_or(*game.position(), Play::after);
        let (first_win, at_first_win) = played_on_from.unwrap_or((plays.len(), end));
        Self { plays, end, first_win, at_first_win }
    }

    /// The position before roll number `moment`, from 0. One past the last roll is the end.
    pub fn position(&self, moment: usize) -> &Position {
        self.plays.get(moment).map_or(&self.end, |play| &play.before)
    }
}

/// Drops the rolls and the move that a take-back or a correction has undone.
fn drop_withdrawn(plays: &mut Vec<Play>, game: &Game) {
    plays.truncate(Colour::ALL.map(|colour| game.rolls_made(colour).len()).iter().sum());
    if let (Some(play), Some(_)) = (plays.last_mut(), game.turn()) {
        play.step = None;
    }
}
