//! The one task of a game on screen: it shows what has happened and plays the bots, until a person
//! has to act.

use std::time::Duration;

use dioxus::prelude::*;
use dioxus_sdk::time::sleep;
use futures_util::future::join;

use super::pace::Beat;
use super::{Choice, Line, Pace, Phase, Purpose, Table};
use crate::bot::{Level, easy_move, normal_move};
use crate::game::{Action, Due, Player};
use crate::platform::Cue;
use crate::rules::{Move, Roll};

impl Table {
    pub(super) async fn drive(self) {
        loop {
            // A bot thinks while its die tumbles.
            let ((), bots_move) = join(self.show_events(), self.bots_move()).await;
            let action = self.next_action(bots_move).await;
            if !action.is_some_and(|action| !self.is_held() && self.apply(action)) {
                return;
            }
        }
    }

    pub(super) async fn wait(self, beat: Beat) {
        if self.pace() != Pace::Instant {
            sleep(self.pace().time(beat)).await;
        }
    }

    async fn show_events(mut self) {
        while let Some(event) = self.next_unshown() {
            self.show(event).await;
        }
        self.scene.write().catch_up(&self.game.peek());
    }

    fn next_unshown(mut self) -> Option<crate::game::Event> {
        self.unshown.write().pop_front()
    }

    /// What happens next by itself, if anything does.
    async fn next_action(mut self, bots_move: Option<Move>) -> Option<Action> {
        let (due, player) = (self.game.peek().due(), self.game.peek().player());
        let is_tried = self.purpose == Purpose::Example && !self.scene.peek().log.is_empty();
        if due == Due::Nothing || is_tried {
            self.scene.write().phase = Phase::Over;
            return None;
        }
        match (due, player) {
            (Due::Move(_), Player::Bot(_)) => Some(Action::BotMove(bots_move?.from)),
            (Due::Move(roll), Player::Person) => self.ask_for_move(roll).await,
            (_, Player::Bot(_)) => self.bot_roll().await,
            (_, Player::Person) => self.ask_for_roll().await,
        }
    }

    async fn bot_roll(mut self) -> Option<Action> {
        let colour = self.game.peek().position().turn();
        self.scene.write().headline = Line::Turn(colour);
        // Even at the instant pace, the screen gets its chance to draw and to hear a tap.
        sleep(self.pace().time(Beat::BotRolls).max(Duration::from_millis(1))).await;
        Some(Action::BotRoll)
    }

    /// `None` unless a bot is to move.
    async fn bots_move(self) -> Option<Move> {
        let (due, player) = (self.game.peek().due(), self.game.peek().player());
        let (Due::Move(roll), Player::Bot(level)) = (due, player) else { return None };
        let position = *self.game.peek().position();
        let turn = position.roll(roll).ok()?;
        match level {
            Level::Easy => easy_move(&turn),
            Level::Normal => normal_move(&turn),
            // Without its weights Expert plays as Normal does, and the board says so.
            Level::Expert => self.app.experts_move(position, roll).await.or(normal_move(&turn)),
        }
    }

    async fn ask_for_roll(mut self) -> Option<Action> {
        let colour = self.game.peek().position().turn();
        let is_real = self.game.peek().wants_real_roll();
        if self.game.peek().setup().real_die && !is_real {
            // This roll was made before a take-back, and stands.
            return Some(Action::Roll);
        }
        let last_person = self.scene.write().last_person.replace(colour);
        if last_person.is_some_and(|last| last != colour) {
            self.scene.write().announce_handover(colour);
            self.app.cue(Cue::YourTurn);
            self.wait(Beat::Handover).await;
        } else {
            self.wait(Beat::Prompt).await;
        }
        let mut scene = self.scene.write();
        scene.headline = match scene.last_roller {
            _ if is_real => Line::RollReal(colour),
            Some(last) if last == colour => Line::RollAgain(colour),
            _ => Line::Roll(colour),
        };
        scene.phase = Phase::Roll;
        None
    }

    async fn ask_for_move(mut self, roll: Roll) -> Option<Action> {
        let choices = Choice::all(&self.game.peek().turn()?);
        let colour = self.game.peek().position().turn();
        self.scene.write().last_person = Some(colour);
        self.scene.write().choices.clone_from(&choices);
        // With a real die, the time before the move is the time to correct a slip.
        let plays_itself = self.app.settings.peek().plays_forced_moves
            && self.purpose != Purpose::Example
            && !self.game.peek().setup().real_die;
        if let ([only], true) = (choices.as_slice(), plays_itself) {
            self.scene.write().headline = Line::Rolled(colour, roll);
            self.wait(Beat::ForcedMove).await;
            return Some(Action::Move(only.step.from));
        }
        self.wait(Beat::Prompt).await;
        let mover = self.game.peek().position().mover();
        let mut scene = self.scene.write();
        scene.headline = if mover == colour {
            Line::Pick(colour, roll)
        } else {
            Line::PickForPartner(mover, roll)
        };
        scene.phase = Phase::Pick;
        None
    }
}
