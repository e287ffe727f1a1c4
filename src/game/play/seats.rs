//! Who sits where as a game goes on: people leave, come back, join, and have it finished for them.

use super::{Applied, Game};
use crate::bot::Level;
use crate::game::record::Entry;
use crate::game::{ActionError, Due, Event, Player, Seat, Setup};
use crate::rules::{Colour, Colours};

impl Game {
    pub fn seat(&self, colour: Colour) -> Option<&Seat> {
        self.seats[colour].as_ref()
    }

    /// The colours that have a seat, with latecomers and those who have finished.
    pub fn seated(&self) -> Colours {
        Colours::such_that(|colour| self.seat(colour).is_some())
    }

    /// The colours at which people sit now.
    pub fn people(&self) -> Colours {
        Colours::such_that(|colour| self.seat(colour).is_some_and(Seat::is_person))
    }

    /// The colours at which a person sits or has sat.
    pub fn held_by_people(&self) -> Colours {
        self.held_by_people
    }

    /// Who plays the colour whose turn it is. While the game is being finished for a person,
    /// Expert.
    pub fn player(&self) -> Player {
        match self
            .seat(self.position().turn())
            .expect("every colour on the board has a seat")
            .player
        {
            Player::Person if self.is_finishing => Player::Bot(Level::Expert),
            player => player,
        }
    }

    /// Whether Expert is playing for the people.
    pub fn is_finishing(&self) -> bool {
        self.is_finishing && self.due() != Due::Nothing
    }

    /// Whether a latecomer can take this colour, now or once the throw in hand has been played.
    pub fn can_join(&self, colour: Colour) -> bool {
        self.seat(colour).is_none() && self.winners().is_empty()
    }

    /// The same table again, begun by the next colour.
    pub fn rematch(&self) -> Setup {
        let first = self.seated().next_after(self.setup().first);
        let mut seats = self.seats.clone();
        if self.seated().len() == 2 {
            // A practice link may have seated the two side by side.
            seats[first.opposite()] = seats[self.setup().first].take();
        }
        Setup { seats, first, ..self.setup().clone() }.tidied()
    }

    pub(super) fn change_seat(&mut self, colour: Colour, seat: Seat) -> Applied {
        self.seat(colour).ok_or(ActionError::EmptySeat)?;
        Ok(self.sit(colour, seat))
    }

    pub(super) fn join(&mut self, colour: Colour, seat: Seat) -> Applied {
        if !self.winners().is_empty() {
            return Err(ActionError::TooLateToJoin);
        } else if self.hand().is_some() {
            return Err(ActionError::MoveDue);
        }
        self.now.position =
            self.position().joined_by(colour, seat.help).ok_or(ActionError::SeatTaken)?;
        self.undo.forget_all();
        Ok(self.sit(colour, seat))
    }

    pub(super) fn set_finishing(&mut self, is_on: bool) -> Applied {
        match (self.due(), self.is_finishing, is_on) {
            (Due::Nothing, ..) => return Err(ActionError::GameOver),
            (_, true, true) => return Err(ActionError::BotsTurn),
            (_, false, false) => return Err(ActionError::NothingToUndo),
            _ => self.is_finishing = is_on,
        }
        self.undo.forget_all();
        Ok((if is_on { Entry::FinishForUs } else { Entry::StopFinishing }, Vec::new()))
    }

    fn sit(&mut self, colour: Colour, seat: Seat) -> (Entry, Vec<Event>) {
        if seat.is_person() {
            self.held_by_people = self.held_by_people.with(colour);
        } else {
            self.undo.forget(colour);
        }
        self.seats[colour] = Some(seat.clone());
        (Entry::Seat(colour, seat), vec![Event::SeatChanged { colour }])
    }
}
