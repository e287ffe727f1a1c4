//! Turns a game's events into scenes that follow each other. Any of them may be dropped: the game
//! itself is already past them.

use std::collections::VecDeque;

use super::{Beat, Effect, Line, Motion, Pace, Scene, Tip};
use crate::game::analysis::Play;
use crate::game::{Event, Game};
use crate::rules::{Colour, Move, Progress, Refusal, Roll};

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
pub struct Shot {
    pub scene: Scene,
    pub cue: Option<Cue>,
    pub beat: Option<Beat>,
}

pub(super) struct Show {
    scene: Scene,
    shots: VecDeque<Shot>,
}

impl From<&Scene> for Show {
    fn from(scene: &Scene) -> Self {
        Self { scene: scene.clone(), shots: VecDeque::new() }
    }
}

/// Some rolls of a finished game, as they were shown when it was played.
pub fn replay(plays: &[Play]) -> Vec<Shot> {
    let Some(first) = plays.first() else { return Vec::new() };
    let mut show = Show::from(&Scene::at(first.before));
    show.shoot(Beat::Handover, None);
    for play in plays {
        show.scene.board.set_position(play.before);
        show.roll(play.before.turn(), play.turn().roll());
        match Line::of_play(play) {
            line @ Line::Moved(_, _, choice) => {
                show.scene.board.choices = vec![choice];
                show.shoot(Beat::ForcedMove, None);
                show.scene.stop_asking();
                show.walk(choice.step, choice.effect, line);
            }
            line @ Line::Passed(_, _, reason) => show.pass(reason, line, true),
            _ => {}
        }
        for (victim, from) in play.plan.first().iter().flat_map(|step| step.victims(&play.before)) {
            show.send_back(victim, from);
        }
        show.scene.stop_asking();
        show.scene.board.set_position(play.after());
        show.shoot(Beat::Landed, None);
    }
    show.shots.into()
}

impl Show {
    pub fn still(mut self, beat: Beat, cue: Option<Cue>) -> VecDeque<Shot> {
        self.shoot(beat, cue);
        self.shots
    }

    /// `events` are those of the last action in `game`.
    pub fn of_events(mut self, game: &Game, events: &[Event], tip: Option<Tip>) -> VecDeque<Shot> {
        for &event in events {
            let news = Line::news(event, &self.scene.board.position, self.scene.board.roll);
            match (event, news) {
                (Event::Rolled { colour, roll }, _) => self.roll(colour, roll),
                (_, Some(line @ Line::Moved(_, _, choice))) => {
                    self.walk(choice.step, choice.effect, line);
                }
                (Event::Captured { victim, from, .. }, _) => self.send_back(victim, from),
                (Event::Passed { colour, reason }, Some(line)) => {
                    self.pass(reason, line, self.scene.log.is_person(colour));
                }
                (Event::Won { .. } | Event::Placed { .. }, Some(line)) => {
                    self.scene.tell(line);
                    let is_festive = match line {
                        Line::Won(winners) => winners.iter().any(|it| self.scene.log.is_person(it)),
                        _ => line.colour().is_some_and(|it| self.scene.log.is_person(it)),
                    };
                    self.shoot(
                        Beat::Flight,
                        Some(if is_festive { Cue::Win } else { Cue::Shelter }),
                    );
                }
                _ => {}
            }
            self.scene.log.tip = tip.or(self.scene.log.tip);
        }
        self.scene.catch_up(game);
        self.shots.push_back(Shot { scene: self.scene, cue: None, beat: None });
        self.shots
    }

    fn shoot(&mut self, beat: Beat, cue: Option<Cue>) {
        self.shots.push_back(Shot { scene: self.scene.clone(), cue, beat: Some(beat) });
    }

    fn roll(&mut self, colour: Colour, roll: Roll) {
        let scene = &mut self.scene;
        scene.log.note_roll(colour);
        (scene.die, scene.board.roll, scene.last_rolls[colour]) =
            (Some(roll), Some(roll), Some(roll));
        (scene.is_tumbling, scene.headline) = (true, Line::Turn(colour));
        self.shoot(Beat::Tumble, Some(Cue::Roll));
        (self.scene.is_tumbling, self.scene.headline) = (false, Line::Rolled(colour, roll));
        if roll == Roll::SIX {
            self.shoot(Beat::Six, Some(Cue::Six));
        } else if !self.scene.log.is_person(colour) {
            self.shoot(Beat::ReadRoll, None);
        }
    }

    fn walk(&mut self, step: Move, effect: Effect, line: Line) {
        let Some(id) = self.scene.board.find(step.colour, step.from) else { return };
        if let Line::Moved(colour, roll, _) = line {
            self.scene.headline = Line::Rolled(colour, roll);
        }
        for (count, place) in step.path().enumerate() {
            let (motion, beat) = match step.from {
                Progress::YARD => (Motion::Leaping, Beat::Leap),
                _ => (Motion::Hopping(count + 1), Beat::Step),
            };
            self.scene.board.put(id, place, motion);
            self.shoot(beat, Some(Cue::Step(count)));
        }
        self.scene.board.single_out(id, Motion::Arrived(effect));
        self.scene.tell(line);
        match effect {
            Effect::Goal => self.shoot(Beat::Flight, Some(Cue::Goal)),
            Effect::Blockade => self.shoot(Beat::Flight, Some(Cue::Blockade)),
            Effect::Safe | Effect::HomeColumn => self.shoot(Beat::Landed, Some(Cue::Shelter)),
            Effect::Capture => self.shoot(Beat::Jolt, Some(Cue::Capture)),
            Effect::Out | Effect::Walk => self.shoot(Beat::Landed, None),
        }
    }

    fn send_back(&mut self, victim: Colour, from: Progress) {
        if let Some(id) = self.scene.board.find(victim, from) {
            self.scene.board.put(id, Progress::YARD, Motion::Flying);
            self.shoot(Beat::Flight, None);
        }
    }

    fn pass(&mut self, reason: Refusal, line: Line, is_person: bool) {
        self.scene.tell(line);
        self.scene.board.cause = Some(reason);
        if is_person {
            self.shoot(Beat::PersonPasses, Some(Cue::Refused));
        } else {
            self.shoot(Beat::BotPasses, None);
        }
    }
}
