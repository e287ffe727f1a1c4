//! A game in one sentence, from each colour's chances. See `docs/highlights.md`.

use super::History;
use super::highlight::nearest_rival;
use crate::bot::expert::Chances;
use crate::rules::Colour;

/// A comeback begins below this part of an even share of the chances.
const LONG_ODDS: f32 = 1.0 / 3.0;
const LAST_ROLLS: usize = 10;
/// The lead changes hands only by this margin, so that a level game does not flicker.
const CLEAR_LEAD: f32 = 0.05;
const MANY_CHANGES: usize = 3;

/// How the first win came about: the first of these that is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Story {
    /// The winner's chance was once as low as this, rounded, and never said to be 0.
    Comeback { percent: u8 },
    /// `rival` was the favourite before one of the last ten rolls, in the game's second half.
    CloseToTheEnd { rival: Colour },
    /// The winner was the favourite before at least three rolls in four.
    LedMostOfTheWay,
    /// The lead clearly changed hands so often.
    LeadChanged { times: usize },
    /// The nearest rival still had so many squares to go.
    WonBy { rival: Colour, squares: usize },
    /// It took so many rolls. This is all that is said where a lead may have been a gift, or where
    /// the win was not all the winner's own.
    Lasted { rolls: usize },
}

impl Story {
    /// `None` until there is a winner, and `chances` reach the win.
    pub fn of(history: &History, chances: &[Chances]) -> Option<Self> {
        let (end, rolls) = (&history.at_first_win, history.first_win);
        let winner = end.winners().iter().next()?;
        let chances = chances.get(..rolls).filter(|it| !it.is_empty())?;
        let sides = end.seated().len() / end.winners().len();

        let lowest = chances.iter().map(|now| now[winner]).fold(1.0, f32::min);
        let rival_ahead = |now: &Chances| {
            Some(favourite(now, winner)).filter(|&colour| end.rules().are_opponents(winner, colour))
        };
        let late = &chances[rolls - LAST_ROLLS.min(rolls / 2)..];
        let behind = chances.iter().filter_map(rival_ahead).count();
        let times = lead_changes(chances);

        let (squares, rival) = nearest_rival(end, winner)?;
        Some(if !history.is_even() || !history.is_won_by_one_hand() {
            Self::Lasted { rolls }
        } else if lowest < LONG_ODDS / sides as f32 {
            Self::Comeback { percent: ((100.0 * lowest + 0.5) as u8).max(1) }
        } else if let Some(rival) = late.iter().rev().find_map(rival_ahead) {
            Self::CloseToTheEnd { rival }
        } else if 4 * behind <= rolls {
            Self::LedMostOfTheWay
        } else if times >= MANY_CHANGES {
            Self::LeadChanged { times }
        } else {
            Self::WonBy { rival, squares }
        })
    }
}

/// The colour with the best chance. In a tie, as between partners, it is the first clockwise from
/// `preferred`.
pub(super) fn favourite(chances: &Chances, preferred: Colour) -> Colour {
    let others = (1..4).map(|seats| preferred.clockwise(seats));
    others.fold(preferred, |best, it| if chances[it] > chances[best] { it } else { best })
}

fn lead_changes(chances: &[Chances]) -> usize {
    let (mut leader, mut changes) = (favourite(&chances[0], Colour::Red), 0);
    for now in chances {
        let best = favourite(now, leader);
        if now[best] - now[leader] >= CLEAR_LEAD {
            (leader, changes) = (best, changes + 1);
        }
    }
    changes
}
