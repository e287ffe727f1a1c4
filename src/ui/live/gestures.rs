//! Turns what the page saw into the tables' inputs.

use dioxus::prelude::*;
use serde::Deserialize;

use super::{LiveSession, LiveTable};
use crate::table::{Answer, Input, Press};
use crate::ui::board::aim::{self, Stroke};
use crate::ui::parts::Corners;

#[derive(Deserialize)]
struct Gesture {
    /// The `data-table` that it was in.
    table: Option<usize>,
    /// `None` from a program, and while a finger is still down.
    press: Option<Press>,
    act: Option<Act>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Act {
    /// The `data-answer` of a control.
    Answer(Answer),
    /// A finger on the board has begun to move.
    Grab(Stroke),
    Lift(Stroke),
    /// The system took the finger for a gesture of its own.
    Cancel,
}

impl LiveSession {
    /// Every table hears of every press, since a run of taps may begin anywhere.
    pub(super) fn pass_on(mut self, gesture: serde_json::Value) {
        let Ok(Gesture { table: id, press, act }) = serde_json::from_value(gesture) else { return };
        for table in self.tables.cloned() {
            let answer =
                act.filter(|_| id == Some(table.id())).and_then(|act| table.answer_in(act));
            match (press.clone(), answer) {
                (Some(press), _) => table.tell(Input::Press(press, answer)),
                (None, Some(answer)) => table.tell(Input::Answer(answer)),
                (None, None) => {}
            }
        }
        if press.is_some() {
            self.last_press.set(press);
        }
    }
}

impl LiveTable {
    /// Also picks up and puts down the piece that is dragged.
    fn answer_in(self, act: Act) -> Option<Answer> {
        if let Act::Answer(answer) = act {
            return Some(answer);
        }
        let (board, corners) = {
            let table = self.peek();
            (table.scene().board.clone(), Corners::of(table.game().setup()))
        };
        let (held, meant) = match act {
            Act::Grab(stroke) => (aim::grabbed(&board, corners, stroke).or(board.held), None),
            Act::Lift(stroke) => (None, aim::meant(&board, corners, stroke)),
            Act::Answer(_) | Act::Cancel => (None, None),
        };
        if held != board.held {
            self.tell(Input::Hold(held));
        }
        meant.map(Answer::Piece)
    }
}
