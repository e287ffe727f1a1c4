//! The sequencer: taps and time go in, and out comes what to show, what to sound and when to wake.
//!
//! The [`Game`] changes at once, and the [`Scene`] catches up with it. The table owns no clock and
//! no task: after every [`Input`], and at the time that it named, its owner calls
//! [`Table::advance`].

mod announcement;
mod board_view;
mod card;
mod choice;
mod corners;
mod expert;
mod finish;
mod hand;
mod input;
mod line;
mod log;
mod news;
mod pace;
mod players;
mod pointer;
mod quip;
mod scene;
mod show;
mod tabletop;
#[cfg(test)]
mod tests;
mod tip;
mod tray;
mod turns;
mod voice;

use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

pub use board_view::{BoardView, Motion, Piece, PieceId, Target};
pub use card::{MoveCard, MoveSummary};
pub use choice::{Choice, DiceChoice, Effect};
pub use corners::Corners;
use expert::Expert;
pub use expert::Weights;
pub use hand::{DieLook, HeldDie};
pub use input::Input;
pub use line::Line;
pub use log::{Mood, transcript};
pub use news::{News, NewsItem};
pub use pace::{Delay, Pace};
pub use players::{Occupant, PlayerRow, SeatChange};
pub use pointer::Pointer;
pub use quip::{Occasion, Quip};
pub use scene::{Phase, Scene};
pub use show::{Cue, TimedScene, replay};

pub use tip::Tip;
pub use tray::{TrayContent, TrayView, WholeHand};
use turns::{Prompt, State};
pub use voice::Speech;
use voice::Voice;

use crate::game::{Game, Seat};
use crate::rules::{Colour, Colours, Move};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// The family's game, which is saved.
    Match,
    Practice,
    /// A throw or a few to try: in the help, a moment or a puzzle.
    Example,
}

/// The settings that bear on play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    pub pace: Pace,
    pub plays_forced_moves: bool,
    pub rolls_itself: bool,
    pub is_tabletop: bool,
    /// The voice is on, and the device has one.
    pub speaks: bool,
    pub reduces_motion: bool,
}

/// What the table asks of its owner.
#[derive(Debug, Default)]
pub struct Requests {
    /// The game has changed, and must be saved before the scene is drawn.
    pub has_changed: bool,
    pub cues: Vec<Cue>,
    /// With its number, for [`Input::Spoken`]. It cuts off whatever is being said.
    pub speech: Option<(u32, Speech)>,
    /// Whatever is being said is to stop.
    pub hush: bool,
    /// This rule has now been explained.
    pub explained: Option<Tip>,
    /// `None` if nothing happens until the next tap.
    pub wake_at: Option<Duration>,
}

pub struct Table {
    game: Rc<Game>,
    purpose: Purpose,
    options: Options,
    scene: Scene,
    /// The scenes still to come, and when the one on show has had its time.
    show: VecDeque<TimedScene>,
    shown_until: Duration,
    /// What follows the show.
    state: State,
    expert: Expert,
    requests: Requests,
    last_asked: Option<Colour>,
    last_to_answer: Option<Colour>,
    /// The person who has been asked for something in the turn that is on show.
    asked_in_this_turn: Option<Colour>,
    /// How many times something new has been asked.
    questions: usize,
    /// The light bulb has been tapped for this move.
    shows_risks: bool,
    /// How often a shared landing has been tapped, and the moves that share it.
    pulsing: (usize, Vec<Choice>),
    /// The moves to make again once a real die has been corrected in mid-hand.
    to_repeat: Vec<Move>,
    /// A name, a face or a level that is still being chosen.
    seat_edit: Option<(Colour, Seat)>,
    is_covered: bool,
    voice: Voice,
    unexplained: Vec<Tip>,
    /// How many throws an example lasts, if the same colour may make them.
    example_throws: usize,
}

