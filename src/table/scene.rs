use super::log::Log;
use super::{BoardView, Line};
use crate::game::{Due, Game};
use crate::rules::{ByColour, Colour, Position, Roll};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Roll,
    Pick,
    Busy,
    Over,
}

impl Phase {
    pub fn name(self) -> &'static str {
        ["roll", "pick", "busy", "over"][self as usize]
    }
}

/// What the screen shows at this moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub board: BoardView,
    pub headline: Line,
    /// What the die of the colour to play shows, once it has been rolled.
    pub die: Option<Roll>,
    pub is_tumbling: bool,
    pub last_rolls: ByColour<Option<Roll>>,
    /// The person to whom the device has just been handed.
    pub handover: Option<Colour>,
    pub log: Log,
    pub(super) phase: Phase,
}

impl Scene {
    /// A position by itself, with nothing going on.
    pub(super) fn at(position: Position) -> Self {
        Self {
            board: BoardView::of(position),
            headline: Line::Turn(position.turn()),
            die: None,
            is_tumbling: false,
            last_rolls: ByColour::default(),
            handover: None,
            log: Log::default(),
            phase: Phase::Busy,
        }
    }

    pub(super) fn of(game: &Game) -> Self {
        let mut scene = Self {
            headline: Line::state_of(game),
            log: Log::of(game),
            ..Self::at(*game.position())
        };
        scene.catch_up(game);
        scene
    }

    /// Shows the game as it is.
    pub(super) fn catch_up(&mut self, game: &Game) {
        self.board.set_position(*game.position());
        self.board.roll = game.latest_roll();
        self.board.cause = None;
        self.die = if let Due::Move(roll) = game.due() { Some(roll) } else { None };
        self.is_tumbling = false;
        self.last_rolls = ByColour::from_fn(|colour| game.last_roll(colour));
    }

    pub(super) fn stop_asking(&mut self) {
        let board = &mut self.board;
        board.choices.clear();
        (board.hint, board.focused, board.cause) = (None, None, None);
        (self.phase, self.handover) = (Phase::Busy, None);
    }

    /// Makes `line` the headline, and notes it in the log.
    pub(super) fn tell(&mut self, line: Line) {
        self.headline = line;
        self.log.note(line);
    }
}
