//! What the table does by itself: it plays the bots and forced moves, and asks people for the rest.

use std::task::Poll;
use std::time::Duration;

use super::haste::Haste;
use super::log::Log;
use super::show::Show;
use super::{Beat, Cue, Grip, Line, Phase, Purpose, Table, Tip};
use crate::bot::{Level, easy_move, normal_move};
use crate::game::analysis::Reason;
use crate::game::{Action, Due, Event, Player};
use crate::rules::Colour;

pub(super) enum Next {
    /// Look at what the game waits for.
    Decide,
    Act(Action),
    BotMove(Level),
    Ask(Phase, Line),
    Hint,
    Nothing,
}

impl Table {
    /// Takes the next step after a show. False if there is none to take for now.
    pub(super) fn carry_on(&mut self) -> bool {
        self.next = match std::mem::replace(&mut self.next, Next::Nothing) {
            Next::Nothing => return false,
            Next::Decide if self.is_over() => self.end(),
            Next::Decide | Next::Act(_) | Next::BotMove(_) if self.is_covered => {
                self.next = Next::Decide;
                return false;
            }
            Next::Decide => self.decide(),
            Next::Act(action) => return self.act(action),
            Next::Ask(phase, line) => self.ask(phase, line),
            waiting @ (Next::BotMove(_) | Next::Hint) if self.expert.answer().is_pending() => {
                self.next = waiting;
                return false;
            }
            Next::BotMove(level) => self.bots_move(level),
            Next::Hint => self.give_hint(),
        };
        true
    }

    /// Changes the game, and queues the show of what came of it.
    pub(super) fn act(&mut self, action: Action) -> bool {
        let Some(events) = self.apply(action) else { return false };
        self.scene.stop_asking();
        let (before, log) = (self.scene.board.position, &self.scene.log);
        let bites = |tip: &Tip| log.is_person(before.turn()) && tip.bites(events[0], &before);
        let tip = self.unexplained.iter().position(bites).map(|it| self.unexplained.remove(it));
        self.requests.explained = tip.or(self.requests.explained);
        self.show = Show::from(&self.scene).of_events(&self.game, &events, tip);
        true
    }

    /// Changes the game at any moment, and drops what was being shown.
    pub(super) fn interrupt(&mut self, action: Action) {
        if self.apply(action).is_some() {
            self.show.clear();
            self.promised.clear();
            self.scene.stop_asking();
            self.scene.catch_up(&self.game);
            self.scene.log = Log::of(&self.game);
            self.haste = Haste::None;
        }
    }

    fn apply(&mut self, action: Action) -> Option<Vec<Event>> {
        let events = self.game.apply(action).ok()?;
        match events.first() {
            Some(&Event::Rolled { colour, .. }) => self.last_roller = Some(colour),
            Some(Event::Moved { .. }) => _ = self.promised.pop_front(),
            Some(Event::TookBack { .. } | Event::RollCorrected { .. }) => self.last_roller = None,
            _ => {}
        }
        self.requests.save = true;
        self.actions += 1;
        (self.next, self.shown_until) = (Next::Decide, Duration::ZERO);
        self.let_expert_think();
        Some(events)
    }

    /// Expert begins while its die still tumbles.
    pub(super) fn let_expert_think(&mut self) {
        let is_expert = self.mind() == Some(Level::Expert);
        self.expert.consider(self.game.turn().filter(|_| is_expert));
    }

    /// The bot that chooses for the colour to play, if one does.
    fn mind(&self) -> Option<Level> {
        match self.game.player() {
            Player::Bot(level) => Some(level),
            Player::Person => (self.haste == Haste::ToTheEnd).then_some(Level::Expert),
        }
    }

    fn is_over(&self) -> bool {
        let is_tried = self.purpose == Purpose::Example && self.scene.log.latest().is_some();
        let goes_on = self.game.hand().is_some() || self.game.position().tries() > 0;
        (is_tried && !goes_on) || self.game.due() == Due::Nothing
    }

    fn end(&mut self) -> Next {
        (self.scene.phase, self.haste) = (Phase::Over, Haste::None);
        Next::Nothing
    }

