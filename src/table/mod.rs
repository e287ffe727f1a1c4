//! The sequencer: taps and time go in, and out comes what to show, what to sound and when to wake.
//!
//! The [`Game`] changes at once, and the [`Scene`] catches up with it. The table owns no clock and
//! no task: after every tap, and at the time that it named, its owner calls [`Table::advance`].

mod board_view;
mod choice;
mod expert;
mod hand;
mod haste;
mod line;
mod log;
mod pace;
mod scene;
mod show;
mod taps;
#[cfg(test)]
mod tests;
mod tip;
mod turns;

use std::collections::VecDeque;
use std::time::Duration;

pub use board_view::{BoardView, Motion, Piece, PieceId};
pub use choice::{Choice, Effect, Grip};
use expert::Expert;
pub use expert::Weights;
pub use hand::DieLook;
use haste::Haste;
pub use line::Line;
pub use log::Mood;
pub use pace::{Beat, Pace};
pub use scene::{Phase, Scene};
pub use show::{Cue, Shot, replay};
pub use tip::Tip;
use turns::Next;

use crate::game::{Game, Player, Seat};
use crate::rules::{ByColour, Colour, Colours, Move};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// The family's game, which is saved.
    Match,
    Practice,
    /// One move to try in the help.
    Example,
}

/// The settings that bear on play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    pub pace: Pace,
    pub plays_forced_moves: bool,
    pub rolls_itself: bool,
}

/// What the table asks of its owner.
#[derive(Debug, Default)]
pub struct Requests {
    /// The game has changed, and must be saved before the scene is drawn.
    pub save: bool,
    pub cues: Vec<Cue>,
    /// This rule has now been explained.
    pub explained: Option<Tip>,
    /// `None` if nothing happens until the next tap.
    pub wake_at: Option<Duration>,
}

pub struct Table {
    game: Game,
    purpose: Purpose,
    options: Options,
    scene: Scene,
    /// The scenes still to come, and when the one on show has had its time.
    show: VecDeque<Shot>,
    shown_until: Duration,
    /// What follows the show.
    next: Next,
    /// The moves that a person has chosen and that are still to be made: a whole hand is several.
    promised: VecDeque<Move>,
    expert: Expert,
    requests: Requests,
    actions: usize,
    last_asked: Option<Colour>,
    last_roller: Option<Colour>,
    /// Changes of seat that are still being typed.
    seat_edits: ByColour<Option<Seat>>,
    is_covered: bool,
    haste: Haste,
    unexplained: Vec<Tip>,
}

impl Table {
    pub fn new(game: Game, purpose: Purpose, options: Options) -> Self {
        let mut table = Self {
            scene: Scene::of(&game),
            game,
            purpose,
            options,
            show: VecDeque::new(),
            shown_until: Duration::ZERO,
            next: Next::Decide,
            promised: VecDeque::new(),
            expert: Expert::default(),
            requests: Requests::default(),
            actions: 0,
            last_asked: None,
            last_roller: None,
            seat_edits: ByColour::default(),
            is_covered: false,
            haste: Haste::None,
            unexplained: Vec::new(),
        };
        table.let_expert_think();
        table
    }

    /// Does all that is due by `now`, which may count from any fixed moment.
    pub fn advance(&mut self, now: Duration) -> Requests {
        self.expert.search_a_slice();
        while now >= self.shown_until {
            if let Some(Shot { scene, cue, beat }) = self.show.pop_front() {
                let pace = self.pace();
                self.scene = scene;
                self.requests.cues.extend(cue.filter(|cue| cue.is_heard_at(pace)));
                self.shown_until = now + beat.map_or(Duration::ZERO, |beat| self.time(beat));
            } else if !self.carry_on() {
                break;
            }
        }
        let end_of_beat = Some(self.shown_until).filter(|&end| end > now);
        let wake_at = if self.expert.is_searching() { Some(now) } else { end_of_beat };
        Requests { wake_at, ..std::mem::take(&mut self.requests) }
    }

    /// Expert waits until they are ready or missing.
    pub fn set_weights(&mut self, weights: Weights) {
        self.expert.set_weights(weights);
    }

    pub fn set_options(&mut self, options: Options) {
        if std::mem::replace(&mut self.options, options) != options {
            self.next = Next::Decide;
        }
    }

    /// The rules to explain when they first bite a person.
    pub fn explain(&mut self, tips: Vec<Tip>) {
        self.unexplained = tips;
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn phase(&self) -> Phase {
        match self.scene.phase {
            Phase::Roll | Phase::Pick if self.is_covered => Phase::Busy,
            phase => phase,
        }
    }

    /// The colours still on the board that people play.
    pub fn people(&self) -> Colours {
        Colours::such_that(|colour| {
            self.game.position().seated().contains(colour)
                && self.game.seat(colour).is_some_and(|seat| seat.player == Player::Person)
        })
    }

    /// The person who was last asked to roll or move, and so holds the device.
    pub fn holder(&self) -> Option<Colour> {
        self.last_asked
    }

    /// Never empty.
    pub fn news(&self) -> Vec<Line> {
        let news = self.scene.log.news();
        if news.is_empty() { vec![Line::Begins(self.scene.board.position.turn())] } else { news }
    }

    /// Differs whenever a tap on the die, a move or the board would mean something else.
    pub fn question(&self) -> String {
        format!("{} {}", self.actions, self.phase().name())
    }
}
