//! A tap, a key or a drag, as the page saw it.

use serde::Deserialize;

use crate::table::{Answer, Press};

#[derive(Deserialize)]
pub struct Gesture {
    /// The `data-table` that it was in.
    pub table: Option<usize>,
    /// `None` from a program, and while a finger is still down.
    pub press: Option<Press>,
    pub act: Option<Act>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Act {
    /// The `data-answer` of a control.
    Answer(Answer),
    /// A finger on the board has begun to move.
    Grab(Stroke),
    Lift(Stroke),
    /// The system took the finger for a gesture of its own.
    Cancel,
}

/// A finger's way over a board, in pixels from its top left.
#[derive(Clone, Copy, Deserialize)]
pub struct Stroke {
    pub from: [f64; 2],
    pub to: [f64; 2],
    /// How far from its start it ever was.
    pub farthest: f64,
    /// The board's.
    pub width: f64,
}
