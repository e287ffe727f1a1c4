use super::sets::Places;
use super::{Colour, Colours, Finish, GameOver, Position, Progress, Roll, Square};

/// A position and a roll: the moves that are open, and where each leads.
#[derive(Clone, Copy, Debug)]
pub struct Turn<'a> {
    position: &'a Position,
    roll: Roll,
    movable: Places,
}

/// A legal move. Two pieces on one square make the same move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Whose piece moves.
    pub colour: Colour,
    pub from: Progress,
    pub to: Progress,
    /// The colours that lose a piece at `to`.
    pub captures: Colours,
}

impl Move {
    /// Each place that the piece steps on, ending with `to`.
    pub fn path(self) -> impl Iterator<Item = Progress> {
        Places::between(self.from.ahead(1), self.to)
    }

    /// Each colour that loses a piece, with that piece's place. `before` is the move's position.
    pub(crate) fn victims(self, before: &Position) -> impl Iterator<Item = (Colour, Progress)> {
        self.captures.iter().filter_map(move |victim| {
            let mut pieces = before.pieces(victim)?.into_iter();
            Some((
                victim,
                pieces.find(|piece| piece.square(victim) == self.to.square(self.colour))?,
            ))
        })
    }
}

/// Why a piece cannot move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("the colour to move has no piece there")]
    NoSuchPiece,
    #[error("the piece is already at the goal")]
    AtGoal,
    /// Or a one, where the rules let that enter too.
    #[error("this roll does not bring a piece out of the yard")]
    NeedsSix,
    #[error("the roll is too high: the goal is {needs} away")]
    TooHigh { needs: u8 },
    #[error("{by} has a blockade on square {}", square.number())]
    Blocked { by: Colour, square: Square },
    #[error("a third six in a row is void")]
    ThirdSix,
}

impl<'a> Turn<'a> {
    #[inline]
    pub(super) fn new(position: &'a Position, roll: Roll) -> Self {
        let (rules, colour) = (position.rules(), position.mover());
        let barriers = position.barriers(colour);

        let shortest_finish = match rules.finish {
            Finish::Exact => roll.pips(),
            Finish::Any => 1,
        };
        let last_with_room = Progress::from_rank(Progress::GOAL.rank() - shortest_finish);
        let walkers =
            Places::between(Progress::START, last_with_room) - barriers.approaches(roll.pips());

        let can_enter = rules.enters_with(roll) & !barriers.contains(Progress::START);
        let open = walkers | Places::only(Progress::YARD).when(can_enter);

        let movable = (position.occupied(colour) & open).when(!is_void(position, roll));
        Self { position, roll, movable }
    }