impl Table {
    /// `unexplained` are the rules to explain when a person first meets them.
    pub fn new(game: Rc<Game>, purpose: Purpose, options: Options, unexplained: Vec<Tip>) -> Self {
        let mut table = Self {
            scene: Scene::of(&game),
            game,
            purpose,
            options,
            show: VecDeque::new(),
            shown_until: Duration::ZERO,
            state: State::UNDECIDED,
            expert: Expert::default(),
            requests: Requests::default(),
            last_asked: None,
            last_to_answer: None,
            asked_in_this_turn: None,
            questions: 0,
            shows_risks: false,
            pulsing: (0, Vec::new()),
            to_repeat: Vec::new(),
            seat_edit: None,
            is_covered: false,
            voice: Voice::default(),
            unexplained,
            example_throws: 1,
        };
        table.let_expert_think();
        table
    }

    pub fn example(game: Rc<Game>, options: Options, throws: usize) -> Self {
        Self { example_throws: throws, ..Self::new(game, Purpose::Example, options, Vec::new()) }
    }

    /// Does all that is due by `now`, which may count from any fixed moment.
    pub fn advance(&mut self, now: Duration) -> Requests {
        self.expert.search_a_slice();
        let pace = self.options.pace;
        let held_until = |table: &Self| table.shown_until.max(table.voice.holds_show_until(pace));
        while now >= self.shown_until && (self.show.is_empty() || now >= held_until(self)) {
            if let Some(TimedScene { scene, cue, speech, delay }) = self.show.pop_front() {
                self.scene = scene;
                self.requests.cues.extend(cue.filter(|cue| cue.is_heard_at(pace)));
                speech.into_iter().for_each(|speech| self.say(speech));
                self.shown_until = now + delay.map_or(Duration::ZERO, |delay| self.time(delay));
            } else if !self.carry_on() {
                break;
            }
        }
        let speech = self.voice.speak(now);
        let end_of_scene = if self.show.is_empty() { self.shown_until } else { held_until(self) };
        let next = [Some(end_of_scene), self.voice.wake_at()]
            .into_iter()
            .flatten()
            .filter(|&time| time > now)
            .min();
        let wake_at = if self.expert.is_searching() { Some(now) } else { next };
        Requests { wake_at, speech, ..std::mem::take(&mut self.requests) }
    }

    pub fn time(&self, delay: Delay) -> Duration {
        // A lost turn can be shown briefly if nobody is waiting to roll, since the news keeps the
        // reason.
        let is_brief = delay == Delay::PersonPasses && self.rolls_itself() && !self.options.speaks;
        self.options.pace.time(match delay {
            _ if is_brief => Delay::BotPasses,
            Delay::Celebration if self.options.reduces_motion => Delay::Flight,
            _ => delay,
        })
    }

    /// Whether the game has changed since this or [`Table::advance`] last said so.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.requests.has_changed)
    }

    pub fn game(&self) -> &Rc<Game> {
        &self.game
    }

    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn phase(&self) -> Phase {
        match (self.prompt(), &self.state) {
            (Some(Prompt::Roll | Prompt::Number), _) => Phase::Roll,
            (Some(Prompt::Pick { .. }), _) => Phase::Pick,
            (None, State::Over) => Phase::Over,
            (None, _) => Phase::Busy,
        }
    }

    /// The colours still on the board that people play.
    pub fn people(&self) -> Colours {
        let on_board = self.game.position().seated();
        Colours::such_that(|colour| {
            on_board.contains(colour) && self.game.people().contains(colour)
        })
    }

    /// The person who was last asked to roll or move, and so holds the device.
    pub fn holder(&self) -> Option<Colour> {
        self.last_asked
    }

    /// A count of the rolls and choices that people were asked for. All the dice of one throw count
    /// once.
    pub fn questions(&self) -> usize {
        self.questions
    }

    /// Whether people's rolls and forced moves are made for them.
    fn rolls_itself(&self) -> bool {
        self.options.rolls_itself && self.purpose != Purpose::Example && !self.game.setup().real_die
    }

    fn say(&mut self, speech: Speech) {
        if self.options.speaks && self.purpose != Purpose::Example {
            self.voice.offer(speech, self.options.pace);
        }
    }

    /// What a person can answer at this moment.
    fn prompt(&self) -> Option<Prompt> {
        match self.state {
            State::Asking(prompt) if !self.is_covered => Some(prompt),
            _ => None,
        }
    }
}
