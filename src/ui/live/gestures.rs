//! Turns what the page saw into the tables' inputs.

use super::{LiveSession, LiveTable};
use crate::platform::{Act, Gesture};
use crate::table::{Answer, Input};
use crate::ui::board::aim;
use crate::ui::parts::Corners;
use dioxus::prelude::*;

impl LiveSession {
    /// Every table hears of every press, since a run of taps may begin anywhere.
    pub(super) fn pass_on(mut self, Gesture { table: id, press, act }: Gesture) {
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
        let (board, corners) = {
            let table = self.peek();
            (table.scene().board.clone(), Corners::of(table.game().setup()))
        };
        let (held, meant) = match act {
            Act::Answer(answer) => return Some(answer),
            Act::Grab(stroke) => (aim::grabbed(&board, corners, stroke).or(board.held), None),
            Act::Lift(stroke) => (None, aim::meant(&board, corners, stroke)),
            Act::Cancel => (None, None),
        };
        if held != board.held {
            self.tell(Input::Hold(held));
        }
        meant.map(Answer::Piece)
    }
}
