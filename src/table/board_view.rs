use super::{Choice, Corners, DiceChoice, Effect};
use crate::rules::{Colour, Hand, Move, Position, Progress, Refusal, Roll, Square};
use crate::story::Play;

/// The rules do not tell a colour's pieces apart, but the eye does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PieceId {
    pub colour: Colour,
    pub slot: usize,
}

/// What a tap on the board has met.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Piece(PieceId),
    /// Where one or more of the moves on offer end.
    Landing(Progress),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub id: PieceId,
    pub at: Progress,
    pub motion: Motion,
    /// The number that the piece shows while it can move. It lasts until the hand has been played.
    pub number: Option<u8>,
    /// Of two in one place, the one that came later is on top.
    pub arrival: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Still,
    /// `step` counts from 1. A bot's quiet move is quick.
    Hopping {
        step: usize,
        is_quick: bool,
    },
    Leaping {
        is_quick: bool,
    },
    Flying,
    Arrived(Effect),
    /// It cannot move, or has only just been missed.
    Shaking,
}

/// All that a board draws: pieces, and marks among them.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    /// While a move is shown, the position before it.
    pub position: Position,
    /// The latest roll.
    pub roll: Option<Roll>,
    /// The throw that is being played.
    pub hand: Option<Hand>,
    /// The position before it, once one of its dice has been played.
    pub before_throw: Option<Position>,
    /// One at most for each piece.
    pub choices: Vec<Choice>,
    /// Expert's move.
    pub hint: Option<Move>,
    /// What each piece does in the whole hand that the hint means.
    pub hinted_hand: Vec<Choice>,
    /// The move that is being pressed, or has the focus.
    pub focused: Option<Move>,
    /// Why a piece cannot move.
    pub cause: Option<Refusal>,
    /// The moves of the opponents' last turns.
    pub trails: Vec<Move>,
    pieces: Vec<Piece>,
    /// The colour whose capture, still on show, has opened its home.
    opener: Option<Colour>,
}

impl BoardView {
    /// A position by itself, with nothing going on.
    pub fn of(position: Position) -> Self {
        let (choices, pieces) = (Vec::new(), Vec::new());
        let mut view = Self {
            position,
            roll: None,
            hand: None,
            before_throw: None,
            choices,
            hint: None,
            hinted_hand: Vec::new(),
            focused: None,
            cause: None,
            trails: Vec::new(),
            pieces,
            opener: None,
        };
        view.set_position(position);
        view
    }

    /// The position before `play`, with the way of each piece that it moves. The numbers are those
    /// that the pieces had when the choice was made.
    pub fn showing(play: &Play, corners: Corners) -> Self {
        let mut view =
            Self { choices: Choice::all(&play.turn(), DiceChoice::Whole), ..Self::of(play.before) };
        view.number_the_choices(corners);
        view.choices = Choice::of_play(play);
        view.number_the_choices(corners);
        view
    }

    /// The number on the piece that makes this move.
    pub fn number_of(&self, choice: Choice) -> Option<u8> {
        self.top_piece(choice.step.colour, choice.step.from)?.number
    }

    /// Numbers the pieces that can move, from left to right as seen from `corners`. One that has a
    /// number from earlier in the hand keeps it, unless another place has it too.
    pub(super) fn number_the_choices(&mut self, corners: Corners) {
        let mut places = Vec::from_iter(
            self.choices.iter().map(|choice| (choice.step.colour, choice.step.from)),
        );
        places.sort_by_key(|&(colour, at)| corners.on_screen(colour, at));
        places.dedup();
        let mut numbers = Vec::new();
        for &place in &places {
            let here = self.pieces.iter().filter(|piece| (piece.id.colour, piece.at) == place);
            numbers.push(
                here.filter_map(|piece| piece.number)
                    .filter(|&old| !numbers.contains(&Some(old)))
                    .min(),
            );
        }
        for (index, place) in places.into_iter().enumerate() {
            numbers[index] =
                numbers[index].or_else(|| (1..).find(|&free| !numbers.contains(&Some(free))));
            for piece in self.pieces.iter_mut().filter(|piece| (piece.id.colour, piece.at) == place)
            {
                piece.number = numbers[index];
            }
        }
    }

