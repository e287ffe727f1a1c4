//! All that the table can be told. What is not due does nothing.

use serde::{Deserialize, Serialize};

use super::{
    Cue, Grip, Line, Motion, Options, PieceId, Press, Prompt, Run, SeatChange, State, Table,
    Weights,
};
use crate::game::Action;
use crate::rules::{Colour, Move, Refusal, Roll};

pub enum Input {
    /// Every tap and key, anywhere on the screen, with the answer that it landed on if it did.
    Press(Press, Option<Answer>),
    /// From a program or a screen reader, and so part of no run of taps.
    Answer(Answer),
    /// Picks up a die, or the whole hand, for the next tap on a piece.
    Grip(Grip),
    Hint,
    TakeBack,
    /// Lights up the move that has the focus.
    Focus(Option<Move>),
    /// The piece that is being dragged.
    Hold(Option<PieceId>),
    Seat(Colour, SeatChange),
    /// A seat's sheet has closed.
    SeatDone,
    /// Starts or stops Finish for us.
    Finish(bool),
    /// The voice has come to the end of the sentence with this number.
    Spoken(u32),
    /// Play waits behind a dialog, and out of sight.
    Covered(bool),
    Options(Options),
    /// Expert waits until they are ready or missing.
    Weights(Weights),
}

/// What changes the game, and must therefore not be given by accident.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Roll,
    /// What a real die shows.
    Number(Roll),
    Piece(PieceId),
    CorrectRoll,
}

impl Answer {
    /// For a control's `data-answer`.
    pub fn to_json(self) -> String {
        serde_json::to_string(&self).expect("an answer is plain data")
    }
}

impl Table {
    pub fn handle(&mut self, input: Input) {
        match input {
            Input::Press(press, answer) => self.press(press, answer),
            Input::Answer(answer) => self.answer(answer),
            Input::Grip(grip) => self.grip(grip),
            Input::Hint => self.ask_for_hint(),
            Input::TakeBack => self.interrupt(Action::TakeBack),
            Input::Focus(step) => self.scene.board.focused = step,
            Input::Hold(piece) => self.scene.board.held = piece.filter(|_| self.prompt().is_some()),
            Input::Seat(colour, change) => self.change_seat(colour, change),
            Input::SeatDone => self.commit_seat(),
            Input::Finish(true) => self.interrupt(Action::FinishForUs),
            Input::Finish(false) => self.interrupt(Action::StopFinishing),
            Input::Spoken(number) => self.voice.hear_end(number),
            Input::Covered(is_covered) => self.set_covered(is_covered),
            Input::Options(options) => self.set_options(options),
            Input::Weights(weights) => self.expert.set_weights(weights),
        }
    }

    /// Something has appeared that the taps now going on were not meant for.
    pub(super) fn outdate_run(&mut self) {
        self.run.iter_mut().for_each(|run| run.is_stale = true);
    }

    fn press(&mut self, press: Press, answer: Option<Answer>) {
        let run = Run::with(self.run.take(), press);
        let Run { is_stale, is_first_press, .. } = *self.run.insert(run);
        match answer {
            _ if is_stale => self.pulses += usize::from(self.prompt().is_some()),
            // This button comes and goes, and may appear under a finger.
            Some(Answer::CorrectRoll) if !is_first_press => {}
            Some(answer) => self.answer(answer),
            None => {}
        }
    }

    fn answer(&mut self, answer: Answer) {
        match (answer, self.prompt()) {
            (Answer::Roll, Some(Prompt::Roll)) => self.answer_with(Action::Roll, []),
            (Answer::Number(roll), Some(Prompt::Number)) => {
                self.answer_with(Action::RealRoll(roll), [])
            }
            (Answer::Piece(id), Some(Prompt::Pick { .. })) => self.pick(id),
            (Answer::CorrectRoll, _) => self.interrupt(Action::CorrectRoll),
            _ => {}
        }
    }

    /// The news has been seen by whoever answers.
    fn answer_with(&mut self, action: Action, then: impl IntoIterator<Item = Move>) {
        self.scene.log.clear_news();
        self.act(action, then.into_iter().collect());
    }

    /// Moves the piece, or says why it cannot move.
    fn pick(&mut self, id: PieceId) {
        let Some(turn) = self.game.turn() else { return };
        let board = &mut self.scene.board;
        let choice = match board.piece(id).filter(|_| id.colour == turn.position().mover()) {
            Some(piece) => board.choice_of(piece).ok_or_else(|| turn.find(piece.at).err()),
            None => Err(None),
        };
        match choice.map_err(|refusal| refusal.unwrap_or(Refusal::NoSuchPiece)) {
            Ok(choice) => {
                board.bring_to_top(id);
                self.answer_with(
                    Action::MoveWith(choice.step.from, choice.step.roll),
                    choice.moves().skip(1),
                );
            }
            Err(refusal) => {
                board.single_out(id, Motion::Shaking);
                board.cause = Some(refusal);
                self.scene.headline = Line::Refused(turn.position().turn(), refusal);
                self.requests.cues.push(Cue::Refused);
            }
        }
    }

    fn ask_for_hint(&mut self) {
        if let Some(Prompt::Pick { grip, .. }) = self.prompt() {
            self.expert.consider(self.game.turn());
            self.state = State::Asking(Prompt::Pick { grip, wants_hint: true });
        }
    }

    fn set_options(&mut self, options: Options) {
        let is_changed = std::mem::replace(&mut self.options, options) != options;
        if is_changed && !matches!(self.state, State::Showing(_)) {
            self.state = State::UNDECIDED;
        }
    }

    fn set_covered(&mut self, is_covered: bool) {
        if std::mem::replace(&mut self.is_covered, is_covered) == is_covered {
            return;
        }
        self.outdate_run();
        self.requests.hush = is_covered && self.options.speaks;
    }
}
