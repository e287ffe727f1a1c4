//! The people who have played, so that one tap seats them again. Nothing is counted about them.

use std::collections::HashSet;

use super::Settings;
use crate::game::{Face, Game, Name, Player, Seat};
use crate::rules::Colour;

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
    pub(super) fn add_people(&mut self, people: &[Seat]) -> usize {
        let before = self.people.len();
        let mut names: HashSet<Name> = self.people.iter().map(|it| it.name.clone()).collect();
        self.people.extend(people.iter().filter(|it| names.insert(it.name.clone())).cloned());
        self.people.len() - before
    }

    /// Remembers a latecomer. Carries a new name or face from mid-game to the next setup, unless
    /// the seat there has since gone to someone else.
    pub fn follow_seats(&mut self, before: &Game, after: &Game) {
        for colour in Colour::ALL {
            let old = before.seat(colour);
            let Some(new) = after.seat(colour).filter(|&new| Some(new) != old) else { continue };
            self.remember(colour, new);
            let is_unchanged = |next: &&Seat| {
                old.is_some_and(|old| {
                    (next.is_person(), &next.name) == (old.is_person(), &old.name)
                })
            };
            if let Some(next) = self.setup.seat(colour).filter(is_unchanged) {
                self.setup.set_seat(colour, Seat { player: next.player, ..new.clone() });
            }
        }
    }
}
