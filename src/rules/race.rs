//! Whether the colours can still meet.

use super::sets::{Places, Squares};
use super::{Colour, Position, Progress};

#[cfg_attr(not(feature = "ui"), allow(dead_code))]
impl Position {
    /// Whether no piece can ever again capture or block an opponent's.
    pub(crate) fn is_race(&self) -> bool {
        self.seated().iter().all(|colour| {
            let others = self.seated().iter();
            let mut opponents = others.filter(|&other| self.rules().are_opponents(colour, other));
            opponents.all(|other| self.way_ahead(colour) & self.in_the_way(other) == Squares::NONE)
        })
    }

    /// The squares that a piece of `colour` has yet to step on.
    fn way_ahead(&self, colour: Colour) -> Squares {
        self.moving_pieces(colour)
            .map_or(Squares::NONE, |pieces| self.onward(colour, pieces[0].ahead(1)))
    }

    /// The squares on which `colour` may yet be captured or have a blockade.
    fn in_the_way(&self, colour: Colour) -> Squares {
        let Some([rearmost, next, ..]) = self.moving_pieces(colour) else {
            return self.exposed(colour);
        };
        (self.onward(colour, rearmost) - self.rules().safe_squares())
            | (self.onward(colour, next) & self.rules().blockade_squares())
    }

    /// `None` for a finished colour, whose pieces move no more.
    fn moving_pieces(&self, colour: Colour) -> Option<[Progress; 4]> {
        self.pieces(colour)
            .filter(|pieces| pieces[4 - self.rules().pieces_to_win()] != Progress::GOAL)
    }

    fn onward(&self, colour: Colour, from: Progress) -> Squares {
        if self.is_home_closed(colour) {
            return Squares::ALL;
        }
        Places::between(from, Progress::GOAL).squares(colour)
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::ChaCha20Rng;
    use rand::{RngExt, SeedableRng};

    use crate::rules::{Colour, Colours, HouseRule, Position, Refusal, Roll, Rules};

    fn is_race(pieces: &str, rules: &str) -> bool {
        Position::parse(&format!("{pieces} g 0"), rules.parse().unwrap()).unwrap().is_race()
    }

    #[test]
    fn it_is_a_race_once_the_ways_ahead_have_parted() {
        assert!(is_race("52,56,56,56/x,x,x,x/-/-", ""));
        assert!(is_race("50,56,56,56/38,56,56,56/-/-", ""));
        assert!(!is_race("50,56,56,56/36,56,56,56/-/-", ""));
    }

    #[test]
    fn a_piece_in_the_yard_has_its_whole_way_ahead() {
        assert!(!is_race("x,56,56,56/45,56,56,56/-/-", ""));
    }

    #[test]
    fn partners_do_not_meet() {
        let pieces = "10,56,56,56/52,56,56,56/10,56,56,56/52,56,56,56";
        assert_eq!([is_race(pieces, "teams=on"), is_race(pieces, "")], [true, false]);
    }

    #[test]
    fn a_finished_colour_is_met_only_where_it_can_be_captured() {
        for (red, expected) in [("x,x,x", true), ("x,30,30", true), ("x,x,30", false)] {
            let pieces = format!("{red},56/x,x,x,x/52,52,52,52/x,x,x,x");
            assert_eq!(is_race(&pieces, "teams=on to-win=1"), expected, "{red}");
        }
    }

    #[test]
    fn in_random_play_a_race_stays_one_and_nothing_is_captured_or_blocked_in_it() {
        let mut rng = ChaCha20Rng::seed_from_u64(1);
        let mut rolls_in_races = 0;
        for _ in 0..600 {
            let rules = HouseRule::ALL.iter().fold(Rules::CLASSIC, |rules, &rule| {
                rules.with(rule, rule.values()[rng.random_range(0..rule.values().len())]).unwrap()
            });
            let seated = Colours::such_that(|colour| {
                rules.has_teams() || colour <= Colour::Green || rng.random()
            });
            let mut position = Position::opening(seated, Colour::Red, rules).unwrap();
            while !position.is_won() {
                let (before, roll) = (position, Roll::ALL[rng.random_range(0..6)]);
                position.advance(roll, |moves| rng.random_range(0..moves)).unwrap();
                position = position.without_winners().unwrap_or(position);
                if before.is_race() {
                    rolls_in_races += 1;
                    assert!(position.is_race() && !meets(&before, roll), "{before} {rules}");
                }
            }
        }
        assert!(rolls_in_races > 1000, "{rolls_in_races}");
    }

    fn meets(position: &Position, roll: Roll) -> bool {
        let turn = position.roll(roll).unwrap();
        position.occupied(position.mover()).any(|from| match turn.find(from) {
            Ok(step) => !step.captures.is_empty(),
            Err(refusal) => matches!(refusal, Refusal::Blocked { .. }),
        })
    }
}