    fn decide(&mut self) -> Next {
        self.scene.stop_asking();
        let is_person = self.game.player() == Player::Person;
        if let Some(step) = self.promised.front() {
            return Next::Act(Action::MoveWith(step.from, step.roll));
        }
        match (self.game.due(), self.mind()) {
            (Due::Move(_), Some(level)) => Next::BotMove(level),
            (Due::Move(_), None) => self.offer_moves(),
            _ if is_person && !self.rolls_itself() => self.offer_roll(),
            _ => {
                self.scene.headline = Line::Turn(self.game.position().turn());
                self.linger(Beat::BotRolls, None);
                Next::Act(if is_person { Action::Roll } else { Action::BotRoll })
            }
        }
    }

    /// Announces a person's turn if the device is in another's hands.
    fn hand_over(&mut self, colour: Colour) {
        if self.last_asked.is_some_and(|last| last != colour) {
            (self.scene.handover, self.scene.headline) = (Some(colour), Line::Turn(colour));
            self.linger(Beat::Handover, Some(Cue::YourTurn));
        }
    }

    fn offer_roll(&mut self) -> Next {
        let colour = self.game.position().turn();
        self.hand_over(colour);
        let position = self.game.position();
        let line = match self.last_roller {
            _ if self.game.is_throwing() => Line::RollNext(colour),
            _ if self.game.wants_real_roll() => Line::RollReal(colour),
            _ if position.tries() > 0 => Line::TryAgain(colour, position.tries_left()),
            Some(last) if last == colour => Line::RollAgain(colour),
            _ => Line::Roll(colour),
        };
        Next::Ask(Phase::Roll, line)
    }

    fn offer_moves(&mut self) -> Next {
        let Some((turn, request)) = self.game.turn().zip(self.request_to_pick()) else {
            return Next::Nothing;
        };
        let (colour, hand, is_forced) = (turn.position().turn(), turn.hand(), !turn.has_choice());
        let first = hand.left().find_map(|roll| turn.moves().find(|step| step.roll == roll));
        let Some(first) = first else { return Next::Nothing };
        self.offer(Grip::Die(first.roll));
        // With a real die, the time before the move is the time to correct a slip.
        let plays_itself = (self.options.plays_forced_moves || self.rolls_itself())
            && self.purpose != Purpose::Example
            && !self.game.setup().real_die;
        if is_forced && plays_itself {
            self.scene.board.choices.retain(|choice| choice.step == first);
            let (line, beat) = match request {
                Line::MustCapture(_) => (request, Beat::PersonPasses),
                _ => (Line::Rolled(colour, hand), Beat::ForcedMove),
            };
            self.scene.headline = line;
            self.linger(beat, None);
            return Next::Act(Action::MoveWith(first.from, first.roll));
        }
        if self.rolls_itself() {
            self.hand_over(colour);
        }
        Next::Ask(Phase::Pick, request)
    }

    fn ask(&mut self, phase: Phase, line: Line) -> Next {
        (self.scene.phase, self.scene.headline) = (phase, line);
        (self.last_asked, self.haste) = (Some(self.game.position().turn()), Haste::None);
        Next::Nothing
    }

    fn bots_move(&self, level: Level) -> Next {
        let step = self.game.turn().and_then(|turn| match (level, self.expert.answer()) {
            (Level::Easy, _) => easy_move(&turn),
            (Level::Expert, Poll::Ready(Some(step))) => Some(step),
            // Without its weights Expert plays as Normal does, and the board says so.
            _ => normal_move(&turn),
        });
        let action = if self.game.player() == Player::Person {
            Action::MoveWith
        } else {
            Action::BotMoveWith
        };
        step.map_or(Next::Nothing, |step| Next::Act(action(step.from, step.roll)))
    }

    fn give_hint(&mut self) -> Next {
        let colour = self.game.position().turn();
        let advice = match (self.expert.answer(), self.game.turn()) {
            (Poll::Ready(Some(step)), Some(turn)) => Some((step, Reason::of(&turn, step))),
            _ => None,
        };
        if let Some((step, _)) = advice {
            self.offer(Grip::Die(step.roll));
        }
        (self.scene.board.hint, self.scene.board.cause) = (advice.map(|it| it.0), None);
        self.scene.headline = advice.map_or(Line::NoHint(colour), |it| Line::Hint(colour, it.1));
        Next::Nothing
    }

    fn linger(&mut self, beat: Beat, cue: Option<Cue>) {
        self.show = Show::from(&self.scene).still(beat, cue);
    }
}
