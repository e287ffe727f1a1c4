use super::record::{Entry, Record};
use super::rolls::{Origin, Rolls};
use super::{Action, ActionError, DiceKey, Due, Event, Player, Seat, Setup, SetupError};
use crate::rules::{ByColour, Colour, Hand, Position, Roll, Turn};

mod seat_history;
mod seats;
mod throw;
mod undo;

/// One match. It is its record, and [`Game::apply`] is the only way to change it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    record: Record,
    seat_histories: ByColour<Option<seat_history::SeatHistory>>,
    latecomers: ByColour<Option<Seat>>,
    /// Expert plays for the people.
    is_finishing: bool,
    rolls: Rolls,
    now: Snapshot,
    undo: undo::Undo,
}

/// The part of a game that a take-back restores.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Snapshot {
    position: Position,
    /// The throw that is being made or played, and the position before it.
    pending: Option<(Hand, Position)>,
    latest_throw: Option<Hand>,
    last_throws: ByColour<Option<Hand>>,
    rolls_used: ByColour<usize>,
    /// The colours that have left the board as the table plays on, the winner first.
    placed: Vec<Colour>,
}

impl Game {
    pub fn new(setup: Setup, key: DiceKey) -> Result<Self, SetupError> {
        Self::begin(Record { setup, practice: None, key, entries: Vec::new() })
    }

    /// `record` has no entries yet.
    pub(super) fn begin(record: Record) -> Result<Self, SetupError> {
        let (position, scripted) = match &record.practice {
            Some(practice) => (practice.position(&record.setup)?, practice.rolls.as_slice()),
            None => (record.setup.opening()?, [].as_slice()),
        };
        let now = Snapshot {
            position,
            pending: None,
            latest_throw: None,
            last_throws: ByColour::default(),
            rolls_used: ByColour::default(),
            placed: Vec::new(),
        };
        let seat_histories = ByColour::from_fn(|colour| {
            record.setup.seats[colour].clone().map(seat_history::SeatHistory::new)
        });
        let rolls = Rolls::new(record.key, scripted);
        Ok(Self {
            record,
            seat_histories,
            latecomers: ByColour::default(),
            is_finishing: false,
            rolls,
            now,
            undo: undo::Undo::default(),
        })
    }

