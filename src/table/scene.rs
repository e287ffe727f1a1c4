use std::collections::VecDeque;

use super::{Choice, Effect, Line};
use crate::game::analysis::Reason;
use crate::game::{Due, Game};
use crate::rules::{ByColour, Colour, Move, Position, Progress, Refusal, Roll};

const LOG_LENGTH: usize = 12;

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

/// The rules do not tell a colour's pieces apart, but the eye does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PieceId {
    pub colour: Colour,
    pub slot: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub id: PieceId,
    pub at: Progress,
    pub motion: Motion,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Still,
    /// On this step of its move, from 1.
    Hopping(usize),
    Leaping,
    Flying,
    Arrived(Effect),
    Refusing,
}

/// What the screen shows at this moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub position: Position,
    pub pieces: Vec<Piece>,
    pub phase: Phase,
    pub headline: Line,
    pub choices: Vec<Choice>,
    /// Expert's move, while it is being pointed at.
    pub hint: Option<Move>,
    /// The move whose button has the focus.
    pub weighed: Option<Move>,
    /// Why a piece cannot move, while that is being pointed at.
    pub cause: Option<Refusal>,
    /// What the die of the colour to play shows, once it has been rolled.
    pub die: Option<Roll>,
    pub is_tumbling: bool,
    pub latest_roll: Option<Roll>,
    pub last_rolls: ByColour<Option<Roll>>,
    /// The person to whom the device has just been handed.
    pub handover: Option<Colour>,
    /// The newest first, each with a number of its own.
    pub log: VecDeque<(usize, Line)>,
    pub(super) picked: Option<PieceId>,
    pub(super) last_person: Option<Colour>,
    pub(super) last_roller: Option<Colour>,
}

impl Scene {
    pub(super) fn new(game: &Game) -> Self {
        let mut scene = Self::still(*game.position());
        scene.catch_up(game);
        scene
    }

    /// A position by itself, with nothing going on.
    pub fn still(position: Position) -> Self {
        let mut scene = Self {
            position,
            pieces: Vec::new(),
            phase: Phase::Busy,
            headline: if position.is_won() {
                Line::Won(position.winners())
            } else {
                Line::Turn(position.turn())
            },
            choices: Vec::new(),
            hint: None,
            weighed: None,
            cause: None,
            die: None,
            is_tumbling: false,
            latest_roll: None,
            last_rolls: ByColour::default(),
            handover: None,
            log: VecDeque::new(),
            picked: None,
            last_person: None,
            last_roller: None,
        };
        scene.place_pieces(position);
        scene
    }

    pub fn piece(&self, id: PieceId) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.id == id)
    }

    pub fn find(&self, colour: Colour, at: Progress) -> Option<PieceId> {
        self.pieces.iter().find(|it| it.id.colour == colour && it.at == at).map(|it| it.id)
    }

    /// The number on screen of the move that this piece can make, from 1.
    pub fn choice_number(&self, piece: &Piece) -> Option<usize> {
        let mut steps = self.choices.iter().map(|choice| choice.step);
        steps
            .position(|step| (step.colour, step.from) == (piece.id.colour, piece.at))
            .map(|index| index + 1)
    }

    /// A piece that already stands in a right place stays there.
    pub fn place_pieces(&mut self, position: Position) {
        self.position = position;
        let mut pieces = Vec::new();
        for colour in Colour::ALL {
            let Some(places) = self.position.pieces(colour) else { continue };
            let mut free = places.to_vec();
            let ids = [0, 1, 2, 3].map(|slot| PieceId { colour, slot });
            let kept = ids.map(|id| {
                let at = self.piece(id)?.at;
                free.iter().position(|&place| place == at).map(|index| free.remove(index))
            });
            for (id, kept) in ids.into_iter().zip(kept) {
                pieces.extend(kept.or_else(|| free.pop()).map(|at| Piece {
                    id,
                    at,
                    motion: Motion::Still,
                }));
            }
        }
        self.pieces = pieces;
    }

    /// Shows the game as it is.
    pub(super) fn catch_up(&mut self, game: &Game) {
        self.place_pieces(*game.position());
        self.die = if let Due::Move(roll) = game.due() { Some(roll) } else { None };
        self.is_tumbling = false;
        self.latest_roll = game.latest_roll();
        self.last_rolls = ByColour::from_fn(|colour| game.last_roll(colour));
        self.cause = None;
        self.hint = None;
        self.weighed = None;
    }

    pub(super) fn give_hint(&mut self, hint: Option<(Move, Reason)>) {
        let colour = self.position.turn();
        self.headline = hint.map_or(Line::NoHint(colour), |(step, reason)| {
            let index = self.choices.iter().position(|choice| choice.step == step);
            Line::Hint(colour, index.unwrap_or(0) + 1, reason)
        });
        self.hint = hint.map(|(step, _)| step);
        self.cause = None;
    }

    pub(super) fn stop_asking(&mut self) {
        self.phase = Phase::Busy;
        self.choices.clear();
        self.hint = None;
        self.weighed = None;
        self.cause = None;
        self.handover = None;
    }

    pub(super) fn announce_handover(&mut self, colour: Colour) {
        self.handover = Some(colour);
        self.headline = Line::Turn(colour);
    }

    pub(super) fn start_roll(&mut self, colour: Colour, roll: Roll) {
        self.die = Some(roll);
        self.is_tumbling = true;
        self.latest_roll = Some(roll);
        self.last_rolls[colour] = Some(roll);
        self.last_roller = Some(colour);
        self.headline = Line::Turn(colour);
    }

    /// The piece that makes `step`: the one that was tapped, if one was.
    pub(super) fn take_walker(&mut self, step: Move) -> Option<PieceId> {
        let picked = self.picked.take().and_then(|id| self.piece(id));
        let picked = picked.filter(|piece| (piece.id.colour, piece.at) == (step.colour, step.from));
        picked.map(|piece| piece.id).or_else(|| self.find(step.colour, step.from))
    }

    pub(super) fn put(&mut self, id: PieceId, at: Progress, motion: Motion) {
        for piece in self.pieces.iter_mut().filter(|piece| piece.id == id) {
            *piece = Piece { id, at, motion };
        }
    }

    pub(super) fn arrive(&mut self, id: PieceId, effect: Effect) {
        self.single_out(id, Motion::Arrived(effect));
    }

    pub(super) fn explain(&mut self, id: PieceId, refusal: Refusal) {
        self.single_out(id, Motion::Refusing);
        self.headline = Line::Refused(self.position.turn(), refusal);
        self.point_at_cause(refusal);
    }

    pub(super) fn point_at_cause(&mut self, refusal: Refusal) {
        self.cause = Some(refusal);
    }

    /// Makes `line` the headline, and notes it.
    pub(super) fn tell(&mut self, line: Line) {
        self.headline = line;
        self.note(line);
    }

    pub(super) fn note(&mut self, line: Line) {
        self.log.push_front((self.log.front().map_or(0, |(number, _)| number + 1), line));
        self.log.truncate(LOG_LENGTH);
    }

    pub(super) fn note_undo(&mut self, line: Line) {
        self.last_roller = None;
        self.note(line);
        // The lines before it may tell of moves that no longer stand.
        self.log.truncate(1);
    }

    fn single_out(&mut self, id: PieceId, motion: Motion) {
        for piece in &mut self.pieces {
            piece.motion = if piece.id == id { motion } else { Motion::Still };
        }
    }
}
