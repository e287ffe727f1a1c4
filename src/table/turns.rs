//! What the table does by itself: it plays the bots and forced moves, and asks people for the rest.

use std::rc::Rc;
use std::task::Poll;
use std::time::Duration;

use super::log::Log;
use super::show::Show;
use super::{Choice, Cue, Delay, DiceChoice, Line, Pace, Purpose, Speech, Table, Tip};
use crate::bot::Level;
use crate::coach::Reason;
use crate::game::{Action, Due, Event, Player};
use crate::rules::{Colour, Move};
use crate::story::{History, Play};

/// What is being asked of the person whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Prompt {
    Roll,
    /// What a real die shows.
    Number,
    Pick {
        dice_choice: DiceChoice,
        wants_hint: bool,
    },
}

/// What the table does once its show has ended.
pub(super) enum State {
    /// Makes the first of these moves, which a person chose together with the previous one. If
    /// there is none, it goes on with whatever is due.
    Showing(Vec<Move>),
    AboutTo(Action),
    Thinking(Level),
    AboutToAsk(Prompt, Line),
    Asking(Prompt),
    Over,
}

impl State {
    pub const UNDECIDED: Self = Self::Showing(Vec::new());
}

impl Table {
    /// Takes the next step after a show. False if there is none to take for now.
    pub(super) fn carry_on(&mut self) -> bool {
        let is_thinking = self.expert.answer().is_pending();
        match &self.state {
            State::Showing(_) if self.is_over() => self.state = State::Over,
            State::Showing(_) | State::AboutTo(_) | State::Thinking(_) if self.is_covered => {
                return false;
            }
            State::Showing(_) if self.game.is_finishing() => return self.run_on(),

            State::Showing(chosen) => {
                // A corrected die may have made a repeated move illegal.
                let (first, rest) =
                    (chosen.first().copied(), chosen.iter().copied().skip(1).collect());
                if !first.is_some_and(|step| self.act(Action::MoveWith(step.from, step.roll), rest))
                {
                    self.state = self.decide();
                }
            }
            State::AboutTo(action) => return self.act(action.clone(), Vec::new()),
            &State::Thinking(level) if !is_thinking => {
                return self.bots_move(level).is_some_and(|action| self.act(action, Vec::new()));
            }
            &State::AboutToAsk(prompt, line) => self.ask(prompt, line),
            State::Asking(Prompt::Pick { wants_hint: true, .. }) if !is_thinking => {
                self.give_hint()
            }
            State::Thinking(_) | State::Asking(_) | State::Over => return false,
        }
        true
    }

    /// Changes the game, and queues the show of what came of it. The moves of `then` follow.
    pub(super) fn act(&mut self, action: Action, then: Vec<Move>) -> bool {
        let Some(events) = self.apply(action, then) else { return false };
        let (before, log) = (self.scene.board.position, &self.scene.log);
        // A forced move has its own explanation.
        let can_explain = log.is_person(before.turn())
            && self.game.turn().and_then(|turn| Line::forced(&turn)).is_none();
        let applies = |tip: &Tip| can_explain && tip.applies(events[0], &before);
        let tip = self.unexplained.iter().position(applies).map(|it| self.unexplained.remove(it));
        self.requests.explained = tip.or(self.requests.explained);
        self.show = Show::from(&self.scene).of_events(&self.game, &events, tip, self.is_brisk());
        true
    }

    /// Changes the game at any moment, and drops what was being shown.
    pub(super) fn interrupt(&mut self, action: Action) {
        if self.apply(action, Vec::new()).is_some() {
            self.show.clear();
            (self.scene.log, self.scene.rolling) = (Log::of(&self.game), None);
            self.scene.catch_up(&self.game);
        }
    }

    /// Whether the bots' quiet turns are cut short. A voice needs the time to tell them.
    pub(super) fn is_brisk(&self) -> bool {
        self.options.pace != Pace::Calm && !self.options.speaks && self.purpose != Purpose::Example
    }

