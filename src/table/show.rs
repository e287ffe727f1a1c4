//! Turns a game's events into scenes that follow each other. Any of them may be dropped: the game
//! itself is already past them.

use std::collections::VecDeque;

use super::{Choice, Delay, Effect, Line, Motion, Pace, PieceId, Scene, Speech, Tip};
use crate::game::{Due, Event, Game};
use crate::rules::{Colour, Colours, DiceRule, Hand, Move, Progress, Refusal, Roll, Square, Turn};
use crate::story::Play;

/// Something to hear and feel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Roll,
    Six,
    /// The first step of a move is 0.
    Step(usize),
    Capture,
    Blockade,
    Shelter,
    Goal,
    Refused,
    YourTurn,
    Win,
}

impl Cue {
    /// At the instant pace the sounds of a whole round would come at once.
    pub(super) fn is_heard_at(self, pace: Pace) -> bool {
        pace != Pace::Instant || matches!(self, Self::YourTurn | Self::Win)
    }
}

/// A scene, what is heard as it begins, and how long it stays.
#[derive(Clone)]
pub struct TimedScene {
    pub scene: Scene,
    pub cue: Option<Cue>,
    pub speech: Option<Speech>,
    pub delay: Option<Delay>,
}

pub(super) struct Show {
    scene: Scene,
    timed_scenes: VecDeque<TimedScene>,
    /// Time is spent only where something happens.
    is_brisk: bool,
    /// The bot that rolls after what is being shown.
    next_bot: Option<Colour>,
    /// What is said as the next scene begins.
    speech: Option<Speech>,
}

impl From<&Scene> for Show {
    fn from(scene: &Scene) -> Self {
        Self {
            scene: scene.clone(),
            timed_scenes: VecDeque::new(),
            is_brisk: false,
            next_bot: None,
            speech: None,
        }
    }
}

/// Some rolls of a finished game, as they were shown when it was played.
pub fn replay(plays: &[Play]) -> Vec<TimedScene> {
    let Some(first) = plays.first() else { return Vec::new() };
    let mut show = Show::from(&Scene::at(first.before));
    show.shoot(Delay::Handover, None);
    for play in plays {
        show.scene.board.set_position(play.before);
        let colour = play.before.turn();
        show.scene.board.hand = None;
        show.throw(colour, play.hand.thrown(), false);
        for (before, hand, step) in play.parts() {
            let choice = Choice::new(&Turn::new(&before, hand), step);
            show.scene.board.set_position(before);
            show.scene.board.choices = vec![choice];
            show.shoot(Delay::ForcedMove, None);
            show.scene.stop_asking();
            show.play(colour, choice);
        }
        if let line @ Line::Passed(_, _, reason) = Line::of_play(play) {
            show.pass(reason, line, true);
        }
        show.scene.stop_asking();
        show.scene.board.set_position(play.after());
        show.shoot(Delay::Landed, None);
    }
    show.timed_scenes.into()
}

impl Show {
    pub fn still(mut self, delay: Delay, cue: Option<Cue>) -> VecDeque<TimedScene> {
        self.shoot(delay, cue);
        self.timed_scenes
    }

    pub fn of_win(mut self, winners: Colours) -> VecDeque<TimedScene> {
        self.celebrate(winners);
        self.timed_scenes
    }

    fn celebrate(&mut self, winners: Colours) {
        self.speech = Some(Speech::Won(winners));
        self.shoot(Delay::Celebration, Some(self.cue_for(&Vec::from_iter(winners.iter()))));
    }

    /// The fanfare is for people.
    fn cue_for(&self, winners: &[Colour]) -> Cue {
        if winners.iter().any(|&colour| self.scene.log.is_person(colour)) {
            Cue::Win
        } else {
            Cue::Shelter
        }
    }

