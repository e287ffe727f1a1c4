//! What the commands that play games share.

use indicatif::{ProgressBar, ProgressStyle};
use ludo::rules::{Colour, Colours, Position, PositionError, Rules};
use rand::SeedableRng;
use rand::rngs::ChaCha20Rng;

#[derive(clap::Args)]
#[group(id = "table")]
pub struct Options {
    /// How many seats
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(2..=4))]
    players: u8,
    /// House rules, such as "enter=one-or-six teams=on"
    #[arg(long, default_value = "", hide_default_value = true)]
    pub rules: Rules,
    /// The same seed plays the same games
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

impl Options {
    pub fn seats(&self) -> Colours {
        seats(self.players)
    }

    pub fn opening(&self) -> Result<Position, PositionError> {
        opening(self.players, self.rules)
    }
}

pub fn seats(players: u8) -> Colours {
    Colours::such_that(|colour| match colour {
        Colour::Red | Colour::Yellow => true,
        Colour::Green => players > 2,
        Colour::Blue => players > 3,
    })
}

pub fn neighbours() -> Colours {
    Colours::such_that(|colour| colour <= Colour::Green)
}

pub fn opening(players: u8, rules: Rules) -> Result<Position, PositionError> {
    Position::opening(seats(players), Colour::Red, rules)
}

/// Each game has a stream of its own, so no result depends on which core played it.
pub fn rng(seed: u64, stream: u64) -> ChaCha20Rng {
    let mut rng = ChaCha20Rng::seed_from_u64(seed);
    rng.set_stream(stream);
    rng
}

pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left");
    ProgressBar::new(length).with_style(style.expect("the template is valid"))
}

/// The mean, and how far its 95% interval reaches to either side.
pub fn mean_and_reach(samples: &[f64]) -> (f64, f64) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance =
        samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
    (mean, 1.96 * (variance / count).sqrt())
}