    pub(super) fn apply(&mut self, action: Action, then: Vec<Move>) -> Option<Vec<Event>> {
        let events = Rc::make_mut(&mut self.game).apply(action).ok()?;
        self.requests.has_changed = true;
        self.voice.drop_unsaid();
        (self.shows_risks, self.pulsing.1, self.to_repeat) = Default::default();
        (self.state, self.shown_until) = (State::Showing(then), Duration::ZERO);
        self.scene.stop_asking();
        self.let_expert_think();
        Some(events)
    }

    /// Expert begins while its die still tumbles.
    pub(super) fn let_expert_think(&mut self) {
        let is_needed =
            self.bot_to_play().map_or(self.has_pointer(), |level| level == Level::Expert);
        self.expert.consider(self.game.turn().filter(|_| is_needed));
    }

    /// The bot that chooses for the colour to play, if one does.
    pub(super) fn bot_to_play(&self) -> Option<Level> {
        match self.game.player() {
            Player::Bot(level) => Some(level),
            Player::Person => None,
        }
    }

    fn is_over(&self) -> bool {
        let has_had_its_throws = || {
            let plays = History::of(&self.game).plays;
            plays.len() >= self.example_throws
                || plays
                    .first()
                    .is_some_and(|first| first.before.turn() != self.game.position().turn())
        };
        let is_tried = self.purpose == Purpose::Example
            && self.scene.log.latest().is_some()
            && has_had_its_throws();
        let goes_on = self.game.hand().is_some() || self.game.position().tries() > 0;
        (is_tried && !goes_on) || self.game.due() == Due::Nothing
    }

    fn decide(&mut self) -> State {
        self.scene.stop_asking();
        let turn = self.game.position().turn();
        self.asked_in_this_turn.take_if(|asked| *asked != turn);
        let is_person = self.game.player() == Player::Person;
        match (self.game.due(), self.bot_to_play()) {
            (Due::Move(_), Some(level)) => State::Thinking(level),
            (Due::Move(_), None) => self.offer_moves().expect("a move that is due can be made"),
            _ if is_person && !self.rolls_itself() => self.offer_roll(),
            _ => {
                self.scene.headline = Line::Turn(self.game.position().turn());
                self.linger(Delay::BotRolls, None);
                State::AboutTo(if is_person { Action::Roll } else { Action::BotRoll })
            }
        }
    }

    /// Announces a person's turn if the device is in another's hands.
    fn hand_over(&mut self, colour: Colour) {
        if self.last_asked.is_some_and(|last| last != colour) {
            self.scene.headline = Line::Turn(colour);
            self.scene.is_handing_over = true;
            self.linger(Delay::Handover, Some(Cue::YourTurn));
        }
    }

    fn offer_roll(&mut self) -> State {
        let colour = self.game.position().turn();
        self.hand_over(colour);
        let position = self.game.position();
        let line = match self.scene.log.roller() {
            _ if self.game.is_throwing() => Line::RollNext(colour),
            _ if self.game.wants_real_roll() => Line::RollReal(colour),
            _ if position.tries() > 0 => Line::TryAgain(colour, position.tries_left()),
            Some(last) if last == colour => Line::RollAgain(colour),
            _ => Line::Roll(colour),
        };
        State::AboutToAsk(
            if self.game.wants_real_roll() { Prompt::Number } else { Prompt::Roll },
            line,
        )
    }

