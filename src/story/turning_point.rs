//! The rolls that swung a game most.

use super::History;
use super::summary::favourite;
use crate::bot::expert::Chances;
use crate::rules::{ByColour, Colour};

const FEWEST: usize = 3;
const MOST: usize = 5;
/// Once there are three turning points, another needs a swing this big.
const BIG_SWING: f32 = 0.1;
/// Two are at least this part of the game apart, so that their marks on a chart do not touch.
const PARTS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// The index of the roll. The chances swing between this moment and the next.
    pub moment: usize,
    /// Who gained most. Of a team, the one who rolled, if either did.
    pub colour: Colour,
}

impl TurningPoint {
    /// Three to five in the order of play, or fewer if the game has too few swings.
    pub fn of(history: &History, chances: &[Chances]) -> Vec<Self> {
        let gap = history.first_win.div_ceil(PARTS);
        let mut points: Vec<Self> = Vec::new();
        while points.len() < MOST {
            let (mut biggest, mut size) =
                (None, if points.len() < FEWEST { 0.0 } else { BIG_SWING });
            for (moment, (pair, play)) in chances.windows(2).zip(&history.plays).enumerate() {
                let gains = ByColour::from_fn(|colour| pair[1][colour] - pair[0][colour]);
                let colour = favourite(&gains, play.before.turn());
                let is_apart = points.iter().all(|point| point.moment.abs_diff(moment) >= gap);
                if is_apart && gains[colour] > size {
                    (biggest, size) = (Some(Self { moment, colour }), gains[colour]);
                }
            }
            let Some(point) = biggest else { break };
            points.push(point);
        }
        points.sort_by_key(|point| point.moment);
        points
    }
}
