//! Who sits at the table in mid-game: stepping out, coming back, taking over and joining.

use super::Table;
use crate::bot::Level;
use crate::game::{Action, Player, Seat};
use crate::rules::Colour;

#[derive(Clone, Debug, PartialEq)]
pub enum SeatChange {
    StepOut,
    ComeBack,
    /// Someone new takes a bot's seat, or an empty colour.
    Arrive(Seat),
    GiveBack,
    /// A name, a face or a level as it is being chosen. The game hears of it once, at
    /// [`Input::SeatDone`](super::Input::SeatDone).
    Edit(Seat),
}

/// One colour in the list of players.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerRow {
    pub colour: Colour,
    pub occupant: Occupant,
    /// With what is being chosen for it. `None` if it is empty.
    pub seat: Option<Seat>,
    pub can_give_back: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occupant {
    Nobody,
    /// Has joined, and waits for the throw to end.
    Latecomer,
    Person,
    Bot,
    /// A bot, for a person who has stepped out.
    StandIn,
}

impl Table {
    /// `None` for an empty colour that nobody can take.
    pub fn player_row(&self, colour: Colour) -> Option<PlayerRow> {
        let game = &self.game;
        let is_persons = game.lineup().seat(colour).is_some_and(Seat::is_person);
        let occupant = match game.seat(colour) {
            Some(seat) if seat.is_person() => Occupant::Person,
            Some(_) if is_persons => Occupant::StandIn,
            Some(_) => Occupant::Bot,
            None if !game.winners().is_empty() => return None,
            None if game.latecomer(colour).is_some() => Occupant::Latecomer,
            None => Occupant::Nobody,
        };
        let edited = self.seat_edit.iter().find(|edit| edit.0 == colour).map(|edit| &edit.1);
        let seat = edited.or(game.seat(colour)).or(game.latecomer(colour)).cloned();
        Some(PlayerRow {
            colour,
            occupant,
            seat,
            can_give_back: game.earlier_seat(colour).is_some(),
        })
    }

    pub(super) fn change_seat(&mut self, colour: Colour, change: SeatChange) {
        let Some(PlayerRow { occupant, .. }) = self.player_row(colour) else { return };
        let owner = self.game.lineup().seat(colour).cloned();
        let action = match (change, occupant, owner) {
            (SeatChange::StepOut, Occupant::Person, Some(person)) => {
                Action::ChangeSeat(colour, Seat { player: Player::Bot(Level::Normal), ..person })
            }
            (SeatChange::ComeBack, Occupant::StandIn, Some(person)) => {
                Action::ChangeSeat(colour, person)
            }
            (SeatChange::Arrive(seat), Occupant::Nobody, _) => Action::Join(colour, seat),
            (SeatChange::Arrive(seat), Occupant::Bot | Occupant::StandIn, _)
                if seat.is_person() =>
            {
                Action::TakeOver(colour, seat)
            }
            (SeatChange::GiveBack, ..) => Action::GiveBack(colour),
            // An edit never changes who the player is.
            (SeatChange::Edit(seat), _, Some(_))
                if seat.is_person() == (occupant == Occupant::Person) =>
            {
                return self.seat_edit = Some((colour, seat));
            }
            _ => return,
        };
        self.interrupt(action);
    }

    pub(super) fn commit_seat(&mut self) {
        if let Some((colour, seat)) = self.seat_edit.take()
            && self.game.seat(colour) != Some(&seat)
        {
            self.interrupt(Action::ChangeSeat(colour, seat));
        }
    }
}
