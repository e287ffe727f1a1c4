use serde::{Deserialize, Serialize};

use crate::bot::Level;
use crate::game::{Player, Seat, Setup};
use crate::rules::{ByColour, Colour, Colours, HouseRule, Rules};

/// What the setup screen holds. Rows that are out of use keep their names for next time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    rows: [(Colour, Seat); 4],
    count: usize,
    pub rules: Rules,
    pub real_die: bool,
    pub take_backs: bool,
    pub hints: bool,
}

impl Default for Draft {
    fn default() -> Self {
        let player = |colour| {
            if colour == Colour::Red { Player::Person } else { Player::Bot(Level::Normal) }
        };
        let rows = Colour::ALL.map(|colour| (colour, player(colour).into()));
        Self {
            rows,
            count: 4,
            rules: Rules::CLASSIC,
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

    /// Whether a draft that was read from storage makes a game.
    pub fn is_sound(&self) -> bool {
        let colours = Colours::such_that(|colour| self.rows.iter().any(|row| row.0 == colour));
        colours.len() == 4 && (2..=4).contains(&self.count) && self.to_setup().opening().is_ok()
    }

    pub fn to_setup(&self) -> Setup {
        let seat =
            |colour| self.seats().iter().find(|row| row.0 == colour).map(|row| row.1.clone());
        let Self { rules, real_die, take_backs, hints, .. } = *self;
        Setup { rules, real_die, take_backs, hints, ..Setup::new(ByColour::from_fn(seat)) }
    }

    pub fn set_seat(&mut self, row: usize, seat: Seat) {
        self.rows[row].1 = seat;
    }

    /// The first row keeps its colour, and the others follow it round the board.
    pub fn set_count(&mut self, count: usize) {
        if count != self.count {
            self.count = count;
            self.seat_from(self.rows[0].0);
        }
        if count < 4 {
            self.rules = self.rules.with(HouseRule::Teams, "off").unwrap_or(self.rules);
        }
    }

    pub fn set_rules(&mut self, rules: Rules) {
        self.rules = rules;
        if rules.has_teams() {
            self.set_count(4);
        }
    }

    /// Gives a row the next colour, in exchange for its own. Two players move round together.
    pub fn next_colour(&mut self, row: usize) {
        if self.count == 2 {
            return self.seat_from(self.rows[0].0.clockwise(1));
        }
        let (own, next) = (self.rows[row].0, self.rows[row].0.clockwise(1));
        for (colour, _) in &mut self.rows {
            if *colour == next {
                *colour = own;
            }
        }
        self.rows[row].0 = next;
    }

    fn seat_from(&mut self, first: Colour) {
        let order = if self.count == 2 { [0, 2, 1, 3] } else { [0, 1, 2, 3] };
        for (row, seats) in self.rows.iter_mut().zip(order) {
            row.0 = first.clockwise(seats);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn colours(draft: &Draft) -> String {
        draft.seats().iter().map(|row| row.0.letter()).collect()
    }

    #[test]
    fn two_are_red_and_yellow_and_three_add_green() {
        let mut draft = Draft::default();
        draft.set_count(2);
        assert_eq!(colours(&draft), "ry");
        draft.set_count(3);
        assert_eq!(colours(&draft), "rgy");
    }

    #[test]
    fn no_run_of_taps_makes_a_draft_that_cannot_be_played() {
        for taps in 0..8_usize.pow(4) {
            let mut draft = Draft::default();
            for tap in [taps % 8, taps / 8 % 8, taps / 64 % 8, taps / 512] {
                match tap {
                    0..4 => draft.next_colour(tap % draft.count),
                    4..7 => draft.set_count(tap - 2),
                    _ => draft.set_rules("teams=on".parse().unwrap()),
                }
                assert!(draft.is_sound(), "{draft:?}");
            }
        }
    }
}
