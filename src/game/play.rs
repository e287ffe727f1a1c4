use super::record::{Entry, Record};
use super::rolls::{Origin, Rolls};
use super::{Action, ActionError, DiceKey, Due, Event, Player, Seat, Setup, SetupError};
use crate::rules::{ByColour, Colour, Position, Progress, Roll, Turn};

mod undo;

/// One match. It is its record, and [`Game::apply`] is the only way to change it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    record: Record,
    seats: ByColour<Option<Seat>>,
    rolls: Rolls,
    now: Moment,
    undo: undo::Undo,
}

/// The part of a game that a take-back restores.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Moment {
    position: Position,
    /// The roll that waits for a move.
    pending: Option<Roll>,
    latest_roll: Option<Roll>,
    last_rolls: ByColour<Option<Roll>>,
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
        let now = Moment {
            position,
            pending: None,
            latest_roll: None,
            last_rolls: ByColour::default(),
            rolls_used: ByColour::default(),
            placed: Vec::new(),
        };
        let (seats, rolls) = (record.setup.seats.clone(), Rolls::new(record.key, scripted));
        Ok(Self { record, seats, rolls, now, undo: undo::Undo::default() })
    }

    /// Does what is asked and says what came of it. After an error the game is as it was.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, ActionError> {
        match action {
            _ if self.is_closed() => return Err(ActionError::GameOver),
            Action::Roll | Action::RealRoll(_) | Action::Move(_) => self.check_turn(true)?,
            Action::BotRoll | Action::BotMove(_) => self.check_turn(false)?,
            Action::TakeBack if !self.can_take_back() => return Err(ActionError::NothingToUndo),
            _ => {}
        }
        if action == Action::Roll && self.due() == Due::Roll && self.wants_real_roll() {
            return Err(ActionError::WrongDie);
        }
        self.perform(action)
    }

    /// Plays an entry of a record. That allows two things which [`Game::apply`] does not, since
    /// format 1 did: a late take-back, and either die for any seat at a table with a real one.
    pub(super) fn enter(&mut self, entry: &Entry) -> Result<Vec<Event>, ActionError> {
        match entry {
            _ if self.is_closed() && !self.undo.has_choice() => Err(ActionError::GameOver),
            Entry::Close if self.is_closed() => Ok(Vec::new()),
            _ => self.perform(entry.action()),
        }
    }

    fn perform(&mut self, action: Action) -> Result<Vec<Event>, ActionError> {
        let (entry, events) = match action {
            Action::Roll | Action::BotRoll => self.roll(None),
            Action::RealRoll(roll) => self.roll(Some(roll)),
            Action::Move(from) | Action::BotMove(from) => self.play(from),
            Action::CorrectRoll => self.correct_roll(),
            Action::TakeBack => self.take_back(),
            Action::ChangeSeat(colour, seat) => self.change_seat(colour, seat),
            Action::PlayOn => self.play_on(),
            Action::Close => self.close(),
        }?;
        self.record.entries.push(entry);
        Ok(events)
    }

    /// What was agreed at the start. [`Game::seat`] knows who sits where now.
    pub fn setup(&self) -> &Setup {
        &self.record.setup
    }

    pub fn seat(&self, colour: Colour) -> Option<&Seat> {
        self.seats[colour].as_ref()
    }

    pub fn position(&self) -> &Position {
        &self.now.position
    }

    /// Who plays the colour whose turn it is.
    pub fn player(&self) -> Player {
        self.seat(self.position().turn()).expect("every colour on the board has a seat").player
    }

    pub fn due(&self) -> Due {
        match self.now.pending {
            _ if self.position().is_won() || self.was_closed() => Due::Nothing,
            Some(roll) => Due::Move(roll),
            None => Due::Roll,
        }
    }

    /// The choices that are open, while a move is due.
    pub fn turn(&self) -> Option<Turn<'_>> {
        self.position().roll(self.now.pending?).ok().filter(|_| !self.was_closed())
    }

    /// The last roll of any colour.
    pub fn latest_roll(&self) -> Option<Roll> {
        self.now.latest_roll
    }

    pub fn last_roll(&self, colour: Colour) -> Option<Roll> {
        self.now.last_rolls[colour]
    }

    /// Whether the next roll is an [`Action::RealRoll`].
    pub fn wants_real_roll(&self) -> bool {
        self.setup().real_die && self.player() == Player::Person
    }

    pub fn can_play_on(&self) -> bool {
        !self.was_closed() && self.position().without_winners().is_some()
    }

    /// Whether a game that has a winner can still be played for the other places.
    #[cfg_attr(not(feature = "ui"), allow(dead_code))]
    pub(crate) fn can_continue(&self) -> bool {
        self.can_play_on() || (!self.winners().is_empty() && self.due() != Due::Nothing)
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
    pub(super) fn rolls_made(&self, colour: Colour) -> &[(Roll, Origin)] {
        self.rolls.made(colour)
    }

    /// The same table again, begun by the next colour.
    pub fn rematch(&self) -> Setup {
        let first = self.setup().seated().next_after(self.setup().first);
        let mut seats = self.seats.clone();
        if self.setup().seated().len() == 2 {
            // A practice link may have seated the two side by side.
            seats[first.opposite()] = seats[self.setup().first].take();
        }
        Setup { seats, first, ..self.setup().clone() }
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

    fn roll(&mut self, real: Option<Roll>) -> Applied {
        match self.due() {
            Due::Nothing => return Err(ActionError::GameOver),
            Due::Move(_) => return Err(ActionError::MoveDue),
            Due::Roll if real.is_some() && !self.setup().real_die => {
                return Err(ActionError::WrongDie);
            }
            Due::Roll => {}
        }
        if self.player() == Player::Person {
            self.undo.person_rolls(&self.now, real.is_some());
        }
        let position = self.now.position;
        let colour = position.turn();
        let roll = self.rolls.make(colour, real);
        self.now.rolls_used[colour] += 1;
        self.now.latest_roll = Some(roll);
        self.now.last_rolls[colour] = Some(roll);

        let mut events = vec![Event::Rolled { colour, roll }];
        let turn = position.roll(roll).map_err(|_| ActionError::GameOver)?;
        match turn.pass().zip(turn.reason_to_pass()) {
            Some((next, reason)) => {
                self.now.position = next;
                events.push(Event::Passed { colour, reason });
            }
            None => self.now.pending = Some(roll),
        }
        Ok((real.map_or(Entry::Roll(roll), Entry::RealRoll), events))
    }

    fn play(&mut self, from: Progress) -> Applied {
        let turn = self.turn().ok_or(ActionError::RollDue)?;
        let (step, colour) = (turn.find(from)?, turn.position().turn());
        let (next, had_choice) = (turn.after(step), turn.moves().len() > 1);
        let mut events = vec![Event::Moved { colour, step }];
        events.extend(step.victims(turn.position()).map(|(victim, from)| Event::Captured {
            by: step.colour,
            victim,
            from,
        }));
        if self.player() == Player::Person {
            self.undo.person_moves(&self.now, had_choice && self.record.setup.take_backs);
        }
        self.now.position = next;
        self.now.pending = None;

        if next.is_won() && self.now.placed.is_empty() {
            events.push(Event::Won { winners: next.winners() });
        } else if next.is_won() {
            events.push(Event::Placed { colour, place: self.now.placed.len() + 1 });
            self.dismiss_winners();
        }
        Ok((Entry::Move(from), events))
    }

    fn change_seat(&mut self, colour: Colour, seat: Seat) -> Applied {
        let current = self.seats[colour].as_mut().ok_or(ActionError::EmptySeat)?;
        if seat.player != Player::Person {
            self.undo.forget(colour);
        }
        *current = seat.clone();
        Ok((Entry::Seat(colour, seat), vec![Event::SeatChanged { colour }]))
    }

    fn play_on(&mut self) -> Applied {
        if !self.can_play_on() {
            return Err(ActionError::NoPlacesLeft);
        }
        self.dismiss_winners();
        // The win now stands.
        Colour::ALL.into_iter().for_each(|colour| self.undo.forget(colour));
        Ok((Entry::PlayOn, vec![Event::PlayedOn]))
    }

    fn close(&mut self) -> Applied {
        if self.winners().is_empty() {
            return Err(ActionError::NoWinner);
        }
        Colour::ALL.into_iter().for_each(|colour| self.undo.forget(colour));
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
