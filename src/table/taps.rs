//! What people can ask of the table. A tap that is not due does nothing.

use super::haste::Haste;
use super::turns::Next;
use super::{Cue, Line, Motion, Phase, PieceId, Table};
use crate::game::{Action, Seat};
use crate::rules::{Colour, Move, Refusal, Roll};

impl Table {
    pub fn tap_die(&mut self) {
        if self.phase() == Phase::Roll {
            self.act(Action::Roll);
        }
    }

    pub fn enter_real_roll(&mut self, roll: Roll) {
        if self.phase() == Phase::Roll {
            self.act(Action::RealRoll(roll));
        }
    }

    /// Moves the piece, or says why it cannot move.
    pub fn tap_piece(&mut self, id: PieceId) {
        let Some(turn) = self.game.turn().filter(|_| self.phase() == Phase::Pick) else { return };
        let board = &self.scene.board;
        let choice = match board.piece(id).filter(|_| id.colour == turn.position().mover()) {
            Some(piece) => board.choice_of(piece).ok_or_else(|| turn.find(piece.at).err()),
            None => Err(None),
        };
        match choice.map_err(|refusal| refusal.unwrap_or(Refusal::NoSuchPiece)) {
            Ok(choice) => {
                self.scene.board.single_out(id, Motion::Picked);
                self.promised = choice.moves().collect();
                self.act(Action::MoveWith(choice.step.from, choice.step.roll));
            }
            Err(refusal) => {
                self.scene.board.single_out(id, Motion::Refusing);
                self.scene.board.cause = Some(refusal);
                self.scene.headline = Line::Refused(turn.position().turn(), refusal);
                self.requests.cues.push(Cue::Refused);
            }
        }
    }

    pub fn tap_move(&mut self, step: Move) {
        if let Some(id) = self.scene.board.find(step.colour, step.from) {
            self.tap_piece(id);
        }
    }

    /// Lights up the move that has the focus.
    pub fn focus_move(&mut self, step: Option<Move>) {
        self.scene.board.focused = step;
    }

    pub fn ask_for_hint(&mut self) {
        if self.phase() == Phase::Pick {
            self.expert.consider(self.game.turn());
            self.next = Next::Hint;
        }
    }

    pub fn take_back(&mut self) {
        self.interrupt(Action::TakeBack);
    }

    pub fn correct_roll(&mut self) {
        self.interrupt(Action::CorrectRoll);
    }

    /// Notes a seat as it is being typed. The game hears of it once, at [`Table::set_covered`].
    pub fn edit_seat(&mut self, colour: Colour, seat: Seat) {
        self.seat_edits[colour] = Some(seat);
    }

    /// The seat with the changes that are being typed.
    pub fn edited_seat(&self, colour: Colour) -> Option<&Seat> {
        self.seat_edits[colour].as_ref().or(self.game.seat(colour))
    }

    /// Play waits behind the menu or another dialog, and out of sight. Any such change ends the editing of seats.
    pub fn set_covered(&mut self, is_covered: bool) {
        self.is_covered = is_covered;
        // The tap that opened a dialog was not meant to hurry.
        if is_covered && self.haste == Haste::UntilAsked {
            self.haste = Haste::None;
        }
        for colour in Colour::ALL {
            let edit = self.seat_edits[colour].take();
            if let Some(seat) = edit.filter(|seat| Some(seat) != self.game.seat(colour)) {
                self.interrupt(Action::ChangeSeat(colour, seat));
            }
        }
    }
}