    pub(super) fn forget_numbers(&mut self) {
        self.pieces.iter_mut().for_each(|piece| piece.number = None);
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The piece that moves next from this place.
    pub fn top_piece(&self, colour: Colour, at: Progress) -> Option<&Piece> {
        let here = self.pieces.iter().filter(|piece| piece.id.colour == colour && piece.at == at);
        here.max_by_key(|it| it.arrival)
    }

    pub fn find(&self, colour: Colour, at: Progress) -> Option<PieceId> {
        self.top_piece(colour, at).map(|it| it.id)
    }

    /// What this piece can do.
    pub fn choice_of(&self, piece: &Piece) -> Option<Choice> {
        let mut choices = self.choices.iter().copied();
        choices.find(|choice| (choice.step.colour, choice.step.from) == (piece.id.colour, piece.at))
    }

    /// The moves that a tap on `target` can mean. On a square with one's own piece, it means that
    /// piece and not a landing there.
    pub fn meant_by(&self, target: Target) -> Vec<Choice> {
        let such_that = |test: &dyn Fn(&Choice) -> bool| {
            Vec::from_iter(self.choices.iter().copied().filter(test))
        };
        let piece = match target {
            Target::Landing(at) => return such_that(&|choice| choice.landing() == at),
            Target::Piece(id) => self.piece(id),
        };
        let Some(&Piece { id: PieceId { colour, .. }, at, .. }) = piece else { return Vec::new() };
        let is_here = |other, place: Progress| {
            (other, place) == (colour, at)
                || at.square(colour).is_some_and(|square| place.square(other) == Some(square))
        };
        let leaving = such_that(&|choice| is_here(choice.step.colour, choice.step.from));
        let captures =
            |step: Move| step.captures.contains(colour) && is_here(step.colour, step.landing);
        if leaving.is_empty() { such_that(&|choice| choice.moves().any(captures)) } else { leaving }
    }

    /// The blockades that stand as far as the eye can tell: one forms as its second piece arrives,
    /// and opens as that piece sets off.
    pub fn blockades(&self) -> Vec<(Colour, Square)> {
        let mut blockades = Vec::new();
        for piece in &self.pieces {
            let colour = piece.id.colour;
            let Some(square) = piece.at.square(colour) else { continue };
            let company = self
                .pieces
                .iter()
                .filter(|other| other.id.colour == colour && other.at == piece.at);
            let stands = self.position.has_blockade(colour, square)
                || piece.motion == Motion::Arrived(Effect::Blockade);
            if stands && company.count() > 1 && !blockades.contains(&(colour, square)) {
                blockades.push((colour, square));
            }
        }
        blockades
    }

    /// Each home column's gate, and whether it is closed. None unless the rules have gates.
    pub fn gates(&self) -> impl Iterator<Item = (Colour, bool)> {
        let rules = self.position.rules();
        let is_opened =
            move |colour| self.opener.is_some_and(|it| !rules.are_opponents(it, colour));
        let colours = self.position.seated().iter().filter(move |_| rules.closes_homes());
        colours
            .map(move |colour| (colour, self.position.is_home_closed(colour) && !is_opened(colour)))
    }

    pub(super) fn open_gate(&mut self, colour: Colour) {
        self.opener = Some(colour);
    }

    pub fn piece(&self, id: PieceId) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.id == id)
    }

    /// A piece that already stands in a right place stays there.
    pub fn set_position(&mut self, position: Position) {
        let mut pieces = Vec::new();
        for colour in Colour::ALL {
            let Some(places) = position.pieces(colour) else { continue };
            let mut free = places.to_vec();
            let ids = [0, 1, 2, 3].map(|slot| PieceId { colour, slot });
            let kept = ids.map(|id| {
                let at = self.piece(id)?.at;
                free.iter().position(|&place| place == at).map(|index| free.remove(index))
            });
            for (id, kept) in ids.into_iter().zip(kept) {
                let at = kept.or_else(|| free.pop());
                let (number, arrival) = self
                    .piece(id)
                    .map_or((None, 3 - id.slot), |piece| (piece.number, piece.arrival));
                pieces.extend(at.map(|at| Piece {
                    id,
                    at,
                    motion: Motion::Still,
                    number,
                    arrival,
                }));
            }
        }
        (self.position, self.pieces, self.opener) = (position, pieces, None);
    }

    pub(super) fn put(&mut self, id: PieceId, at: Progress, motion: Motion) {
        let arrival = 1 + self.pieces.iter().map(|it| it.arrival).max().unwrap_or(0);
        for piece in self.pieces.iter_mut().filter(|piece| piece.id == id) {
            *piece = Piece { at, motion, arrival, ..*piece };
        }
    }

    /// Makes a piece the next to move from its place.
    pub(super) fn bring_to_top(&mut self, id: PieceId) {
        let Some(&own) = self.piece(id) else { return };
        let Some(&top) = self.top_piece(id.colour, own.at) else { return };
        for piece in &mut self.pieces {
            piece.motion = Motion::Still;
            for (one, other) in [(own, top), (top, own)] {
                if piece.id == one.id {
                    piece.arrival = other.arrival;
                }
            }
        }
    }

    /// All other pieces stand still.
    pub(super) fn single_out(&mut self, id: PieceId, motion: Motion) {
        for piece in &mut self.pieces {
            piece.motion = if piece.id == id { motion } else { Motion::Still };
        }
    }
}
