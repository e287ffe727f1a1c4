use super::sets::Places;
use super::{Capturer, Colour, Colours, Finish, Hand, Move, Position, Progress, Refusal, Roll};

/// A position and a hand: the moves that are open, and where each leads.
#[derive(Clone, Copy, Debug)]
pub struct Turn<'a> {
    position: &'a Position,
    hand: Hand,
    /// The pieces that each of [`Hand::numbers`] can move. None for the second if they are equal.
    pub(super) movable: [Places; 2],
}

impl<'a> Turn<'a> {
    /// `position` is not won, and `hand` is not used up.
    #[inline(always)]
    pub(crate) fn new(position: &'a Position, hand: Hand) -> Self {
        let [first, last] = hand.numbers();
        let mut one = movable(position, first).when(!position.voids(hand));
        let mut other = if last == first { Places::default() } else { movable(position, last) };
        if position.rules().must_capture {
            (one, other) = captures_first(position, hand, one, other);
        }
        Self { position, hand, movable: [one, other] }
    }

    pub fn position(&self) -> &'a Position {
        self.position
    }

    /// The first die in hand.
    pub fn roll(&self) -> Roll {
        self.hand.numbers()[0]
    }

    pub fn hand(&self) -> Hand {
        self.hand
    }

    /// The legal moves, from the rearmost piece to the foremost, and for each piece in the order of
    /// the dice. Allocates nothing.
    #[inline]
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> + use<'a> {
        Moves(*self)
    }

    /// The move of the piece at `from` with the first die that suits it, or why it has none.
    #[inline]
    pub fn find(&self, from: Progress) -> Result<Move, Refusal> {
        let [first, last] = self.hand.numbers();
        self.find_with(from, first).or_else(|one| {
            let told = |other| std::cmp::max_by_key(other, one, Refusal::surprise);
            self.find_with(from, last).map_err(told)
        })
    }

    /// The move of the piece at `from` with a die that shows `roll`, or why it has none.
    #[inline]
    pub fn find_with(&self, from: Progress, roll: Roll) -> Result<Move, Refusal> {
        match self.hand.numbers().iter().position(|&number| number == roll) {
            Some(die) if self.movable[die].contains(from) => Ok(self.move_from(from, roll)),
            Some(_) => Err(self.refusal(from, roll)),
            None => Err(Refusal::NoSuchDie),
        }
    }

    /// The position after the piece at `from` has moved. With several dice see [`Turn::endings`].
    #[inline]
    pub fn play(&self, from: Progress) -> Result<Position, Refusal> {
        self.find(from).map(|step| self.after(step))
    }

    /// The position after passing, which is open only when no piece can move.
    #[inline]
    pub fn pass(&self) -> Option<Position> {
        self.is_stuck().then(|| {
            let mut next = *self.position;
            next.pass(self.hand);
            next
        })
    }

    /// Why nothing can move: of the pieces' refusals, the one that a player least expects.
    pub fn reason_to_pass(&self) -> Option<Refusal> {
        let pieces = self.position.occupied(self.position.mover()).when(self.is_stuck());
        pieces.filter_map(|from| self.find(from).err()).max_by_key(Refusal::surprise)
    }

    /// Each move with its result, or the pass alone. With several dice see [`Turn::endings`].
    pub fn outcomes(&self) -> impl Iterator<Item = (Option<Move>, Position)> + use<'a> {
        let turn = *self;
        let moves = self.moves().map(move |step| (Some(step), turn.after(step)));
        moves.chain(self.pass().map(|next| (None, next)))
    }

    /// `step` must be one of this turn's moves.
    #[inline]
    pub(crate) fn after(&self, step: Move) -> Position {
        self.then(step).0
    }

    /// The position after one of this turn's moves, and the rest of the hand if that can be played.
    #[inline]
    pub(crate) fn then(&self, step: Move) -> (Position, Option<Hand>) {
        let mut next = *self.position;
        let rest = next.make(step, self.hand);
        (next, rest)
    }

    /// The hand that `step` leaves, and why, if it leaves dice that cannot be played.
    pub(crate) fn dice_lost_by(&self, step: Move) -> Option<(Hand, Refusal)> {
        let mut next = *self.position;
        let rest = next.move_piece(step, self.hand);
        let turn = (!rest.is_used_up() && !next.is_won()).then(|| Turn::new(&next, rest))?;
        Some((rest, turn.reason_to_pass()?))
    }

    /// Whether a compulsory capture keeps a piece from a move that it would otherwise have.
    #[cfg_attr(not(feature = "ui"), allow(dead_code))]
    pub(crate) fn compels_capture(&self) -> bool {
        let [first, last] = self.hand.numbers().map(|roll| movable(self.position, roll).len());
        let free = first + if self.hand.numbers()[0] == self.hand.numbers()[1] { 0 } else { last };
        !self.is_stuck() && self.moves().len() < free
    }

    #[inline]
    pub(super) fn is_stuck(&self) -> bool {
        (self.movable[0] | self.movable[1]).is_empty()
    }

    #[inline(always)]
    pub(super) fn move_from(&self, from: Progress, roll: Roll) -> Move {
        let colour = self.position.mover();
        let rules = self.position.rules_for(colour);
        let goes_round = self.position.is_home_closed(colour) && from <= Progress::LAST_ON_TRACK;
        let steps = if from == Progress::YARD { 1 } else { roll.pips() };
        let landing = if goes_round | (rules.finish == Finish::Bounce) {
            from.walked(steps, goes_round)
        } else {
            from.ahead(steps)
        };
        let captures = self.position.victims(colour, landing);
        let step =
            Move { colour, from, landing, to: landing, captures, spares: Colours::default(), roll };
        if rules.capturer_goes_to_goal() && !captures.is_empty() { self.flight(step) } else { step }
    }

    /// What becomes of a capture where capturers go to the goal.
    #[cold]
    fn flight(&self, step: Move) -> Move {
        let position = self.position;
        let rest = self.hand.without(step.roll).left();
        let playable = rest.fold(Places::default(), |all, roll| all | with_room(position, roll));
        let others = (position.occupied(step.colour) - Places::only(step.from))
            | position.doubled(step.colour);
        let wastes_dice = playable.contains(step.landing) && (playable & others).is_empty();
        if position.rules().capturer == Capturer::GoalCounted && wastes_dice {
            Move { captures: Colours::default(), spares: step.captures, ..step }
        } else {
            Move { to: Progress::GOAL, ..step }
        }
    }

    #[cold]
    fn refusal(&self, from: Progress, roll: Roll) -> Refusal {
        if !self.position.occupied(self.position.mover()).contains(from) {
            Refusal::NoSuchPiece
        } else if from == Progress::GOAL {
            Refusal::AtGoal
        } else if self.position.voids(self.hand) {
            Refusal::ThirdSix
        } else if movable(self.position, roll).contains(from) {
            Refusal::MustCapture
        } else if from == Progress::YARD
            && !self.position.rules_for(self.position.mover()).enters_with(roll)
        {
            Refusal::NeedsSix
        } else {
            self.first_blockade(self.move_from(from, roll))
                .unwrap_or(Refusal::TooHigh { needs: from.to_go() })
        }
    }

    fn first_blockade(&self, step: Move) -> Option<Refusal> {
        step.walk().filter_map(|place| place.square(step.colour)).find_map(|square| {
            let by = Colour::ALL.into_iter().find(|&other| {
                self.position.rules().are_opponents(step.colour, other)
                    && self.position.has_blockade(other, square)
            })?;
            Some(Refusal::Blocked { by, square })
        })
    }
}