    /// Does what is asked and says what came of it. After an error the game is as it was.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, ActionError> {
        match action {
            _ if self.is_closed() => return Err(ActionError::GameOver),
            Action::Roll | Action::RealRoll(_) | Action::Move(_) | Action::MoveWith(..) => {
                self.check_turn(true)?
            }
            Action::BotRoll | Action::BotMove(_) | Action::BotMoveWith(..) => {
                self.check_turn(false)?
            }
            Action::TakeBack if !self.can_take_back() => return Err(ActionError::NothingToUndo),
            _ => {}
        }
        if action == Action::Roll && self.due() == Due::Roll && self.wants_real_roll() {
            return Err(ActionError::WrongDie);
        }
        let throws = matches!(action, Action::Roll | Action::BotRoll);
        let mut events = self.perform(action)?;
        while throws && self.is_throwing() {
            events.extend(self.perform(Action::Roll)?);
        }
        Ok(events)
    }

    /// Plays an entry of a record. That allows two things which [`Game::apply`] does not, since
    /// format 1 did: a late take-back, and either die for any seat at a table with a real one.
    pub(super) fn enter(&mut self, entry: &Entry) -> Result<Vec<Event>, ActionError> {
        match entry {
            _ if self.is_closed() && !self.undo.has_choice() => Err(ActionError::GameOver),
            Entry::Close if self.is_closed() => Ok(Vec::new()),
            _ => self.perform(entry.action(self)),
        }
    }

    fn perform(&mut self, action: Action) -> Result<Vec<Event>, ActionError> {
        let (entry, mut events) = match action {
            Action::Roll | Action::BotRoll => self.roll(None),
            Action::RealRoll(roll) => self.roll(Some(roll)),
            Action::Move(from) | Action::BotMove(from) => self.play(from, None),
            Action::MoveWith(from, roll) | Action::BotMoveWith(from, roll) => {
                self.play(from, Some(roll))
            }
            Action::CorrectRoll => self.correct_roll(),
            Action::TakeBack => self.take_back(),
            Action::ChangeSeat(colour, seat) => self.change_seat(colour, seat),
            Action::TakeOver(colour, seat) => self.take_over(colour, seat),
            Action::GiveBack(colour) => self.give_back(colour),
            Action::Join(colour, seat) => self.join(colour, seat),
            Action::FinishForUs => self.set_finishing(true),
            Action::StopFinishing => self.set_finishing(false),
            Action::PlayOn => self.play_on(),
            Action::Close => self.close(),
        }?;
        self.record.entries.push(entry);
        self.seat_latecomers(&mut events);
        Ok(events)
    }

    /// What was agreed at the start. [`Game::seat`] knows who sits where now.
    pub fn setup(&self) -> &Setup {
        &self.record.setup
    }

    pub fn position(&self) -> &Position {
        &self.now.position
    }

    pub fn due(&self) -> Due {
        match self.turn() {
            _ if self.position().is_won() || self.was_closed() => Due::Nothing,
            Some(turn) => Due::Move(turn.roll()),
            None => Due::Roll,
        }
    }

    /// The choices that are open, while a move is due.
    pub fn turn(&self) -> Option<Turn<'_>> {
        self.hand().filter(|_| !self.is_throwing()).map(|hand| Turn::new(self.position(), hand))
    }

    /// The dice of the throw that is being played, or of one that a real die has only begun.
    pub fn hand(&self) -> Option<Hand> {
        self.now.pending.filter(|_| !self.was_closed()).map(|(hand, _)| hand)
    }

    /// The position as it was before the hand, until that is used up.
    pub fn position_before_throw(&self) -> &Position {
        self.now.pending.as_ref().map_or(self.position(), |(_, before)| before)
    }

    /// The last throw of any colour, as it fell.
    pub(crate) fn latest_throw(&self) -> Option<Hand> {
        self.now.latest_throw
    }

    pub(crate) fn last_throw(&self, colour: Colour) -> Option<Hand> {
        self.now.last_throws[colour]
    }

    /// The last roll of any colour.
    pub fn latest_roll(&self) -> Option<Roll> {
        self.latest_throw()?.thrown().last().copied()
    }

    pub fn last_roll(&self, colour: Colour) -> Option<Roll> {
        self.last_throw(colour)?.thrown().last().copied()
    }

    /// Whether the next roll is an [`Action::RealRoll`].
    pub fn wants_real_roll(&self) -> bool {
        self.setup().real_die && self.player() == Player::Person
    }

    pub fn can_play_on(&self) -> bool {
        !self.was_closed() && self.position().without_winners().is_some()
    }

    /// Whether no die will ever be rolled in this game again, so that its key is no secret.
    pub fn is_closed(&self) -> bool {
        self.due() == Due::Nothing
            && !(self.can_play_on() || self.can_take_back() || self.can_correct_roll())
    }

    /// The SHA-256 of the dice key, in hex. It fixes the rolls and tells nothing about them.
    pub fn fingerprint(&self) -> String {
        self.record.key.fingerprint()
    }

    /// The dice key, once the game is closed.
    pub fn key(&self) -> Option<DiceKey> {
        self.is_closed().then_some(self.record.key)
    }

    /// The rolls that a colour has made, in order. One that was taken back has yet to be made.
    pub(crate) fn rolls_made(&self, colour: Colour) -> &[(Roll, Origin)] {
        self.rolls.made(colour)
    }

    #[cfg_attr(not(feature = "ui"), allow(dead_code))]
    pub(crate) fn roll_count(&self, colour: Colour) -> usize {
        self.rolls_made(colour).len()
    }

    pub(super) fn record(&self) -> &Record {
        &self.record
    }

    pub(super) fn placed(&self) -> &[Colour] {
        &self.now.placed
    }

    fn check_turn(&self, by_person: bool) -> Result<(), ActionError> {
        match self.player() {
            _ if self.position().is_won() => Err(ActionError::GameOver),
            Player::Bot(_) if by_person => Err(ActionError::BotsTurn),
            Player::Person if !by_person => Err(ActionError::PersonsTurn),
            _ => Ok(()),
        }
    }

    fn play_on(&mut self) -> Applied {
        if !self.can_play_on() {
            return Err(ActionError::NoPlacesLeft);
        }
        self.dismiss_winners();
        // The win now stands.
        self.undo.forget_all();
        self.is_finishing = false;
        Ok((Entry::PlayOn, vec![Event::PlayedOn]))
    }

    fn close(&mut self) -> Applied {
        if self.winners().is_empty() {
            return Err(ActionError::NoWinner);
        }
        self.undo.forget_all();
        Ok((Entry::Close, Vec::new()))
    }

    fn was_closed(&self) -> bool {
        self.record.entries.last() == Some(&Entry::Close)
    }

    /// Takes the winners off the board, unless that would leave nobody to play against.
    fn dismiss_winners(&mut self) {
        if let Some(rest) = self.now.position.without_winners() {
            self.now.placed.extend(self.now.position.winners().iter());
            self.now.position = rest;
        }
    }
}

type Applied = Result<(Entry, Vec<Event>), ActionError>;