    fn offer_moves(&mut self) -> Option<State> {
        let (turn, request) = self.game.turn().zip(self.request_to_pick())?;
        let (colour, hand, is_forced) = (turn.position().turn(), turn.hand(), !turn.has_choice());
        let first = hand.left().find_map(|roll| turn.moves().find(|step| step.roll == roll))?;
        let dice_choice = DiceChoice::Die(first.roll);
        Line::forced(&turn).into_iter().for_each(|line| self.scene.log.explain(line));
        self.show_choices(dice_choice);
        // With a real die, the time before the move is the time to correct a slip.
        let plays_itself = (self.options.plays_forced_moves || self.rolls_itself())
            && self.purpose != Purpose::Example
            && !self.game.setup().real_die;
        if is_forced && plays_itself {
            self.scene.board.choices.retain(|choice| choice.step == first);
            let (line, delay) = match request {
                Line::MustCapture(_) => (request, Delay::PersonPasses),
                _ => (Line::Rolled(colour, hand), Delay::ForcedMove),
            };
            self.scene.headline = line;
            self.linger(delay, None);
            return Some(State::AboutTo(Action::MoveWith(first.from, first.roll)));
        }
        if self.rolls_itself() {
            self.hand_over(colour);
        }
        Some(State::AboutToAsk(Prompt::Pick { dice_choice, wants_hint: false }, request))
    }

    fn ask(&mut self, prompt: Prompt, line: Line) {
        let colour = self.game.position().turn();
        (self.last_asked, self.asked_in_this_turn) = (Some(colour), Some(colour));
        self.questions += usize::from(!self.game.is_throwing());
        self.number_the_choices();
        match line {
            Line::Roll(_) | Line::RollReal(_) => self.say(Speech::YourTurn(colour)),
            Line::RollAgain(_) | Line::TryAgain(..) => self.say(Speech::RollAgain(colour)),
            _ if line.asks_for_move() => self.say(Speech::Pick(colour, None)),
            _ => {}
        }

        (self.scene.headline, self.scene.is_handing_over) = (line, false);
        self.state = State::Asking(prompt);
    }

    pub(super) fn bots_move(&self, level: Level) -> Option<Action> {
        let turn = self.game.turn()?;
        let step = match (level, self.expert.answer()) {
            (Level::Expert, Poll::Ready(Some(step))) => Some(step),
            // Without its weights Expert plays as Normal does, and the board says so.
            _ => level.plan_without_weights(&turn).0.first(),
        }?;
        Some(Action::BotMoveWith(step.from, step.roll))
    }

    /// The best play, and why it beats the best that begins with another move.
    fn advice(&self) -> Option<(Play, Reason)> {
        let (turn, ranking) = (self.game.turn()?, self.expert.ranking());
        let play = |plan| Play::imagined(*turn.position(), turn.hand(), plan);
        let best = ranking.first()?.plan;
        let rival =
            ranking.iter().find(|rated| rated.plan.first() != best.first()).or(ranking.get(1));
        let reason = rival.map(|rated| Reason::instead_of(&play(best), &play(rated.plan)));
        Some((play(best), reason.unwrap_or(Reason::BestChance)))
    }

    fn give_hint(&mut self) {
        let colour = self.game.position().turn();
        let advice = self.advice();
        let hand = advice.map(|(play, _)| Choice::of_play(&play)).unwrap_or_default();
        // If the hint moves one piece with all the dice, in the order that its card would, all the
        // dice are picked up.
        let dice_for = |first: &Choice| {
            let whole =
                self.game.turn().and_then(|turn| Choice::of_whole_hand(&turn, first.step.from));
            if whole.is_some_and(|whole| whole.moves().eq(first.moves())) {
                first.dice_choice()
            } else {
                DiceChoice::Die(first.step.roll)
            }
        };
        if let State::Asking(Prompt::Pick { dice_choice, .. }) = self.state {
            self.ask_to_pick_with(hand.first().map_or(dice_choice, dice_for));
        }
        (self.scene.board.hint, self.scene.board.hinted_hand) =
            (hand.first().map(|first| first.step), hand);
        self.scene.remark =
            Some(advice.map_or(Line::NoHint(colour), |it| Line::Hint(colour, it.1)));
    }

    pub(super) fn linger(&mut self, delay: Delay, cue: Option<Cue>) {
        self.show = Show::from(&self.scene).still(delay, cue);
    }
}
