use serde::{Deserialize, Serialize};

use crate::bot::Level;
use crate::game::{Player, Seat, Setup};
use crate::rules::{ByColour, Colour, Colours, HouseRule, Rules};

/// The next game, as the first screen holds it. Rows that are out of use keep their names for next
/// time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    rows: [(Colour, Seat); 4],
    count: usize,
    rules: Rules,
    /// For each row, the bot that First game has made Easy.
    #[serde(default)]
    bots_set_aside: [Option<Player>; 4],
    pub real_die: bool,
    pub take_backs: bool,
    pub hints: bool,
}

/// A further change that was needed because teams take four players. The player is told of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SideEffect {
    TeamsOff,
    FourSeats,
}

impl Default for Draft {
    fn default() -> Self {
        let player = |colour| {
            if colour == Colour::Red { Player::Person } else { Player::Bot(Level::Casual) }
        };
        let rows = Colour::ALL.map(|colour| (colour, player(colour).into()));
        Self {
            rows,
            count: 4,
            rules: Rules::CLASSIC,
            bots_set_aside: [None; 4],
            real_die: false,
            take_backs: true,
            hints: true,
        }
    }
}

impl Draft {
    pub fn seats(&self) -> &[(Colour, Seat)] {
        &self.rows[..self.count]
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Repairs stored settings that are valid one by one but do not make a game together. The names
    /// are kept.
    pub fn make_playable(&mut self) {
        self.count = if self.rules.has_teams() { 4 } else { self.count.clamp(2, 4) };
        let colours = Colours::such_that(|colour| self.rows.iter().any(|row| row.0 == colour));
        if colours.len() < 4 || self.to_setup().opening().is_err() {
            self.seat_from(self.rows[0].0);
        }
        self.part_faces();
    }

    pub fn to_setup(&self) -> Setup {
        let seat = |colour| self.seat(colour).cloned();
        let Self { rules, real_die, take_backs, hints, .. } = *self;
        Setup { rules, real_die, take_backs, hints, ..Setup::new(ByColour::from_fn(seat)) }.tidied()
    }

    pub fn seat(&self, colour: Colour) -> Option<&Seat> {
        self.seats().iter().find(|row| row.0 == colour).map(|row| &row.1)
    }

    /// Seats someone without moving anybody else. A newcomer whose face is taken gets another.
    pub fn set_seat(&mut self, colour: Colour, seat: Seat) {
        let seat = seat.with_free_face(colour, &self.to_setup().seats);
        self.add_seat(colour);
        self.rows.iter_mut().filter(|row| row.0 == colour).for_each(|row| row.1 = seat.clone());
    }

    /// Who would come to an empty corner: the next of the rows that are out of use.
    pub fn spare_seat(&self) -> Option<&Seat> {
        self.rows.get(self.count).map(|row| &row.1)
    }

    /// The first row keeps its colour, and the others follow it round the board.
    pub fn set_count(&mut self, count: usize) -> Option<SideEffect> {
        if count == self.count {
            return None;
        }
        self.count = count;
        self.seat_from(self.rows[0].0);
        self.part_faces();
        let ends_teams = self.rules.has_teams() && count < 4;
        ends_teams.then(|| {
            self.rules = self.rules.with(HouseRule::Teams, "off").unwrap_or(self.rules);
            SideEffect::TeamsOff
        })
    }

    /// First game makes the bots Easy, and any other game gives them their levels back.
    pub fn choose_game(&mut self, rules: Rules) -> Option<SideEffect> {
        let easy = Player::Bot(Level::Easy);
        for ((_, seat), set_aside) in self.rows.iter_mut().zip(&mut self.bots_set_aside) {
            if rules != Rules::FIRST_GAME {
                seat.player =
                    set_aside.take().filter(|_| seat.player == easy).unwrap_or(seat.player);
            } else if !seat.is_person() && seat.player != easy {
                *set_aside = Some(std::mem::replace(&mut seat.player, easy));
            }
        }
        self.set_rules(rules)
    }

    pub fn set_rules(&mut self, rules: Rules) -> Option<SideEffect> {
        self.rules = rules;
        (rules.has_teams() && self.count < 4).then(|| {
            Colour::ALL.into_iter().for_each(|colour| self.add_seat(colour));
            self.part_faces();
            SideEffect::FourSeats
        })
    }

    /// Whoever has the new colour gets the old one. Two players stay opposite each other.
    pub fn recolour(&mut self, old: Colour, new: Colour) {
        self.swap_colours(old, new);
        if self.count == 2 && old.opposite() != new {
            self.swap_colours(old.opposite(), new.opposite());
        }
        self.part_faces();
    }

    fn add_seat(&mut self, colour: Colour) {
        if self.seat(colour).is_none() {
            self.swap_colours(self.rows[self.count].0, colour);
            self.count += 1;
        }
    }

    fn part_faces(&mut self) {
        let seats = self.to_setup().seats;
        for (colour, seat) in &mut self.rows[..self.count] {
            seat.face = seats[*colour].as_ref().and_then(|it| it.face);
        }
    }

    fn swap_colours(&mut self, one: Colour, other: Colour) {
        for (colour, _) in self.rows.iter_mut().filter(|row| [one, other].contains(&row.0)) {
            *colour = if *colour == one { other } else { one };
        }
    }

    fn seat_from(&mut self, first: Colour) {
        let order = if self.count == 2 { [0, 2, 1, 3] } else { [0, 1, 2, 3] };
        for (row, seats) in self.rows.iter_mut().zip(order) {
            row.0 = first.clockwise(seats);
        }
    }
}
