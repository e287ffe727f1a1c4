//! All that the table can be told. What is not due does nothing.

use super::{
    Cue, DiceChoice, Line, Motion, Options, Prompt, SeatChange, State, Table, Target, Weights,
};
use crate::game::Action;
use crate::rules::{Colour, Hand, Move, Refusal, Roll};
use crate::story::History;

pub enum Input {
    Roll,
    /// What a real die shows.
    Number(Roll),
    Tap(Target),
    CorrectRoll,
    /// Picks up a die, or the whole hand, for the next tap on a piece.
    PickUp(DiceChoice),
    Hint,
    TakeBack,
    /// Lights up the move that has the focus.
    Focus(Option<Move>),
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

impl Table {
    pub fn handle(&mut self, input: Input) {
        match (input, self.prompt()) {
            (Input::Roll, Some(Prompt::Roll)) => self.answer(Action::Roll, Vec::new()),
            (Input::Number(roll), Some(Prompt::Number)) => self.enter_number(roll),
            (Input::Tap(target), Some(Prompt::Pick { .. })) => self.tap(target),
            (Input::Hint, Some(Prompt::Pick { dice_choice, .. })) => self.ask_for_hint(dice_choice),
            (Input::Roll | Input::Number(_) | Input::Tap(_) | Input::Hint, _) => {}
            (Input::CorrectRoll, _) => self.correct_roll(),
            (Input::PickUp(dice_choice), _) => self.dice_choice(dice_choice),
            (Input::TakeBack, _) => self.interrupt(Action::TakeBack),
            (Input::Focus(step), _) => self.scene.board.focused = step,
            (Input::Seat(colour, change), _) => self.change_seat(colour, change),
            (Input::SeatDone, _) => self.commit_seat(),
            (Input::Finish(true), _) => self.interrupt(Action::FinishForUs),
            (Input::Finish(false), _) => self.interrupt(Action::StopFinishing),
            (Input::Spoken(number), _) => self.voice.hear_end(number),
            (Input::Covered(is_covered), _) => self.set_covered(is_covered),
            (Input::Options(options), _) => self.set_options(options),
            (Input::Weights(weights), _) => self.expert.set_weights(weights),
        }
    }

    /// Carries out a person's answer, and marks their news as seen. The moves in `then` are made
    /// after it.
    fn answer(&mut self, action: Action, then: Vec<Move>) {
        let colour = self.game.position().turn();
        self.last_to_answer = Some(colour);
        self.scene.log.note_tap(colour);
        self.act(action, then);
    }

    fn enter_number(&mut self, roll: Roll) {
        let then = std::mem::take(&mut self.to_repeat);
        self.answer(Action::RealRoll(roll), then);
    }

    /// Makes the move that is meant, or says why there is none.
    fn tap(&mut self, target: Target) {
        let Some(turn) = self.game.turn() else { return };
        let board = &mut self.scene.board;
        match (&board.meant_by(target)[..], target) {
            (&[choice], _) => {
                if let Target::Piece(id) = target {
                    board.bring_to_top(id);
                }
                let Move { from, roll, .. } = choice.step;
                self.answer(Action::MoveWith(from, roll), choice.moves().skip(1).collect());
            }
            ([], Target::Piece(id)) => {
                let own = board.piece(id).filter(|_| id.colour == turn.position().mover());
                let refusal = own.and_then(|piece| turn.find(piece.at).err());
                let refusal = refusal.unwrap_or(Refusal::NoSuchPiece);
                board.single_out(id, Motion::Shaking);
                board.cause = Some(refusal);
                self.scene.remark = Some(Line::Refused(turn.position().turn(), refusal));
                self.requests.cues.push(Cue::Refused);
            }
            (several, _) => self.pulsing = (self.pulsing.0 + 1, several.to_vec()),
        }
    }

    /// The game withdraws the whole throw. Dice that had been played are entered again at once, and
    /// their moves follow the corrected die.
    fn correct_roll(&mut self) {
        let history = History::of(&self.game);
        self.interrupt(Action::CorrectRoll);
        let withdrawn = history.plays.get(History::of(&self.game).plays.len());
        let played = Vec::from_iter(withdrawn.iter().flat_map(|play| play.plan.moves()));
        let rules = self.game.setup().rules;
        let leaves_a_die = |dice: &[Move]| {
            let hand = dice.iter().fold(None, |begun, step| Some(Hand::with(begun, step.roll)));
            hand.is_some_and(|hand| rules.wants_another_die(hand))
        };
        if (1..=played.len()).all(|count| leaves_a_die(&played[..count])) {
            played.iter().for_each(|step| self.interrupt(Action::RealRoll(step.roll)));
            self.to_repeat = played;
        }
    }

    fn ask_for_hint(&mut self, dice_choice: DiceChoice) {
        self.shows_risks = true;
        self.expert.consider(self.game.turn());
        self.state = State::Asking(Prompt::Pick { dice_choice, wants_hint: true });
    }

    fn set_options(&mut self, options: Options) {
        let is_changed = std::mem::replace(&mut self.options, options) != options;
        if is_changed && !matches!(self.state, State::Showing(_)) {
            self.state = State::UNDECIDED;
        }
    }

    fn set_covered(&mut self, is_covered: bool) {
        self.requests.hush |= is_covered && !self.is_covered && self.options.speaks;
        self.is_covered = is_covered;
    }
}