    pub fn position(&self) -> &'a Position {
        self.position
    }

    pub fn roll(&self) -> Roll {
        self.roll
    }

    /// The legal moves, from the rearmost piece to the foremost. Allocates nothing.
    #[inline]
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> + use<'a> {
        let turn = *self;
        self.movable.map(move |from| turn.move_from(from))
    }

    /// The move of the piece at `from`, or why it has none.
    #[inline]
    pub fn find(&self, from: Progress) -> Result<Move, Refusal> {
        if self.movable.contains(from) { Ok(self.move_from(from)) } else { Err(self.refusal(from)) }
    }

    /// The position after the piece at `from` has moved.
    #[inline]
    pub fn play(&self, from: Progress) -> Result<Position, Refusal> {
        self.find(from).map(|step| self.after(step))
    }

    /// The position after passing, which is open only when no piece can move.
    #[inline]
    pub fn pass(&self) -> Option<Position> {
        self.movable.is_empty().then(|| {
            let mut next = *self.position;
            next.pass(self.roll);
            next
        })
    }

    /// Why nothing can move: of the pieces' refusals, the one that a player least expects.
    pub fn reason_to_pass(&self) -> Option<Refusal> {
        let pieces = self.position.occupied(self.position.mover()).when(self.movable.is_empty());
        pieces.map(|from| self.refusal(from)).max_by_key(|refusal| match refusal {
            Refusal::NoSuchPiece | Refusal::AtGoal => 0,
            Refusal::NeedsSix => 1,
            Refusal::TooHigh { .. } => 2,
            Refusal::Blocked { .. } | Refusal::ThirdSix => 3,
        })
    }

    /// Every way that the turn can end: each move with its result, or the pass alone.
    pub fn outcomes(&self) -> impl Iterator<Item = (Option<Move>, Position)> + use<'a> {
        let turn = *self;
        let moves = self.moves().map(move |step| (Some(step), turn.after(step)));
        moves.chain(self.pass().map(|next| (None, next)))
    }

    /// `step` must be one of this turn's moves.
    #[inline]
    pub(crate) fn after(&self, step: Move) -> Position {
        let mut next = *self.position;
        next.make(step, self.roll);
        next
    }

    #[inline]
    fn move_from(&self, from: Progress) -> Move {
        let colour = self.position.mover();
        let to = from.ahead(if from == Progress::YARD { 1 } else { self.roll.pips() });
        Move { colour, from, to, captures: self.position.victims(colour, to) }
    }

    #[cold]
    fn refusal(&self, from: Progress) -> Refusal {
        if !self.position.occupied(self.position.mover()).contains(from) {
            Refusal::NoSuchPiece
        } else if from == Progress::GOAL {
            Refusal::AtGoal
        } else if is_void(self.position, self.roll) {
            Refusal::ThirdSix
        } else if from == Progress::YARD && !self.position.rules().enters_with(self.roll) {
            Refusal::NeedsSix
        } else {
            self.first_blockade(self.move_from(from))
                .unwrap_or(Refusal::TooHigh { needs: from.to_go() })
        }
    }

    fn first_blockade(&self, step: Move) -> Option<Refusal> {
        step.path().filter_map(|place| place.square(step.colour)).find_map(|square| {
            let by = Colour::ALL.into_iter().find(|&other| {
                self.position.rules().are_opponents(step.colour, other)
                    && self.position.has_blockade(other, square)
            })?;
            Some(Refusal::Blocked { by, square })
        })
    }
}

impl Position {
    /// Plays `roll` in place, for simulations that need no earlier position. Given the number of
    /// moves, `pick` answers with the index of one; too high an index means the last. A pass
    /// does not ask it.
    #[inline(always)]
    pub fn advance(
        &mut self,
        roll: Roll,
        pick: impl FnOnce(usize) -> usize,
    ) -> Result<(), GameOver> {
        let turn = self.roll(roll)?;
        match turn.movable.pick(pick).map(|from| turn.move_from(from)) {
            Some(step) => self.make(step, roll),
            None => self.pass(roll),
        }
        Ok(())
    }

    /// A capture is a branch of its own, so that the processor can begin the next turn without
    /// waiting to learn whether this one makes one.
    #[inline(always)]
    fn make(&mut self, step: Move, roll: Roll) {
        self.shift(step.colour, step.from, step.to);
        let mut rolls_again = roll == Roll::SIX;
        if !step.captures.is_empty() {
            self.send_victims_to_yard(step);
            rolls_again |= self.rules().capture_earns_roll;
        } else if step.to == Progress::GOAL {
            rolls_again |= self.rules().goal_earns_roll;
        }
        self.end_move(roll, rolls_again);
    }

    #[cold]
    fn send_victims_to_yard(&mut self, step: Move) {
        for victim in step.captures.iter() {
            for place in Places::only(step.to).squares(step.colour).seen_by(victim) {
                self.shift(victim, place, Progress::YARD);
            }
        }
    }

    #[inline]
    fn pass(&mut self, roll: Roll) {
        let rolls_again =
            (roll == Roll::SIX) & self.rules().dead_six_rolls_again & !is_void(self, roll);
        self.end_move(roll, rolls_again);
    }
}

fn is_void(position: &Position, roll: Roll) -> bool {
    (roll == Roll::SIX) & (position.sixes() == 2) & position.rules().voids_third_six
}
