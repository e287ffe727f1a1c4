//! Acts out a game's events. Any of it may be cut short: the game itself is already past it.

use dioxus::prelude::*;

use super::pace::Beat;
use super::{Choice, Effect, Line, Motion, Pace, Table};
use crate::game::{Event, Player};
use crate::platform::Cue;
use crate::rules::{Colour, Move, Progress, Refusal, Roll};

impl Table {
    pub(super) async fn show(mut self, event: Event) {
        match event {
            Event::Rolled { colour, roll } => self.show_roll(colour, roll).await,
            Event::Moved { colour, step } => self.show_move(colour, step).await,
            Event::Captured { victim, from, .. } => self.show_capture(victim, from).await,
            Event::Passed { colour, reason } => self.show_pass(colour, reason).await,
            Event::Placed { colour, place } => self.show_finish(Line::Placed(colour, place)).await,
            Event::Won { winners } => self.show_finish(Line::Won(winners)).await,
            Event::TookBack { colour } => self.scene.write().note_undo(Line::TookBack(colour)),
            Event::RollCorrected { colour } => {
                self.scene.write().note_undo(Line::Corrected(colour))
            }
            Event::PlayedOn => self.scene.write().note(Line::PlayedOn),
            Event::SeatChanged { .. } => {}
        }
    }

    /// At the instant pace the sounds of a whole round would come at once.
    fn cue(self, cue: Cue) {
        if self.pace() != Pace::Instant {
            self.app.cue(cue);
        }
    }

    fn is_person(self, colour: Colour) -> bool {
        self.game.peek().seat(colour).is_some_and(|seat| seat.player == Player::Person)
    }

    async fn show_roll(mut self, colour: Colour, roll: Roll) {
        self.scene.write().start_roll(colour, roll);
        self.cue(Cue::Roll);
        self.wait(Beat::Tumble).await;
        self.scene.write().is_tumbling = false;
        self.scene.write().headline = Line::Rolled(colour, roll);
        if !self.is_person(colour) {
            self.wait(Beat::ReadRoll).await;
        }
    }

    async fn show_move(mut self, colour: Colour, step: Move) {
        let (before, roll) = (self.scene.peek().position, self.scene.peek().last_rolls[colour]);
        let Some(turn) = roll.and_then(|roll| before.roll(roll).ok()) else { return };
        let Some(id) = self.scene.write().take_walker(step) else { return };
        let choice = Choice::new(&turn, step);
        self.scene.write().headline = Line::Rolled(colour, turn.roll());

        for (count, place) in step.path().enumerate() {
            let motion = if step.from == Progress::YARD {
                Motion::Leaping
            } else {
                Motion::Hopping(count + 1)
            };
            self.scene.write().put(id, place, motion);
            self.cue(Cue::Step(count));
            self.wait(if motion == Motion::Leaping { Beat::Leap } else { Beat::Step }).await;
        }
        self.scene.write().arrive(id, choice.effect);
        match choice.effect {
            Effect::Goal => self.cue(Cue::Goal),
            Effect::Blockade => self.cue(Cue::Blockade),
            Effect::Safe | Effect::Home => self.cue(Cue::Shelter),
            Effect::Capture | Effect::Out | Effect::Walk => {}
        }
        let is_special = matches!(choice.effect, Effect::Goal | Effect::Blockade);
        if is_special {
            // Its picture is enough for one frame of a slow phone.
            self.wait(Beat::Landed).await;
        }
        self.scene.write().tell(Line::Moved(colour, turn.roll(), choice));
        self.wait(if is_special { Beat::Flight } else { Beat::Landed }).await;
    }

    async fn show_capture(mut self, victim: Colour, from: Progress) {
        let Some(id) = self.scene.peek().find(victim, from) else { return };
        self.scene.write().put(id, Progress::YARD, Motion::Flying);
        self.cue(Cue::Capture);
        self.wait(Beat::Flight).await;
    }

    async fn show_pass(mut self, colour: Colour, reason: Refusal) {
        let Some(roll) = self.scene.peek().last_rolls[colour] else { return };
        self.scene.write().tell(Line::Passed(colour, roll, reason));
        self.scene.write().point_at_cause(reason);
        if self.is_person(colour) {
            self.cue(Cue::Refused);
            self.wait(Beat::PersonPasses).await;
        } else {
            self.wait(Beat::BotPasses).await;
        }
    }

    async fn show_finish(mut self, line: Line) {
        self.scene.write().tell(line);
        self.app.cue(Cue::Win);
        self.wait(Beat::Flight).await;
    }
}
