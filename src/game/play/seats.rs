//! Who sits where as a game goes on: people leave, come back, join, and have it finished for them.

use super::seat_history::SeatHistory;
use super::{Applied, Game};
use crate::bot::Level;
use crate::game::record::Entry;
use crate::game::{
    ActionError, Actor, Actors, Due, Event, Lineup, Participant, Player, Seat, Setup,
};
use crate::rules::{ByColour, Colour, Colours};

impl Game {
    pub fn seat(&self, colour: Colour) -> Option<&Seat> {
        self.seat_histories[colour].as_ref().map(SeatHistory::seat)
    }

    /// Who throws and moves for each colour. Whatever credits or names a player goes by this.
    #[doc(hidden)]
    pub fn actors(&self) -> Actors {
        ByColour::from_fn(|colour| {
            let holder = &self.seat_histories[colour].as_ref()?.holder;
            let owner = Participant { colour, number: holder.number as u32 };
            Some(match self.seat_of(owner).player {
                Player::Bot(_) => Actor::Bot(owner),
                Player::Person if self.is_finishing || holder.cover.is_some() => {
                    Actor::BotFor(owner)
                }
                Player::Person => Actor::Person(owner),
            })
        })
    }

    /// Everyone who has had a colour in this game.
    #[doc(hidden)]
    pub fn participants(&self) -> impl Iterator<Item = Participant> {
        Colour::ALL.into_iter().flat_map(|colour| {
            let count = self.seat_histories[colour]
                .as_ref()
                .map_or(0, |seat_history| seat_history.participants.len());
            (0..count as u32).map(move |number| Participant { colour, number })
        })
    }

    /// The latest name and face of one of [`Game::participants`].
    #[doc(hidden)]
    pub fn seat_of(&self, who: Participant) -> &Seat {
        let seat_history =
            self.seat_histories[who.colour].as_ref().expect("a participant's colour has a seat");
        &seat_history.participants[who.number as usize]
    }

    #[doc(hidden)]
    pub fn lineup(&self) -> Lineup<'_> {
        self.lineup_of(self.actors())
    }

    /// `actors` are those of some moment of this game.
    #[doc(hidden)]
    pub fn lineup_of(&self, actors: Actors) -> Lineup<'_> {
        Lineup { game: self, actors }
    }

    /// Someone who has joined during a throw, and is seated once it has been played.
    pub fn latecomer(&self, colour: Colour) -> Option<&Seat> {
        self.latecomers[colour].as_ref()
    }

    /// Who would play this colour after [`Action::GiveBack`](crate::game::Action::GiveBack).
    pub fn earlier_seat(&self, colour: Colour) -> Option<&Seat> {
        self.seat_histories[colour].as_ref()?.earlier_seat()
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
        Colours::such_that(|colour| {
            self.seat_histories[colour]
                .iter()
                .flat_map(|seat_history| &seat_history.participants)
                .any(Seat::is_person)
        })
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
        self.seat(colour).or(self.latecomer(colour)).is_none() && self.winners().is_empty()
    }

    /// The same table again, begun by the next colour. Whoever had stepped out is back.
    pub fn rematch(&self) -> Setup {
        let lineup = self.lineup();
        let mut seats =
            ByColour::from_fn(|colour| lineup.seat(colour).or(self.latecomer(colour)).cloned());
        let seated = Colours::such_that(|colour| seats[colour].is_some());
        let first = seated.next_after(self.setup().first);
        if seated.len() == 2 {
            // A practice link may have seated the two side by side.
            seats[first.opposite()] = seats[self.setup().first].take();
        }
        Setup { seats, first, ..self.setup().clone() }.tidied()
    }

    pub(super) fn change_seat(&mut self, colour: Colour, seat: Seat) -> Applied {
        self.seat_history(colour)?.change(seat.clone());
        if !seat.is_person() {
            self.undo.forget(colour);
        }
        Ok((Entry::Seat(colour, seat), vec![Event::SeatChanged { colour }]))
    }

    pub(super) fn take_over(&mut self, colour: Colour, seat: Seat) -> Applied {
        self.seat_history(colour)?.take_over(seat.clone());
        self.undo.forget(colour);
        Ok((Entry::TakeOver(colour, seat), vec![Event::SeatChanged { colour }]))
    }

    pub(super) fn give_back(&mut self, colour: Colour) -> Applied {
        self.seat_history(colour)?.give_back().ok_or(ActionError::NothingToUndo)?;
        self.undo.forget(colour);
        Ok((Entry::GiveBack(colour), vec![Event::SeatChanged { colour }]))
    }

    pub(super) fn join(&mut self, colour: Colour, seat: Seat) -> Applied {
        if !self.winners().is_empty() {
            return Err(ActionError::TooLateToJoin);
        } else if !self.can_join(colour) {
            return Err(ActionError::SeatTaken);
        }
        self.latecomers[colour] = Some(seat.clone());
        Ok((Entry::Seat(colour, seat), Vec::new()))
    }

    /// Seats those who have joined, unless a throw is being played or someone has won.
    pub(super) fn seat_latecomers(&mut self, events: &mut Vec<Event>) {
        for colour in Colour::ALL {
            if self.hand().is_none()
                && self.winners().is_empty()
                && let Some(help) = self.latecomer(colour).map(|seat| seat.help)
                && let Some(position) = self.position().joined_by(colour, help)
            {
                self.now.position = position;
                self.seat_histories[colour] = self.latecomers[colour].take().map(SeatHistory::new);
                self.undo.forget_all();
                events.push(Event::SeatChanged { colour });
            }
        }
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

    fn seat_history(&mut self, colour: Colour) -> Result<&mut SeatHistory, ActionError> {
        self.seat_histories[colour].as_mut().ok_or(ActionError::EmptySeat)
    }
}