#[inline(always)]
fn movable(position: &Position, roll: Roll) -> Places {
    position.occupied(position.mover()) & with_room(position, roll)
}

/// The places from which a piece of the mover's has room for `roll`, and no blockade in its way.
#[inline(always)]
fn with_room(position: &Position, roll: Roll) -> Places {
    let colour = position.mover();
    let rules = position.rules_for(colour);
    let barriers = position.barriers(colour);
    let mut blocked = barriers.approaches(roll.pips());
    if position.is_home_closed(colour) {
        blocked = blocked | (barriers.a_lap_on().approaches(roll.pips()) & Places::TRACK);
    }
    let shortest_finish = if rules.finish == Finish::Exact { roll.pips() } else { 1 };
    let last_with_room = Progress::from_rank(Progress::GOAL.rank() - shortest_finish);
    let walkers = Places::between(Progress::BEHIND_START, last_with_room) - blocked;

    let can_enter = rules.enters_with(roll) & !barriers.contains(Progress::START);
    walkers | Places::only(Progress::YARD).when(can_enter)
}

/// Of the pieces that each die can move, only those that capture, if there are any.
#[cold]
fn captures_first(position: &Position, hand: Hand, one: Places, other: Places) -> (Places, Places) {
    let (turn, mut capturers) =
        (Turn { position, hand, movable: [one, other] }, [Places::default(); 2]);
    for step in turn.moves().filter(|step| !step.captures.is_empty()) {
        let die = usize::from(step.roll != turn.roll());
        capturers[die] = capturers[die] | Places::only(step.from);
    }
    if (capturers[0] | capturers[1]).is_empty() { (one, other) } else { capturers.into() }
}

/// Lists a turn's moves, by removing each from a copy of the turn.
struct Moves<'a>(Turn<'a>);

impl Iterator for Moves<'_> {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let Self(turn) = self;
        let from = (turn.movable[0] | turn.movable[1]).next()?;
        let die = usize::from(!turn.movable[0].contains(from));
        turn.movable[die] = turn.movable[die] - Places::only(from);
        Some(turn.move_from(from, turn.hand.numbers()[die]))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.movable[0].len() + self.0.movable[1].len();
        (len, Some(len))
    }
}

impl ExactSizeIterator for Moves<'_> {}