    /// `events` are those of the last action in `game`.
    pub fn of_events(
        mut self,
        game: &Game,
        events: &[Event],
        tip: Option<Tip>,
        is_brisk: bool,
    ) -> VecDeque<TimedScene> {
        // A latecomer may just have been seated.
        (self.scene.log.people, self.scene.log.actors) = (game.people(), game.actors());
        let (roller, next) = (self.scene.board.position.turn(), game.position().turn());
        let is_bot_next = is_brisk && game.due() == Due::Roll && !self.scene.log.is_person(next);
        (self.is_brisk, self.next_bot) = (is_brisk, is_bot_next.then_some(next));
        let rolled =
            |event: &Event| if let Event::Rolled { roll, .. } = *event { Some(roll) } else { None };
        let rolls = Vec::from_iter(events.iter().filter_map(rolled));
        if !rolls.is_empty() {
            self.throw(roller, &rolls, game.setup().real_die && self.scene.log.is_person(roller));
        }
        for &event in events {
            let news = Line::news(event, &self.scene.board.position, self.scene.board.hand);
            match (event, news) {
                (_, Some(Line::Moved(colour, choice))) => self.play(colour, choice),
                // Another try follows at once.
                (Event::Passed { reason, .. }, Some(line)) if game.position().tries() > 0 => {
                    self.pass(reason, line, false);
                }
                (
                    Event::Passed { colour, reason } | Event::DiceLost { colour, reason, .. },
                    Some(line),
                ) => {
                    self.pass(reason, line, self.scene.log.is_person(colour));
                }
                (_, Some(line @ Line::Won(winners))) => {
                    self.scene.tell(line);
                    self.celebrate(winners);
                }
                (_, Some(line @ Line::Placed(colour, _))) => {
                    self.scene.tell(line);
                    self.shoot(Delay::Flight, Some(self.cue_for(&[colour])));
                }
                _ => {}
            }
        }
        tip.into_iter().for_each(|tip| self.scene.log.explain(Line::Tip(roller, tip)));
        self.scene.catch_up(game);
        self.timed_scenes.push_back(TimedScene {
            scene: self.scene,
            cue: None,
            speech: self.speech,
            delay: None,
        });
        self.timed_scenes
    }

    fn shoot(&mut self, delay: Delay, cue: Option<Cue>) {
        self.timed_scenes.push_back(TimedScene {
            scene: self.scene.clone(),
            cue,
            speech: self.speech.take(),
            delay: Some(delay),
        });
    }

    /// Adds `rolls` to the hand. Two dice fall together, and gathered ones one after another.
    fn throw(&mut self, colour: Colour, rolls: &[Roll], is_real: bool) {
        self.scene.log.note_roll(colour);
        self.scene.is_hand_lost = false;
        let is_pair = self.scene.board.position.rules().dice == DiceRule::Two;
        for together in rolls.chunks(if is_pair { 2 } else { 1 }) {
            let scene = &mut self.scene;
            let add = |begun, &roll| Some(Hand::with(begun, roll));
            let Some(hand) = together.iter().fold(scene.board.hand, add) else { return };
            (scene.board.hand, scene.last_throws[colour]) = (Some(hand), Some(hand));
            scene.board.roll = together.last().copied();
            if is_real {
                // It has fallen already, and the next number may follow at once.
                scene.headline = Line::Rolled(colour, hand);
                self.speech = Some(Speech::Rolled(Some(colour), hand));
            } else if self.is_quick(colour) {
                self.land_quickly(colour, hand);
            } else {
                self.tumble(colour, hand, together);
            }
        }
    }

    fn tumble(&mut self, colour: Colour, hand: Hand, together: &[Roll]) {
        (self.scene.tumbling, self.scene.headline) = (together.len(), Line::Turn(colour));
        self.speech = Some(Speech::Turn(colour));
        self.shoot(Delay::Tumble, Some(Cue::Roll));
        self.speech = Some(Speech::Rolled(Some(colour), hand));
        (self.scene.tumbling, self.scene.headline) = (0, Line::Rolled(colour, hand));
        if together.contains(&Roll::SIX) {
            self.shoot(Delay::Six, Some(Cue::Six));
        } else if !self.scene.log.is_person(colour) {
            self.shoot(Delay::ReadRoll, None);
        }
    }

    /// The die tumbles at the bot's seat, and mostly has done so during the turn before.
    fn land_quickly(&mut self, colour: Colour, hand: Hand) {
        if self.scene.rolling.replace(colour) != Some(colour) {
            (self.scene.tumbling, self.scene.headline) = (hand.thrown().len(), Line::Turn(colour));
            self.shoot(Delay::QuickTumble, None);
        }
        (self.scene.rolling, self.scene.tumbling) = (None, 0);
        self.scene.headline = Line::Rolled(colour, hand);
        self.shoot(Delay::QuickRead, Some(Cue::Roll));
    }

    fn is_quick(&self, colour: Colour) -> bool {
        self.is_brisk && !self.scene.log.is_person(colour)
    }

    /// A person's piece that a bot's move could have captured, had it ended one square off.
    fn narrowly_missed(&self, step: Move) -> Option<PieceId> {
        let (board, landing) = (&self.scene.board, step.landing.square(step.colour)?);
        let position = board.position;
        let is_missed = |colour: Colour, square: Square| {
            let is_beside = square.number().abs_diff(landing.number()) % (Square::COUNT - 2) == 1;
            let is_exposed = position.exposed(colour).contains(square);
            is_beside && is_exposed && position.rules().are_opponents(step.colour, colour)
        };
        let mut people = board.pieces().iter().filter(|it| self.scene.log.is_person(it.id.colour));
        let missed = people.find(|piece| {
            piece.at.square(piece.id.colour).is_some_and(|at| is_missed(piece.id.colour, at))
        });
        missed.filter(|_| step.from != Progress::YARD && step.captures.is_empty()).map(|it| it.id)
    }

