//! The people who have played, so that one tap seats them again. Nothing is counted about them.

use std::collections::HashSet;

use super::Settings;
use crate::game::{Face, Game, Name, Participant, Player, Seat};
use crate::rules::Colour;

/// Everyone who has come to a game, under their present names.
#[derive(PartialEq)]
pub struct Roster(Vec<(Participant, Seat)>);

impl Roster {
    pub fn of(game: &Game) -> Self {
        let seated = game.participants().map(|who| (who, game.seat_of(who).clone()));
        let waiting =
            |colour| Some((Participant { colour, number: 0 }, game.latecomer(colour)?.clone()));
        Self(seated.chain(Colour::ALL.into_iter().filter_map(waiting)).collect())
    }
}

impl Settings {
    /// Remembers someone who has a name, ahead of those who played earlier.
    pub fn remember(&mut self, colour: Colour, seat: &Seat) {
        if seat.player == Player::Person && !seat.name.as_str().is_empty() {
            self.forget(&seat.name);
            let face = seat.face.unwrap_or(Face::default_for(colour));
            self.people.insert(0, seat.clone().with_face(face));
        }
    }

    pub fn forget(&mut self, name: &Name) {
        self.people.retain(|known| known.name != *name);
    }

    /// Adds those whose names are new, after the others, and counts them.
    pub fn add_people(&mut self, people: &[Seat]) -> usize {
        let before = self.people.len();
        let mut names: HashSet<Name> = self.people.iter().map(|it| it.name.clone()).collect();
        self.people
            .extend(people.iter().filter(|person| names.insert(person.name.clone())).cloned());
        self.people.len() - before
    }

    /// Remembers whoever has come in mid-game. A new name or face is carried to the next setup, if
    /// the same player sits there.
    pub fn follow_seats(&mut self, before: &Roster, after: &Roster) {
        for (who, new) in after.0.iter().filter(|row| !before.0.contains(row)) {
            self.remember(who.colour, new);
            if let Some((_, old)) = before.0.iter().find(|(earlier, _)| earlier == who)
                && let Some(next) = self.setup.seat(who.colour)
                && (next.is_person(), &next.name) == (old.is_person(), &old.name)
            {
                self.setup.set_seat(
                    who.colour,
                    Seat { name: new.name.clone(), face: new.face, ..next.clone() },
                );
            }
        }
    }
}
