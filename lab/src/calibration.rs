//! Whether the review's chances come true, for `ludo-lab audit`.

use std::io::{self, Write};

use ludo::bot::expert::{Evaluator, Network};
use ludo::coach::Review;
use ludo::game::Game;
use ludo::rules::ByColour;

use crate::luck::Luck;
use crate::table;

/// Sums over the moments at which a colour's chance lay in one tenth.
#[derive(Clone, Copy, Default)]
pub struct Tenth {
    moments: f64,
    given: f64,
    won: f64,
    /// Less the luck of the throws that were still to come.
    earned: f64,
}

pub fn tenths(game: &Game) -> [Tenth; 10] {
    let (mut review, network) = (Review::new(game), Network::built_in());
    review.advance(&mut Evaluator::new(network), review.history().plays.len() + 1);
    let (history, mut tenths) = (review.history(), [Tenth::default(); 10]);
    let mut scales = Luck::new(network, history.end.rules());
    let mut luck_to_come = ByColour([0.0; 4]);
    for (play, chances) in history.plays.iter().zip(review.chances()).rev() {
        let luck = scales.of(&play.turn());
        for colour in history.end.seated().iter() {
            luck_to_come[colour] += luck[colour];
            let won = f64::from(history.end.winners().contains(colour));
            let tenth = &mut tenths[((chances[colour] * 10.0) as usize).min(9)];
            tenth.moments += 1.0;
            tenth.given += f64::from(chances[colour]);
            tenth.won += won;
            tenth.earned += won - luck_to_come[colour];
        }
    }
    tenths
}

pub fn print(games: &[[Tenth; 10]], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Chances in games of Experts\n   tenth  given    won   moments  without luck")?;
    for index in 0..10 {
        let of_games = || games.iter().map(|tenths| &tenths[index]);
        let sum = |part: fn(&Tenth) -> f64| of_games().map(part).sum::<f64>();
        let moments = sum(|it| it.moments);
        if moments == 0.0 {
            continue;
        }
        let [given, won, earned] = [sum(|it| it.given), sum(|it| it.won), sum(|it| it.earned)]
            .map(|total| 100.0 * total / moments);
        // The moments of a game hang together, so each game counts as one sample of the gap.
        let gap =
            |game: &Tenth| 100.0 * (game.earned - game.given) - (earned - given) * game.moments;
        let reach = table::mean_and_reach(&of_games().map(gap).collect::<Vec<_>>()).1;
        let reach = reach * games.len() as f64 / moments;
        let range = format!("{}-{}%", 10 * index, 10 * index + 10);
        writeln!(
            out,
            "{range:>8} {given:5.1}% {won:5.1}% {moments:9}  {earned:5.1}% ± {reach:.1}"
        )?;
    }
    Ok(())
}