    /// One move of `colour`, and all that comes of it.
    fn play(&mut self, colour: Colour, choice: Choice) {
        let (Choice { step, effect, .. }, before) = (choice, self.scene.board.position);
        let Some(id) = self.scene.board.find(step.colour, step.from) else { return };
        if let Some(hand) = &mut self.scene.board.hand {
            self.scene.headline = Line::Rolled(colour, *hand);
            *hand = hand.without(step.roll);
        }
        let missed = self.narrowly_missed(step).filter(|_| !self.scene.log.is_person(colour));
        let is_quiet =
            missed.is_none() && !matches!(effect, Effect::Capture | Effect::Goal | Effect::CountOn);
        let is_quick = is_quiet && self.is_quick(colour);
        self.scene.rolling = self.next_bot.filter(|_| is_quiet);
        if self.scene.log.is_lone_person(colour) {
            self.scene.board.trails.clear();
        }
        self.walk(id, step, is_quick);
        self.scene.board.single_out(id, Motion::Arrived(effect));
        self.scene.tell(Line::Moved(colour, choice));
        match effect {
            Effect::Goal => {
                self.speech = Some(Speech::ReachedGoal(colour));
                self.shoot(Delay::Arrival, Some(Cue::Goal));
            }
            Effect::Capture => {
                self.speech = Some(Speech::Captured(colour, step.captures));
                self.shoot(Delay::Jolt, Some(Cue::Capture));
            }
            Effect::CountOn => self.shoot(Delay::PersonPasses, Some(Cue::Refused)),
            _ if is_quick => {}
            Effect::Blockade => self.shoot(Delay::Flight, Some(Cue::Blockade)),
            Effect::Safe | Effect::HomeColumn => self.shoot(Delay::Landed, Some(Cue::Shelter)),
            Effect::Round => self.shoot(Delay::Flight, Some(Cue::Refused)),
            Effect::Out | Effect::Bounce | Effect::Walk => self.shoot(Delay::Landed, None),
        }
        if let Some(missed) = missed {
            self.scene.board.single_out(missed, Motion::Shaking);
            self.shoot(Delay::NearMiss, Some(Cue::Refused));
        }
        step.victims(&before).for_each(|(victim, from)| self.send_back(victim, from));
        if step.to != step.landing {
            self.scene.board.put(id, step.to, Motion::Flying);
            self.shoot(Delay::Flight, None);
            self.scene.board.single_out(id, Motion::Arrived(Effect::Goal));
            self.shoot(Delay::Arrival, Some(Cue::Goal));
        }
        if effect == Effect::Capture && before.is_home_closed(step.colour) {
            self.scene.board.open_gate(step.colour);
            self.scene.headline = Line::GateOpened(colour);
            self.shoot(Delay::PersonPasses, Some(Cue::Shelter));
        }
    }

    fn walk(&mut self, id: PieceId, step: Move, is_quick: bool) {
        for (count, place) in step.walk().enumerate() {
            let hop = Motion::Hopping { step: count + 1, is_quick };
            let (motion, delay) = match (step.from, is_quick) {
                (Progress::YARD, false) => (Motion::Leaping { is_quick }, Delay::Leap),
                (Progress::YARD, true) => (Motion::Leaping { is_quick }, Delay::QuickLeap),
                (_, false) => (hop, Delay::Step),
                (_, true) => (hop, Delay::QuickStep),
            };
            self.scene.board.put(id, place, motion);
            self.speech = (step.from != Progress::YARD).then_some(Speech::Step(count + 1));
            self.shoot(delay, Some(Cue::Step(count)));
        }
    }

    fn send_back(&mut self, victim: Colour, from: Progress) {
        if let Some(id) = self.scene.board.find(victim, from) {
            self.scene.board.put(id, Progress::YARD, Motion::Flying);
            self.shoot(Delay::Flight, None);
        }
    }

    fn pass(&mut self, reason: Refusal, line: Line, is_person: bool) {
        self.scene.tell(line);
        (self.scene.board.cause, self.scene.is_hand_lost) = (Some(reason), true);
        self.scene.rolling = self.next_bot;
        // A bot that waits for a six is no news.
        if let Line::Passed(_, hand, _) = line
            && (is_person || reason != Refusal::NeedsSix)
        {
            self.speech = Some(Speech::LostTurn(hand, reason));
        }
        if is_person {
            self.shoot(Delay::PersonPasses, Some(Cue::Refused));
        } else if line.colour().is_some_and(|colour| self.is_quick(colour)) {
            self.shoot(Delay::Glance, None);
        } else {
            self.shoot(Delay::BotPasses, None);
        }
    }
}
