//! Expert: a value network that has learned from self-play, under a short search.
//!
//! This module is public for `ludo-lab` alone, and may change in any release. Other programs use
//! [`Level::Expert`](super::Level::Expert). See `docs/bots.md`.

mod evaluator;
mod facts;
mod inputs;
mod network;
mod reach;
mod search;
mod vector;
mod weights;

pub use evaluator::Evaluator;
pub use facts::{HEADS, head};
pub use inputs::{INPUTS, View};
pub use network::{Chances, HIDDEN, Judge, MAX_ACTIVATION, Network, SCALE, SECOND, chances_from};
pub use search::{Rated, Search, best_at_a_glance, distinct_throws};
pub use weights::{BadWeights, FIRST_LAYER, HEAD, MAGIC, WEIGHTS, decode_weights};
