use super::log::Log;
use super::{BoardView, Line};
use crate::game::Game;
use crate::rules::{ByColour, Colour, Hand, Position};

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
    /// The answer to a tap: a hint, or why a piece cannot move.
    pub remark: Option<Line>,
    /// How many dice, at the end of the hand, are still tumbling.
    pub(super) tumbling: usize,
    /// What is left of the hand cannot be played.
    pub(super) is_hand_lost: bool,
    pub last_throws: ByColour<Option<Hand>>,
    /// The bot whose die already tumbles at its seat, while the last turn is still being shown.
    pub rolling: Option<Colour>,
    /// The device is to go to the person whose turn it is.
    pub(super) is_handing_over: bool,
    pub log: Log,
}

impl Scene {
    /// A position by itself, with nothing going on.
    pub(super) fn at(position: Position) -> Self {
        Self {
            board: BoardView::of(position),
            headline: Line::Turn(position.turn()),
            remark: None,
            tumbling: 0,
            is_hand_lost: false,
            last_throws: ByColour::default(),
            rolling: None,
            is_handing_over: false,
            log: Log::default(),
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
        self.board.hand = game.hand();
        if game.hand().is_none_or(|hand| hand.is_whole()) {
            self.board.forget_numbers();
        }
        self.board.before_throw = game.hand().map(|_| *game.position_before_throw());
        (self.tumbling, self.is_hand_lost) = (0, false);
        self.last_throws = ByColour::from_fn(|colour| game.last_throw(colour));
        self.board.trails = self.log.trails(game.position().turn());
    }

    pub(super) fn stop_asking(&mut self) {
        let board = &mut self.board;
        board.choices.clear();
        board.hinted_hand.clear();
        (board.hint, board.focused, board.cause) = (None, None, None);
        (self.remark, self.is_handing_over) = (None, false);
    }

    /// Makes `line` the headline, and notes it in the log.
    pub(super) fn tell(&mut self, line: Line) {
        self.headline = line;
        self.log.note(line);
    }
}
